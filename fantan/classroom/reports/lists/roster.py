"""Gives each result code in a teacher's list its name. A bad row does not stop the rest.

A name comes from the code's own row or message, unless the teacher says that it is a line away.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from fantan.classroom.assignment.results import Result
from fantan.classroom.reports.lists.chat import ChatMessage, is_quoted, messages_in
from fantan.classroom.reports.lists.headings import Headings, no_code_in
from fantan.classroom.reports.lists.names import agree, name_beside, signatures, tidy_name
from fantan.classroom.reports.lists.rows import Place, Row, Sheet
from fantan.classroom.reports.lists.sheets import check_length, read_sheets
from fantan.engine.errors import FanTanError, quote
from fantan.locale.message import Message, Wording, say
from fantan.locale.phrases import sentences

LONGEST_SHOWN = 200  # of a line whose name is not certain
NEIGHBOURS = {"above": -1, "below": 1}
_OTHER_SENDER = Wording("This name is written before the code, which {sender} sent.")

Source = int | str | None  # of names: a column, one of the NEIGHBOURS, or None to go by the list


@dataclass(frozen=True)
class Entry:
    place: Place
    name: str
    result: Result
    written: str = ""  # its line, if the name is not certain
    name_as_read: str | None = None  # if the teacher has corrected it


@dataclass(frozen=True)
class Problem:
    place: Place | str  # or the whole, such as "The file"
    name: str
    text: str

    def __str__(self) -> str:
        """A message, as its place and its text are."""
        place = str(self.place) if isinstance(self.place, Place) else self.place
        return Message(place, self.name and f" ({self.name})", ": ", self.text)


Found = Iterator[Entry | Problem]


def read_roster(data: bytes | str) -> list[Entry | Problem]:
    return roster_of(read_sheets(data))


def roster_of(sheets: Sequence[Sheet], source: Source = None) -> list[Entry | Problem]:
    """Something for each code, and for each row that lacks one, in the order of the list."""
    found: list[Entry | Problem] = []
    for sheet in sheets:
        if isinstance(source, str):
            found += _read_pairs(sheet, NEIGHBOURS[source])
        elif source is None and (messages := messages_in(sheet.rows)):
            found += _read_chat(sheet, messages)
        else:
            found += _read_table(sheet, Headings.of(sheet.rows, source))
    check_length(len(found))
    notes = [note for sheet in sheets for note in sheet.notes]
    if not found:
        none = say("There are no result codes in that. Each one begins with X or Y.")
        raise FanTanError(sentences(none, *notes))
    return [*found, *(Problem(say("The file"), "", note) for note in notes)]


def _read_table(sheet: Sheet, headings: Headings) -> Found:
    if headings.header and not headings.is_sure:
        text = say("There is no result code, so this is taken as a heading.")
        yield Problem(sheet.place(headings.header), "", text)
    rows = headings.body(sheet.rows)
    is_anonymous = not any(row.has_words for row in rows)
    for row in rows:
        place, fits = sheet.place(row), headings.fits(row)
        owner = headings.name_in(row) if fits else ""
        spare = headings.account_in(row) if fits else name_beside(row.words)
        if not row.codes:
            yield Problem(place, owner, headings.why_no_code(row))
        is_shared = _is_shared([row])
        for at, signed in enumerate(signatures(row, by_cell=fits)):
            name = signed if is_shared else owner or signed or spare
            is_sure = is_anonymous or bool(name and (headings.is_picked or agree(owner, signed)))
            if headings.is_export:  # which says for itself whether it was sure
                is_sure = not row.written
            yield from _found(row, at, place, name, "" if is_sure else row.written)


def _read_chat(sheet: Sheet, messages: list[ChatMessage]) -> Found:
    for message in messages:
        is_shared = _is_shared(message.rows)
        for row in message.rows:
            place, sender = sheet.place(row), "" if is_shared or is_quoted(row) else message.sender
            for at, signed in enumerate(signatures(row)):
                written = "" if signed or sender else f"{message.head} {row.written}"
                yield from _found(row, at, place, signed or sender, written)
                if not agree(sender, signed):
                    yield Problem(place, signed, _OTHER_SENDER(sender=quote(sender)))
    gave_code = {message.sender for message in messages if any(r.codes for r in message.rows)}
    senders = dict.fromkeys(message.sender for message in messages if message.sender)
    if silent := [sender for sender in senders if sender not in gave_code]:
        names = quote(", ".join(silent), longest=1000)
        yield Problem(say("The chat"), "", say("No result code came from {names}.", names=names))


def _read_pairs(sheet: Sheet, step: int) -> Found:
    rows = dict(enumerate(sheet.rows))
    for at, row in rows.items():
        beside, served = rows.get(at + step), rows.get(at - step)
        name = tidy_name(beside.written) if beside and not beside.codes else ""
        for which, signed in enumerate(signatures(row)):
            own = signed or ("" if _is_shared([row]) else name)
            yield from _found(row, which, sheet.place(row), own, "" if own else row.written)
        if not row.codes and not (served and served.codes):
            yield Problem(sheet.place(row), "", no_code_in(row.written))


def _found(row: Row, at: int, place: Place, name: str, written: str) -> Found:
    """What one of a row's codes comes to."""
    code = row.codes[at]
    if not code.result:
        yield Problem(place, name, code.fault)
    elif code.result not in (earlier.result for earlier in row.codes[:at]):
        yield Entry(place, name, code.result, tidy_name(written, LONGEST_SHOWN))


def _is_shared(rows: Sequence[Row]) -> bool:
    """Whether these hold the codes of more than one learner."""
    return len({result.token for row in rows for result in row.results}) > 1
