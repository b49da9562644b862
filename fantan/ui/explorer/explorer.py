"""The seven explorer: build or type a hand, and compare its leads."""

from itertools import count
from random import Random
from typing import TypedDict

from fantan.coach.leads import Lead, leads
from fantan.coach.words.leads import leads_text
from fantan.course.ask.counts import dealt_sizes
from fantan.course.ask.editing import with_hand
from fantan.course.ask.position import Position
from fantan.engine import notation
from fantan.engine.cards import Cards
from fantan.engine.dealing import scramble
from fantan.engine.game import Game
from fantan.engine.notation import CardsLike
from fantan.engine.rules import player_count
from fantan.engine.view import View
from fantan.locale.message import say
from fantan.locale.phrases import Spelled, sentences
from fantan.progress.saved import ExplorerHand
from fantan.progress.slots import EXPLORER
from fantan.table.talk import Talk
from fantan.ui.core.mirror import ProgressWidget
from fantan.ui.core.widget import Tap
from fantan.ui.editor.editor import Editor, Scope
from fantan.ui.editor.kept import KeptValue
from fantan.ui.editor.state import EditorState, editor_state
from fantan.ui.pictures.charts import Bar, bar_chart


class ExplorerState(TypedDict):
    editor: EditorState
    deal: str
    coach: Talk
    chart: str
    leads: list[Lead]


class Explorer(ProgressWidget):
    page = "explorer/explorer"

    def __init__(self, hand: CardsLike, players: int) -> None:
        first = _holding(hand, players)
        slot = EXPLORER.of(f"{scramble(first.draft.hand, first.draft.players):x}")
        self._kept = KeptValue(slot, first, _editor_from, _saved)
        super().__init__()

    def on_tap(self, action: str, tap: Tap) -> None:
        editor = self._kept.value
        if action == "deal":
            players = editor.draft.players
            self._kept.value = _holding(hand_with_a_choice(players, Random()), players)
        else:
            self._kept.value = editor.after(tap)

    def after_tap(self) -> None:
        self._kept.save()

    def state(self) -> ExplorerState:
        editor = self._kept.value
        hand, players = editor.draft.hand, editor.draft.players
        found = leads(View.position("", hand, players)) if hand else []
        bars = [Bar(lead.card, lead.win_chance, lead.margin, lead.is_best) for lead in found]
        note = say("± is the 95% margin. The dashed line is a fair share of the wins.")
        chart = bar_chart(
            bars, title=say("Your chance against good players"), note=note, par=1 / players
        )
        return {
            "editor": editor_state(editor, prompt=_size(hand, players)),
            "deal": say("Deal a hand"),
            "coach": Talk(leads_text(found) if hand else say("Tap cards to build a hand.")),
            "chart": chart if found else "",
            "leads": found,
        }


def _size(hand: Cards, players: int) -> str:
    sizes = dealt_sizes(players, 0)
    have = say("Your hand has one card.", "Your hand has {count} cards.", count=Spelled(len(hand)))
    if len(hand) in sizes:
        return sentences(have, say("Tap a card to add it or take it out."))
    real = say(
        "A real deal to {players} players gives you about {most}.", players=players, most=max(sizes)
    )
    return sentences(have, real)


def _holding(hand: CardsLike, players: int) -> Editor:
    empty = Position(players=player_count(players))
    return Editor(with_hand(empty, notation.cards(hand)), Scope.HAND)


def _saved(editor: Editor) -> ExplorerHand:
    return ExplorerHand(str(editor.draft.hand), editor.draft.players)


def _editor_from(saved: ExplorerHand) -> Editor:
    return _holding(saved.hand, saved.players)


def hand_with_a_choice(players: int, rng: Random) -> Cards:
    """The first player's hand from a real deal, with two sevens or more."""
    deals = (Game.deal(players, rng.getrandbits(32)) for _ in count())
    return next(game.view().hand for game in deals if len(game.legal_cards) > 1)
