import json
import re
from concurrent.futures import ThreadPoolExecutor
from time import sleep

import pytest

from catalogues.extract import Found
from catalogues.files import as_mo, template
from catalogues.made_up import TAG, made_up
from fantan import FanTanError, card
from fantan.locale.message import Wording, say
from fantan.ui.core import bundle
from fantan.ui.core.widget import Widget


class Counter(Widget):
    page = "table/table"

    def __init__(self):
        self.taps = 0
        super().__init__()

    def state(self):
        return {"taps": self.taps}

    def on_tap(self, action, tap):
        if "fault" in tap:
            raise tap["fault"]
        sleep(0.01)  # long enough for another thread to get in, if it can
        self.taps += 1


def test_taps_on_one_state_count_once_even_from_several_threads():
    counter = Counter()
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(counter.receive, [{"action": "add", "number": 0}] * 4))
    assert counter.shown == {"number": 1, "state": {"taps": 1}, "error": None, "taken": None}


def test_a_refusal_and_a_fault_are_both_shown_until_the_next_tap():
    counter = Counter()
    counter.receive({"action": "add", "number": 0, "fault": FanTanError("Not that.")})
    assert counter.shown["error"] == {"text": "Not that."}
    counter.receive({"action": "add", "number": 1, "fault": KeyError("lost")})
    assert "KeyError: 'lost'" in counter.shown["error"]["text"]
    assert "in on_tap" in counter.shown["error"]["trace"]
    counter.receive({"action": "add", "number": 2})
    assert counter.shown == {"number": 3, "state": {"taps": 1}, "error": None, "taken": None}


def test_the_state_travels_as_text_so_that_none_survives():
    sent = Counter().get_state()["shown"]
    assert json.loads(sent) == {"number": 0, "state": {"taps": 0}, "error": None}


def test_the_text_of_a_widget_is_always_the_same():
    assert Counter()._repr_mimebundle_()[0]["text/plain"] == "<fantan table>"


@pytest.mark.parametrize(
    "name", sorted(f"{js.parent.name}/{js.stem}" for js in bundle.UI.glob("*/*.js"))
)
def test_a_joined_script_needs_no_other_file(name):
    script = bundle.script(name)
    assert not re.search(r"(?m)^(import |export (?!default))", script)
    for use in re.finditer(r'= (modules\["[\w/-]+"\]);', script):
        assert f"{use[1]} = " in script[: use.start()]


@pytest.mark.parametrize(
    "line",
    [
        'import { a as b } from "./a.js";',
        'import * as a from "./a.js";',
        'import { a } from "https://example.org/a.js";',
        "export { a };",
        "export let a = 1;",
        'import { a } from "./page.js";',
    ],
)
def test_what_cannot_be_joined_is_refused(line, tmp_path, monkeypatch):
    monkeypatch.setattr(bundle, "UI", tmp_path.parent)
    (tmp_path / "page.js").write_text(line)
    with pytest.raises(SyntaxError, match="page"):
        bundle.script(f"{tmp_path.name}/page")


def test_no_card_is_styled_through_has():
    """Chromium would restyle every card at each change to the page, which slows each tap."""
    sheets = "".join(sheet.read_text("utf-8") for sheet in bundle.UI.rglob("*.css"))
    selectors = re.findall(r"[^{}/]+(?=\{)", sheets)
    assert any(":has(" in selector for selector in selectors)
    assert [each for each in selectors if re.search(r":has\(.*\.ft-card", each, re.DOTALL)] == []


class Waiting(Counter):
    def state(self):
        return {"said": say("{card} waits.", card=card("7♥")), "taps": self.taps}


def test_the_page_gets_its_state_and_labels_in_the_language_that_it_asks_for(add_language):
    texts = [Wording("{card} waits."), Wording("Details")]
    add_language(TAG, as_mo(made_up(template(Found(text, "file") for text in texts))))
    widget = Waiting()
    widget.receive({"action": "add", "number": 0})
    widget.receive({"language": TAG})
    sent = widget.get_state()
    said = ["", {"card": "7♥"}, " ŵàíŧš."]
    assert json.loads(sent["shown"])["state"] == {"said": said, "taps": 1}
    assert sent["words"]["labels"]["Details"] == ["Đéŧàíłš"]
    assert Waiting().words["language"] == TAG, "the next page need not ask"
    widget.receive({"language": "../es"})
    assert widget.shown["error"] and widget.words["language"] == TAG
