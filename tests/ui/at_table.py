"""Taps on a table with no page."""

from fantan.progress.table_options import Options
from fantan.table.setup import Setup
from fantan.ui.table.table import TableWidget

NO_COACH = Options(coach=False)


def table_of(seed=1, options=None, **setup):
    return TableWidget(Setup(seed=seed, **setup), options=options)


def send(table, action, **details):
    """Returns the error that the page is shown, if any."""
    table.receive({"action": action, "number": table.shown["number"], **details})
    error = table.shown["error"]
    assert not error or "trace" not in error, error["trace"]
    return error and error["text"]


def tap(table, action, **details):
    assert send(table, action, **details) is None
    return frame(table)


def refused(table, action, **details):
    """Whether the action is neither offered nor done."""
    before, state = table.current, table.shown["state"]
    error = send(table, action, **details)
    return action not in state["offered"] and bool(error) and table.current == before


def frame(table):
    return table.shown["state"]["frames"][-1]


def coach(table):
    return frame(table)["board"]["coach"]


def buttons(table):
    return [button["action"] for button in frame(table)["board"]["buttons"] if button["enabled"]]


def held(table):
    return [card["card"] for card in frame(table)["board"]["hand"]]


def take_turn(table):
    """A careless player, who goes by the page alone: the last card that fits."""
    fitting = [card["card"] for card in frame(table)["board"]["hand"] if card["playable"]]
    if "handOver" in frame(table):
        tap(table, "show_cards")
    elif "keep_it" in buttons(table):
        tap(table, "keep_it")
    elif fitting:
        tap(table, "card", card=fitting[-1])
    else:
        tap(table, "pass")


def play_until(table, condition):
    while not condition():
        assert "end" not in frame(table), "The hand ended first."
        take_turn(table)


def finish(table):
    play_until(table, lambda: "end" in frame(table))
    return frame(table)["end"]


def filled_form(table, **changes):
    """The set-up form as the page sends it."""
    tap(table, "set_up")
    form = table.shown["state"]["form"]
    usual = {name: form[name] for name in ("rules", "rounds", "chips", "anyDeal")}
    usual["followsScore"] = form["followsScore"] and "seats" not in changes
    return usual | {"seats": form["seats"][: form["players"]], "names": [], "code": ""} | changes
