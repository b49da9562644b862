"""What a class is to do, as the projector lists it beside the link."""

from fantan.classroom.terms import Terms


def class_steps(terms: Terms) -> list[str]:
    return [
        f"Do lessons 1 to {terms.lessons}.",
        "Play the class game, then do the check." if terms.deals else "Do the check.",
        "Give your code to your teacher.",
    ]
