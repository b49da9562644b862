"""What every page begins with, in JupyterLab, as a plain page and on the static site."""

import json

from fantan.launch.settings import JUPYTER_FILES
from fantan.ui.core import bundle
from fantan.ui.core.labels import words_in_each_language

_WHOLE_PAGE = "reader/whole-page"


def page_start() -> str:
    """Markup for the end of a page's head. It is inline, so it waits for no other file."""
    return (
        f"<style>{_read('cover.css')}{bundle.styles_for(_WHOLE_PAGE)}</style>"
        f'<script type="application/json" id="fantan-words">{_words()}</script>'
        f"<script>{_read('polyfills.js')}</script>"
        f"<script>{_read('cover.js')}</script>"
        # Without `async`, it would wait until a plain page's last cell had run.
        f'<script type="module" async>{bundle.script(_WHOLE_PAGE)}</script>'
    )


def _words() -> str:
    """The labels of the page's start and of the extension."""
    scripts = [path.read_text(encoding="utf-8") for path in sorted(JUPYTER_FILES.rglob("*.js"))]
    words = words_in_each_language("\n".join([*scripts, bundle.script(_WHOLE_PAGE)]))
    return json.dumps(words).replace("<", r"\u003c")


def _read(file: str) -> str:
    return (JUPYTER_FILES / "page_start" / file).read_text(encoding="utf-8")
