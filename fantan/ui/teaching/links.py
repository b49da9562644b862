"""Makes a class, and shows its link for each way in."""

from dataclasses import asdict, replace
from typing import Any

import segno

from fantan.course.classroom import desk
from fantan.course.classroom.addresses import read_addresses, read_repository
from fantan.course.classroom.deals import with_good_deals
from fantan.course.classroom.links import badge, known_addresses, ways_in
from fantan.course.classroom.terms import CHOICES, Terms, read_class
from fantan.course.progress.store import store
from fantan.course.sitting.setup import STRENGTHS
from fantan.course.sitting.words import rules_text
from fantan.engine.errors import FanTanError
from fantan.engine.rules import NAMED
from fantan.ui.mirror import watch_progress
from fantan.ui.widget import State, Tap, Widget

_FIELDS: dict[str, tuple[str, dict[Any, str]]] = {
    "lessons": ("Lessons", {6: "1 to 6, for 45 minutes", 4: "1 to 4, for 20 minutes"}),
    "deals": ("Shared deals", {0: "None"}),
    "rules": ("Rules", {name: f"{name}: {rules_text(rules)}" for name, rules in NAMED.items()}),
    "players": ("Players at each table", {}),
    "bots": ("Bots", {bot: f"{STRENGTHS[bot].title()} ({bot})" for bot in CHOICES["bots"]}),
}


class ClassLinks(Widget):
    page = "class-links"

    def __init__(self) -> None:
        self._store, self._known = store(), known_addresses()
        self._store.load()
        self._refusal: State = {}
        super().__init__()
        watch_progress(self, self.refresh)

    def on_news(self, action: str, news: Tap) -> None:
        """The page says where it is, which on a site or a hub is the address to share."""
        if (known := known_addresses(news["page"])) != self._known:
            self._known = known
            self.refresh()

    def on_tap(self, action: str, tap: Tap) -> None:
        self._refusal = {}
        if action == "make":
            chosen = {name: _chosen(name, tap[name]) for name in CHOICES}
            last = desk.own_class(self._store.latest) or Terms()
            desk.remember(self._store, "class", with_good_deals(replace(last, **chosen)).code)
            return
        field, typed = tap["field"], tap["text"]
        try:
            if field == "class":
                tidied = read_class(typed).code
            else:
                tidied = getattr(read_addresses(**{field: typed}), field)
        except FanTanError as error:  # said by the box that it was typed in
            self._refusal = {field: str(error)}
        else:
            desk.remember(self._store, field, tidied)

    def state(self) -> State:
        terms = desk.own_class(self._store.latest)
        addresses = desk.own_addresses(self._store.latest, self._known)
        ways = ways_in(addresses, terms.code) if terms else []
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
            "made": terms
            and {
                "code": terms.code,
                "about": str(terms),
                "lessons": terms.lessons,
                "deals": terms.deals,
            },
            "ways": [asdict(way) | {"qr": way.link and _qr(way.link)} for way in ways],
            "badge": addresses.repository and badge(read_repository(addresses.repository)),
            "refusal": self._refusal,
        }


def _chosen(name: str, text: str) -> Any:
    return next((value for value in CHOICES[name] if str(value) == text), text)


def _qr(link: str) -> str:
    """Black on white in every theme, as cameras want it."""
    return str(segno.make_qr(link).svg_data_uri(light="#fff", omitsize=True))
