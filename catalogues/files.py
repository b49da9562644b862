"""The template, each language's .po file, and the .mo file that the program reads."""

from collections.abc import Iterable
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from catalogues.extract import LESSON, Found, everything
from fantan.locale.languages import FOLDER

TEMPLATE = FOLDER / "fantan.pot"
_HEADER = "# Fan Tan. The licence is MIT. See docs/translating.md."


def template(found: Iterable[Found] | None = None) -> Catalog:
    """Every message that the source has now."""
    messages = _empty()
    for each in everything() if found is None else found:
        one, many, context = each.wording.one, each.wording.many, each.wording.context or None
        if (twin := messages.get(one, context)) and twin.id != ((one, many) if many else one):
            raise SyntaxError(f"{each.file}: “{one}” has another plural elsewhere. Add a context.")
        added = messages.add(
            (one, many) if many else one,
            context=context,
            locations=[(each.file, 0)],  # a line's number would change with every edit
            auto_comments=filter(None, [each.note]),
        )
        added.flags = {"python-brace-format"} if "{" in one + many and context != LESSON else set()
    return messages


def _empty(language: str | None = None) -> Catalog:
    return Catalog(language, header_comment=_HEADER, project="fantan", version="", fuzzy=False)


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def started(language: str) -> Catalog:
    """With the language's plural rule, and no messages."""
    return _empty(language.replace("-", "_"))


def bring_up_to_date(translations: Catalog, source: Catalog) -> None:
    """A changed message keeps its old translation, marked fuzzy, and is in English till mended."""
    translations.update(source, update_creation_date=False)
    for message in translations:
        if english := source.get(message.id, message.context):  # Babel takes "5% of" for a blank
            message.flags = english.flags | (message.flags & {"fuzzy"})


def as_po(messages: Catalog) -> bytes:
    write_po(file := BytesIO(), messages, width=100, include_lineno=False, ignore_obsolete=True)
    return file.getvalue()


def as_mo(messages: Catalog) -> bytes:
    write_mo(file := BytesIO(), messages)
    return file.getvalue()
