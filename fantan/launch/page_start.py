"""What every page begins with, in JupyterLab, as a plain page and on the static site."""

from fantan.launch.settings import JUPYTER_FILES


def page_start() -> str:
    """Markup for the end of a page's head. It is inline, so it waits for no other file."""
    parts = [("style", "cover.css"), ("script", "polyfills.js"), ("script", "cover.js")]
    return "".join(f"<{tag}>{_read(file)}</{tag}>" for tag, file in parts)


def _read(file: str) -> str:
    return (JUPYTER_FILES / "page_start" / file).read_text(encoding="utf-8")
