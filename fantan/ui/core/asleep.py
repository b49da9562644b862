"""What a notebook says while it has not run. Style sheets hide it on a page that is alive."""

from fantan.locale.message import say, translated
from fantan.locale.side_by_side import in_each_language

# Translators: Keep the tags, and the names in Jupyter's menu, which is in English.
_NOTE = say("<b>No cards?</b> Choose <b>Run</b>, then <b>Run All Cells</b>, to wake this page up.")


def asleep_note() -> dict[str, str]:
    """The data of a cell's output. Unlike the widgets, it is saved with the notebook."""
    return {"text/html": in_each_language(lambda: f'<p class="ft-asleep">{translated(_NOTE)}</p>')}
