"""Makes a class, or takes one up from its code or from the teacher's own link."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, TypedDict

from fantan.classroom import desk
from fantan.classroom.bookmark import Bookmark, read_bookmark
from fantan.classroom.deals import with_good_deals
from fantan.classroom.terms import CHOICES, Terms, read_class
from fantan.engine.rules import NAMED
from fantan.progress.progress_json import Unreadable, read_progress
from fantan.progress.store import browser_key
from fantan.strategy.bots import levels
from fantan.table.words import rules_text
from fantan.ui.core.mirror import ProgressWidget
from fantan.ui.core.widget import Tap

_FIELDS: dict[str, tuple[str, dict[Any, str]]] = {
    "lessons": ("Lessons", {6: "1 to 6, for 45 minutes", 4: "1 to 4, for 20 minutes"}),
    "deals": ("Shared deals", {0: "None"}),
    "rules": ("Rules", {name: f"{name}: {rules_text(rules)}" for name, rules in NAMED.items()}),
    "players": ("Players at each table", {}),
    "bots": ("Bots", {bot: f"{levels()[bot].title()} ({bot})" for bot in CHOICES["bots"]}),
}


class TermState(TypedDict):
    name: str
    label: str
    value: str
    options: dict[str, str]


class ClassState(TypedDict):
    code: str
    about: str


class OfferState(TypedDict):
    text: str
    changes: dict[str, tuple[str, str]]


class ClassesState(TypedDict):
    fields: list[TermState]
    made: ClassState | None
    offer: OfferState | None
    browserKey: str
    refusal: dict[str, str]  # by the box that it was typed in


class Classes(ProgressWidget):
    page = "teacher/classes"

    def __init__(self) -> None:
        self._box = ""  # that was last typed in
        self._offered: Bookmark | None = None
        super().__init__()

    def on_news(self, action: str, news: Tap) -> None:
        self._arrive_by(news["text"], news["copy"])
        self.redraw()

    def _arrive_by(self, text: str, browsers_copy: str | None) -> None:
        """A new Binder server may not have heard yet of the class that the browser holds."""
        if browsers_copy:
            with suppress(Unreadable):  # the mirror says so
                self._store.update(read_progress(browsers_copy).merged)
        self._box = "bookmark"
        with self._noting_refusal():
            bookmark = read_bookmark(text)
            if bookmark.replaces(self._store.latest):
                self._offered = bookmark
            else:
                self._store.update(bookmark.restored)

    def on_tap(self, action: str, tap: Tap) -> None:
        if action == "make":
            chosen = {name: _chosen(name, tap[name]) for name in CHOICES}
            last = desk.own_class(self._store.latest) or Terms()
            self._take_up(with_good_deals(replace(last, **chosen)))
        elif action == "set":
            self._box = "class"
            with self._noting_refusal():
                self._take_up(read_class(tap["text"]))
        elif self._offered:
            offered, self._offered = self._offered, None
            if action == "restore":
                self._store.update(offered.restored)

    def _take_up(self, terms: Terms) -> None:
        self._offered = None
        desk.remember(self._store, "class", terms.code)

    def state(self) -> ClassesState:
        terms = desk.own_class(self._store.latest)
        return {
            "fields": [
                {
                    "name": name,
                    "label": label,
                    "value": str(getattr(terms or Terms(), name)),
                    "options": {
                        str(value): words.get(value, str(value)) for value in CHOICES[name]
                    },
                }
                for name, (label, words) in _FIELDS.items()
            ],
            "made": {"code": terms.code, "about": str(terms)} if terms else None,
            "offer": self._offer_state(),
            "browserKey": browser_key(),
            "refusal": {self._box: self._refusal} if self._refusal else {},
        }

    def _offer_state(self) -> OfferState | None:
        changes = self._offered.replaces(self._store.latest) if self._offered else {}
        return {"text": str(self._offered), "changes": changes} if changes else None


def _chosen(name: str, text: str) -> Any:
    return next((value for value in CHOICES[name] if str(value) == text), text)
