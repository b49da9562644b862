"""What a class is to do, in words: for the projector, the teacher and the learner."""

from fantan.classroom.subjects import page_of
from fantan.classroom.terms import Terms
from fantan.coach.ideas import Idea
from fantan.locale.phrases import listing


def _on_lessons(terms: Terms, one: str, run: str, several: str) -> str:
    """The sentence that suits the class's lessons, filled in."""
    first, last = terms.lessons[0], terms.lessons[-1]
    is_run = len(terms.lessons) == last - first + 1 > 2
    sentence = one if first == last else run if is_run else several
    return sentence.format(first=first, last=last, lessons=listing(list(map(str, terms.lessons))))


def _do_lessons(terms: Terms) -> str:
    return _on_lessons(
        terms, "Do lesson {first}.", "Do lessons {first} to {last}.", "Do lessons {lessons}."
    )


def welcome(terms: Terms) -> str:
    return _on_lessons(
        terms,
        "Welcome! First do lesson {first}.",
        "Welcome! First do lessons {first} to {last}.",
        "Welcome! First do lessons {lessons}.",
    )


def class_task(terms: Terms) -> str:
    """What the class's own page is called, on the buttons that lead to it."""
    if terms.is_tournament:
        return "Tournament"
    if terms.deals:
        return "Class game"
    return "Class check" if terms.lessons else "Class puzzles"


def class_steps(terms: Terms) -> list[str]:
    steps = [_do_lessons(terms)] if terms.lessons else []
    if terms.is_tournament:
        steps.append("Play the tournament.")
    elif terms.deals:
        steps.append("Play the class game." if terms.deals == 1 else "Play the class games.")
    if terms.question_count:
        steps.append("Do the check." if terms.lessons else "Do the puzzles.")
    return [*steps, "Give your code to your teacher."]


def what_is_set(terms: Terms) -> str:
    said = []
    if terms.lessons:
        said.append(
            _on_lessons(
                terms,
                "Lesson {first} on the map, with a check.",
                "Lessons {first} to {last} on the map, with a check.",
                "Lessons {lessons} on the map, with a check.",
            )
        )
    if terms.themes:
        themes = listing([f"“{page_of(Idea(theme)).title}”" for theme in terms.themes])
        count = terms.puzzles * len(terms.themes)
        said.append(f"{count} puzzles on {themes}." if count > 1 else f"One puzzle on {themes}.")
    if terms.own:
        one, several = "One position of your own.", f"{terms.own} positions of your own."
        said.append(one if terms.own == 1 else several)
    if terms.deals:
        said.append(_DEALS[terms.is_tournament, terms.deals > 1].format(**vars(terms)))
    return " ".join(said)


_DEALS = {
    (False, False): "One shared deal, by {rules} rules.",
    (False, True): "{deals} shared deals, by {rules} rules.",
    (True, False): "A tournament of one deal, by {rules} rules.",
    (True, True): "A tournament of {deals} deals, by {rules} rules.",
}
