"""What an exercise's stars are kept under."""

from dataclasses import fields

from fantan.course.exercises.exercise import Exercise
from fantan.engine.dealing import scramble
from fantan.progress.keys import spelled_call

# The fields that each kind's key always holds. Never change these: a field that is added to a
# kind counts only where an exercise sets it, so the keys of all others stay as they were.
_ANY = "goal", "id", "hint", "after", "help"
_ON_TABLE = *_ANY, "table", "hand", "players", "hand_sizes", "rules", "moves", "look"
_SCENE = *_ON_TABLE, "others", "turns", "deal", "passing"
_ALWAYS = {
    "Exercise": _ANY,
    "OnTable": _ON_TABLE,
    "Question": (*_ON_TABLE, "ask", "about", "dealer", "right", "wrong"),
    "Scene": _SCENE,
    "BestCard": (*_ON_TABLE, "idea", "opponents"),
    "Predict": (*_ANY, "experiment"),
    "Challenge": (*_SCENE, "idea", "against", "deals"),
}


def exercise_key(exercise: Exercise) -> str:
    """Its id. Without one, stars last for as long as the exercise is not changed."""
    if exercise.id is not None:
        return str(exercise.id)
    ours = [kind for kind in type(exercise).__mro__ if kind.__module__.startswith("fantan.")]
    always = next(_ALWAYS[kind.__name__] for kind in ours if kind.__name__ in _ALWAYS)
    defaults = {field.name: field.default for field in fields(ours[0])}
    others = (
        field.name
        for field in fields(exercise)
        if field.repr and field.name not in always
        if field.name not in defaults or getattr(exercise, field.name) != defaults[field.name]
    )
    spelling = spelled_call(type(exercise).__qualname__, exercise, [*always, *others])
    return f"x{scramble(spelling):016x}"
