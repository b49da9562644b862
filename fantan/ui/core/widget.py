"""The base of every widget: Python sends a numbered state, and the page sends back taps."""

import json
import os
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import is_dataclass
from threading import RLock
from typing import Any, ClassVar

import anywidget
import traitlets

from fantan.engine.cards import Card, Cards
from fantan.engine.errors import FanTanError
from fantan.locale.languages import ENGLISH, languages, speaking
from fantan.locale.message import Message, pieces, say, translated
from fantan.progress.store import store
from fantan.ui.core import bundle
from fantan.ui.core.labels import words_for

Tap = Mapping[str, Any]

# Some front ends run callbacks on two of the kernel's threads. One lock serves all widgets, since
# a tap on one may redraw another.
_ONE_AT_A_TIME = RLock()


def _plain(value: Any) -> Any:
    """A state in dicts and lists. Frozen data gives its fields and properties, a card its text."""
    if isinstance(value, Card | Cards):
        return str(value) if isinstance(value, Card) else Message(value)
    if is_dataclass(value):
        value = {name: getattr(value, name) for name in dir(value) if not name.startswith("_")}
    if isinstance(value, dict):
        return {str(key): _plain(each) for key, each in value.items()}
    if isinstance(value, tuple):
        return tuple(map(_plain, value))
    return list(map(_plain, value)) if isinstance(value, list) else value


def _sent(value: object) -> object:
    """In the reader's language. A message that names cards goes to the page in pieces."""
    if isinstance(value, Message) and value.cards:
        return [{"card": str(each)} if isinstance(each, Card) else each for each in pieces(value)]
    if isinstance(value, Message):
        return translated(value)
    if isinstance(value, dict):
        return {key: _sent(each) for key, each in value.items()}
    return list(map(_sent, value)) if isinstance(value, list | tuple) else value


def _as_json(shown: Mapping[str, Any], widget: "Widget") -> str:
    with speaking(widget._language):
        return json.dumps(_sent(shown))


class Widget(anywidget.AnyWidget):
    """A subclass names its `page`, and writes `state` and `on_tap`.

    It calls `super().__init__()` last, since that draws the first state.
    """

    page: ClassVar[str]  # its JavaScript module, such as "map/map"
    _refusal = ""  # why what was typed was not taken, until the next tap
    taken: object = None  # what came of a code that was typed, until the next tap: see any_code.py
    # The best guess at what the next page will want. The extension's kernels.js makes the first.
    _last_asked_for: ClassVar[str] = os.environ.get("FANTAN_PAGE_LANGUAGE", ENGLISH)

    # It travels as text, because Pyodide's kernel would drop every key whose value is None.
    shown = traitlets.Dict().tag(sync=True, to_json=_as_json)
    words = traitlets.Dict().tag(sync=True)

    def __init__(self) -> None:
        self._esm, self._css = bundle.script(self.page), bundle.styles_for(self.page)
        self._language = self._last_asked_for if self._last_asked_for in languages() else ENGLISH
        shown = {"number": 0, "state": self._state_now(), "error": None}
        super().__init__(shown=shown, words=self._words())
        self.on_msg(lambda _widget, message, _buffers: self.receive(message))

    def state(self) -> object:
        """All that the page needs to draw. tsc is told of the type that a subclass returns."""
        raise NotImplementedError

    def on_tap(self, action: str, tap: Tap) -> None:
        """Answers the page's `tap(action, details)`. The new state is sent afterwards."""
        raise NotImplementedError

    def on_news(self, action: str, news: Tap) -> None:
        """Answers the page's `tell(action, details)`, which is never stale and draws nothing."""

    def after_tap(self) -> None:
        """Work that can wait until the page has its answer."""

    @contextmanager
    def _noting_refusal(self) -> Iterator[None]:
        """Keeps a FanTanError in `_refusal`, to be said by the box that was typed in."""
        self._refusal = ""
        try:
            yield
        except FanTanError as error:
            self._refusal = str(error)

    def refresh(self) -> None:
        """Sends the state as it is now. Taps on earlier states no longer count."""
        with _ONE_AT_A_TIME:
            self._show(self._state_now())

    def redraw(self) -> None:
        """Sends the state if it has changed."""
        with _ONE_AT_A_TIME:
            if (state := self._state_now()) != self.shown["state"]:
                self._show(state)

    def show_progress(self) -> None:
        """Sends the state under its old number, so that long work does not make taps stale."""
        with _ONE_AT_A_TIME:
            self.shown = {**self.shown, "state": self._state_now()}

    def receive(self, message: Tap) -> None:
        with _ONE_AT_A_TIME, speaking(self._language):
            try:
                store().load()  # if another tab has moved on, so does this, and the tap is stale
                if "action" not in message:
                    self._change_language(message["language"])
                elif "number" not in message:
                    self.on_news(message["action"], message)
                elif message["number"] == self.shown["number"]:
                    self._refusal, self.taken = "", None
                    self.on_tap(message["action"], message)
                    self.refresh()
                    self.after_tap()
            except FanTanError as error:
                self._show(self.shown["state"], {"text": str(error)})
            except Exception as error:  # Jupyter would put it in a log that nobody opens
                fault = f"{type(error).__name__}: {error}"
                text = say("Something went wrong in fantan. {fault}", fault=fault)
                self._show(self.shown["state"], {"text": text, "trace": traceback.format_exc()})

    def _change_language(self, language: str) -> None:
        if language not in languages():
            raise ValueError(f"There is no catalogue for {language!r}.")
        self._language = Widget._last_asked_for = language
        with self.hold_sync():
            self.words = self._words()
            self._show(self._state_now(), self.shown["error"])

    def _words(self) -> dict[str, object]:
        return {**words_for(bundle.script(self.page), self._language), "offered": languages()}

    def _state_now(self) -> Any:
        with speaking(self._language):
            return _plain(self.state())

    def _show(self, state: Mapping[str, object], error: dict[str, str] | None = None) -> None:
        number = self.shown["number"] + 1
        self.shown = {"number": number, "state": state, "error": error, "taken": _plain(self.taken)}

    def __repr__(self) -> str:
        return f"<fantan {self.page.rpartition('/')[2]}>"
