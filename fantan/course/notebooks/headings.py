"""A lesson's title, from the first heading in its Markdown."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from gettext import NullTranslations
from html import unescape

from fantan.locale.message import Message, Worded

LONGEST = 60  # characters, which is as many as a tile has room for

_UNSEEN = re.compile(r"^(```|~~~).*?^\1|<!--.*?-->", re.MULTILINE | re.DOTALL)
_HEADING = re.compile(
    r"^ {0,3}#{1,6}[ \t]+(.+)|^(.+)\n(?:=+|--+)[ \t]*$|<h[1-6]\b[^>]*>(.+?)</h", re.MULTILINE
)
_MARKUP = {
    r"!\[[^]]*\]\([^)]*\)": "",  # a picture
    r"\[([^]]*)\]\([^)]*\)": r"\1",  # a link
    r"</?[A-Za-z][^>]*>": "",
    r"(?<!\\)(\*{1,3}|`+|~~)(\S(?:.*?\S)??)\1": r"\2",
    r"\b(_{1,3})(\S(?:.*?\S)??)\1\b": r"\2",
    r"\\(\W)": r"\1",
    r" #+\s*$": "",
    r"^\s*[0-9]+[.:)]\s": "",  # the tile has the number from the file's name
}


def first_heading(markdown: str) -> str:
    """As plain text, without its number. It is empty if there is none."""
    found = _HEADING.search(_UNSEEN.sub("", markdown))
    text = "".join(found.groups(""))[:1000] if found else ""
    for markup, plain in _MARKUP.items():
        text = re.sub(markup, plain, text)
    return one_line(unescape(text))


def one_line(text: str) -> str:
    words = ("".join(filter(str.isprintable, word)) for word in text.split())
    line = " ".join(filter(None, words))
    return line if len(line) <= LONGEST else f"{line[: LONGEST - 1].rstrip()}…"


def title_in(markdown: str) -> Message:
    """In each language it is the heading of the cell's translation, or else of the cell."""
    return Message(_Title(markdown))


@dataclass(frozen=True)
class _Title(Worded):
    markdown: str

    def _parts_in(self, language: NullTranslations) -> Iterator[object]:
        yield first_heading(language.pgettext("lesson", self.markdown))
