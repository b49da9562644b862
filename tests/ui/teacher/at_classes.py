"""Works the teacher's page by the taps that it would send."""

from tests.course.notebooks import tap


def make(classes, **changes):
    """Changes these settings on the form, and makes the class."""
    form = classes.shown["state"]["form"]
    chosen = {each["name"]: each["chosen"] for each in (*form["ticks"], *form["menus"])}
    for name, value in changes.items():
        chosen[name] = list(map(str, value)) if isinstance(value, tuple) else [str(value)]
    return tap(classes, "make", **chosen)
