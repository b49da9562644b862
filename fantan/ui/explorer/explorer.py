"""The seven explorer: build or type a hand, and compare its leads."""

from itertools import count
from random import Random
from typing import TypedDict

from fantan.coach.leads import Lead, leads
from fantan.coach.words.leads import leads_text
from fantan.coach.words.message import say
from fantan.coach.words.phrases import counted
from fantan.course.exercises.bookmarks import Fields, read_bookmark, write_bookmark
from fantan.engine import notation
from fantan.engine.cards import DECK, Card, Cards, in_order
from fantan.engine.dealing import scramble
from fantan.engine.errors import FanTanError
from fantan.engine.game import Game
from fantan.engine.notation import CardsLike
from fantan.engine.rules import FEWEST_PLAYERS, player_count
from fantan.engine.view import View
from fantan.progress.store import store
from fantan.table.talk import Talk
from fantan.ui.core.mirror import watch_progress
from fantan.ui.core.widget import Tap, Widget
from fantan.ui.pictures.charts import Bar, bar_chart

MOST_CARDS = -(-len(DECK) // FEWEST_PLAYERS)


class ExplorerState(TypedDict):
    hand: list[Card]
    players: int
    size: str
    fault: str
    coach: Talk
    chart: str
    leads: list[Lead]


class Explorer(Widget):
    page = "explorer/explorer"

    def __init__(self, hand: CardsLike, players: int) -> None:
        self._first = _checked(hand), player_count(players)
        self._store, self._slot = store(), f"explorer:{scramble(*self._first):x}"
        self._store.load()
        self._take_up()
        super().__init__()
        watch_progress(self, self._follow_progress)

    def _take_up(self) -> None:
        self._seen = self._store.latest.slot(self._slot)
        self.hand, self.players = read_bookmark(self._seen, _hand_and_players) or self._first

    def _follow_progress(self) -> None:
        if self._store.latest.slot(self._slot) != self._seen:
            self._take_up()
            self.refresh()

    def on_tap(self, action: str, tap: Tap) -> None:
        with self._noting_refusal():
            match action:
                case "card":
                    self.hand = _checked(set(self.hand) ^ {notation.card(tap["card"])})
                case "typed":
                    self.hand = _checked(str(tap["text"]))
                case "clear":
                    self.hand = _checked("")
                case "players":
                    self.players = player_count(tap["players"])
                case "deal":
                    self.hand = hand_with_a_choice(self.players, Random())
        self._seen = write_bookmark({"hand": str(self.hand), "players": self.players})
        self._store.update(lambda progress: progress.with_slot(self._slot, self._seen))

    def state(self) -> ExplorerState:
        found = leads(View.position("", self.hand, self.players)) if self.hand else []
        bars = [Bar(lead.card, lead.win_chance, lead.margin, lead.is_best) for lead in found]
        note = "± is the 95% margin. The dashed line is a fair share of the wins."
        chart = bar_chart(
            bars, title="Your chance against good players", note=note, par=1 / self.players
        )
        return {
            "hand": list(self.hand),
            "players": self.players,
            "size": self._size(),
            "fault": self._refusal,
            "coach": Talk(leads_text(found) if self.hand else say("Tap cards to build a hand.")),
            "chart": chart if found else "",
            "leads": found,
        }

    def _size(self) -> str:
        fewest, most = len(DECK) // self.players, -(-len(DECK) // self.players)
        have = f"Your hand has {counted(len(self.hand), 'card')}."
        if fewest <= len(self.hand) <= most:
            return f"{have} Tap a card to add it or take it out."
        return f"{have} A real deal to {self.players} players gives you about {most}."


def _checked(hand: CardsLike) -> Cards:
    held = in_order(notation.cards(hand))
    if len(held) > MOST_CARDS:
        raise FanTanError(f"That makes {len(held)} cards. No hand has more than {MOST_CARDS}.")
    return held


def _hand_and_players(saved: Fields) -> tuple[Cards, int]:
    return _checked(saved["hand"]), player_count(saved["players"])


def hand_with_a_choice(players: int, rng: Random) -> Cards:
    """The first player's hand from a real deal, with two sevens or more."""
    deals = (Game.deal(players, rng.getrandbits(32)) for _ in count())
    return next(game.view().hand for game in deals if len(game.legal_cards) > 1)
