"""Stands in for the page of the teacher's report, which sends a number for each name."""

import re

from fantan.classroom.reports.lists.names import folded


def send_rows(widget, *rows, wanted="", joined=()):
    """Each row is a name and its codes. Returns the state, with the names put back."""
    names = ["", *sorted({name for name, *_ in rows if name}, key=folded)]
    sent = [
        {"sheet": 1, "line": line, "name": names.index(name), "codes": codes}
        | {"written": 0, "mistyped": []}
        for line, (name, *codes) in enumerate(rows, 1)
    ]
    widget.receive(
        {"action": "rows", "edition": 1, "rows": sent, "wanted": wanted, "joined": joined}
    )
    assert widget.shown["error"] is None, widget.shown["error"]
    widget.names = names
    return shown(widget)


def shown(widget):
    def named(value):
        if isinstance(value, dict):
            return {key: named(each) for key, each in value.items()}
        if isinstance(value, list | tuple):
            return list(map(named, value))
        if isinstance(value, str):
            return re.sub("\ue000(\\d+)\ue001", lambda found: widget.names[int(found[1])], value)
        return value

    return named(widget.shown["state"])


def records(export):
    head, *rows = export["table"]
    return [dict(zip(head, row, strict=True)) for row in rows]
