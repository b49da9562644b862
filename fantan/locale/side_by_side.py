"""Still text cannot ask to be said again, so it carries every language with it.

English shows, until ui/reader/prose.js shows another in its place.
"""

import re
from collections.abc import Callable

from fantan.locale.languages import ENGLISH, languages, speaking

_STYLES = re.compile(r"<style>.*?</style>", re.DOTALL)


def in_each_language(draw: Callable[[], str]) -> str:
    """What `draw` gives in each language, as HTML or as Markdown."""
    versions = {}
    for language in languages():
        with speaking(language):
            versions[language] = draw()
    english = versions[ENGLISH]
    others = [
        # Jupyter would strip `hidden`. The English has the style sheets for all.
        _block(f'lang="{language}" style="display: none"', _STYLES.sub("", text))
        for language, text in versions.items()
        if text != english
    ]
    return "\n".join([_block(f'lang="{ENGLISH}"', english), *others]) if others else english


def _block(attributes: str, text: str) -> str:
    """Markdown is read inside an element only after an empty line."""
    return f'<div class="ft-in" {attributes}>\n\n{text}\n\n</div>'
