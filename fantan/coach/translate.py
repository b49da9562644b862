"""The coach's words in another language, for a program that asks."""

from fantan.engine.errors import FanTanError, quote
from fantan.locale.languages import languages
from fantan.locale.message import translated


def translate(said: object, language: str) -> str:
    """The text of a hint, a grade, an explanation or an error, in a language such as "es".

    What only a programmer reads, such as the lab, has no translation and stays in English.
    """
    offered = {tag.lower(): tag for tag in languages()}
    wish = str(language).strip().lower().replace("_", "-")
    if not (tag := offered.get(wish) or offered.get(wish.partition("-")[0])):
        known = ", ".join(languages())
        raise FanTanError(f"There is no language {quote(language)}. Choose from {known}.")
    return translated(
        str(said) if isinstance(said, Exception) else getattr(said, "text", said), tag
    )
