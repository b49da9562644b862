"""Takes a saved or copied chat apart into messages. Each begins at a line with a time in it."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from fantan.classroom.reports.lists.headings import Headings
from fantan.classroom.reports.lists.names import STAMP, is_name_like, tidy_name
from fantan.classroom.reports.lists.rows import Row

_SENDER = re.compile(r"(?:\s+[-–]\s)?\s*(?:~\s)?([^:\t]{1,120})(?::|$)")
# Zoom's "From Ada to Everyone", in the languages most likely to turn up.
_FROM_TO = re.compile(r"(?:From|De|Da|Von|Van|Od) (.+?) (?:to|a|à|para|an|aan|naar|do) .+")
_QUOTED = re.compile(r'["“„«]\s?([^"“”«»]{10,})["”“»]')
_ENOUGH_TO_KNOW = 10  # characters of an earlier line, which a reply may quote only in part

Head = tuple[str, str]  # who sent a message, if that can be told, and the rest of the line


@dataclass(frozen=True)
class ChatMessage:
    sender: str
    head: str  # the time and the sender, as written
    rows: list[Row]


def messages_in(rows: Sequence[Row]) -> list[ChatMessage]:
    """Empty, unless this is a chat."""
    headings = Headings.of(rows)
    if headings.names and headings.codes and headings.fits(rows[-1]):  # a table, times and all
        return []
    lines = [line for row in rows for line in row.lines()]
    coded = sum(bool(row.codes) for row in rows)
    for read_head in _time_first, _time_last, _time_below:
        messages = _split(lines, read_head)
        named = sum(bool(message.sender) for message in messages)
        # Where a code comes first and a name last, each name may belong to the code above it.
        is_upside_down = not messages[-1].rows and any(row.codes for row in messages[0].rows)
        if 2 * named > max(len(messages) - 1, coded) and not is_upside_down:
            return list(_without_quotes(messages))
    return []


def is_quoted(row: Row) -> bool:
    """Whether the code is in quotation marks, and so perhaps somebody else's."""
    return any(Row.of(row.line, quote).codes for quote in _QUOTED.findall(row.written))


def _split(lines: list[Row], read_head: Callable[[Row, Row], Head | None]) -> list[ChatMessage]:
    messages = [ChatMessage("", "", [])]  # for what comes before the first head
    for above, line in zip([Row.of(0, ""), *lines], lines, strict=False):
        if head := read_head(line, above):
            sender, rest = head
            first = [Row.of(line.line, rest)] if rest else []
            messages.append(ChatMessage(sender, line.written.removesuffix(rest), first))
        else:
            messages[-1].rows.append(line)
    return messages


def _time_first(line: Row, _above: Row) -> Head | None:
    """Such as "[10:41] Ada: hello" or "10:41:05 From Ada to Everyone:"."""
    text = line.written.lstrip("\u200e")
    if not (stamp := STAMP.match(text)):
        return None
    rest = text[stamp.end() :]
    found = _SENDER.match(rest) if rest[:1].isspace() else None
    if not found or Row.of(line.line, found[1]).codes:
        return "", rest.strip()
    sender = _sender(found[1])
    is_sure = found[0].endswith(":") or (stamp[0].startswith("[") and is_name_like(sender))
    return (sender, rest[found.end() :].strip()) if is_sure else ("", rest.strip())


def _time_last(line: Row, _above: Row) -> Head | None:
    """Such as "Ada 10:41" or "Ada — Today at 10:41"."""
    stamp = STAMP.search(line.written)
    if not stamp or line.written[stamp.end() :].strip():
        return None
    if line.codes:  # a row of a table, perhaps
        return "", line.written
    sender = _sender(line.written[: stamp.start()]).rstrip(" ,-–—")
    return sender if is_name_like(sender) else "", ""


def _time_below(line: Row, above: Row) -> Head | None:
    """A time by itself, under a name."""
    if not STAMP.fullmatch(line.written):
        return None
    sender = _sender(above.written)
    return sender if is_name_like(sender) and not above.codes else "", ""


def _sender(text: str) -> str:
    text = tidy_name(text, longest=120)
    found = _FROM_TO.fullmatch(text)
    return tidy_name(found[1] if found else text.removeprefix("From ").removesuffix(" to Everyone"))


def _without_quotes(messages: list[ChatMessage]) -> Iterator[ChatMessage]:
    """A reply or a reaction repeats someone else's line, code and all."""
    said: set[str] = set()

    def is_own(row: Row) -> bool:
        return said.isdisjoint(quote[:_ENOUGH_TO_KNOW] for quote in _QUOTED.findall(row.written))

    for message in messages:
        yield ChatMessage(message.sender, message.head, list(filter(is_own, message.rows)))
        said.update(row.written[:_ENOUGH_TO_KNOW] for row in message.rows)
