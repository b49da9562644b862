"""Exercises on one turn: play a card, play or pass, pick every playable card."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from fantan.coach.explain import explain
from fantan.course.exercises.exercise import PASS, Answer, Button, OnTable, Reply, Stage, Step
from fantan.engine.cards import NO_CARDS, SEVEN, Card, Cards
from fantan.engine.errors import FanTanError
from fantan.engine.verdict import Reason
from fantan.engine.view import Move, View
from fantan.locale.message import Wording, say
from fantan.locale.phrases import listing, sentences
from fantan.table.cast import NAMES, YOU

NO_MORE = "no-more"
_PASS_BUTTON = Button(PASS, say("Pass", context="button"))
_NO_MORE_BUTTON = Button(NO_MORE, say("That's all"))
_OR_PASS = say("If none of your cards fits, pass.")
_LOOK_AT = Wording("Look at your {suits}.")
_MISSED = Wording("One card can go down.", "{count} cards can go down.")
_MISSED_MORE = Wording("One more card can go down.", "{count} more cards can go down.")

AfterMove = Callable[[Card | None, Reply], Reply]  # from a legal move and the coach's word on it


def reason(view: View, card: Card | None) -> Reply:
    """The coach's word on a move. Holding back is wrong even where the table lets it through."""
    said = explain(view, card, names=NAMES[: view.players])
    if said.reason in (Reason.MUST_PLAY, Reason.HOLDING_BACK):
        # The coach would name the cards, and that is the answer.
        suits = listing(list(dict.fromkeys(card.suit.word for card in view.legal_cards)))
        return Reply(
            False, sentences(say("You can play, so you may not pass."), _LOOK_AT(suits=suits))
        )
    return Reply(said.legal, said.text)


def what_fits(view: View) -> str:
    """The rule that this hand can use, so that nobody hunts for a card that is not there."""
    if not view.layout:
        if first := view.rules.first_card:
            return say("The first card is always {card}.", card=first)
        return say("The first card is always a seven.")
    ranks = {card.rank for card in view.legal_cards}
    building = say("Look at the two ends of each suit. The next card up or down fits.")
    return sentences(
        say("A seven always fits.") if SEVEN in ranks else "", "" if ranks == {SEVEN} else building
    )


def turn(view: View, stage: Stage, after_move: AfterMove, *, passing: bool = True) -> Step:
    """Any legal move will do. Without `passing`, the Pass button shows only when it is needed."""

    def judge(answer: Answer) -> Reply:
        card = answer if isinstance(answer, Card) else None
        reply = reason(view, card)
        return after_move(card, reply) if reply.right else reply

    return Step(
        stage=stage,
        judge=judge,
        solve=lambda: next(iter(view.legal_cards), PASS),
        hint=sentences(what_fits(view), "" if view.legal_cards else _OR_PASS),
        buttons=(_PASS_BUTTON,) if passing or not view.legal_cards else (),
    )


def after_playing(view: View, card: Card) -> View:
    sizes = (len(view.hand) - 1, *view.hand_sizes[1:])
    return replace(
        view, hand=view.hand.without(card), layout=view.layout.add(card), hand_sizes=sizes
    )


@dataclass(frozen=True, kw_only=True)
class PlayOrPass(OnTable):
    """Play any card that fits, or pass if none does."""

    def first_step(self) -> Step:
        return turn(self.view, self.stage(), self._after_move)

    def _after_move(self, card: Card | None, reply: Reply) -> Reply:
        stage = self.stage(after_playing(self.view, card) if card else self.view)
        return replace(reply, stage=stage, moves=((Move(YOU, card), stage),))


@dataclass(frozen=True, kw_only=True)
class PlayCard(PlayOrPass):
    """Play any card that fits. One must."""

    def first_step(self) -> Step:
        if not self.view.legal_cards:
            raise FanTanError(
                f"No card in the hand fits. Add one of {self.view.next_cards}, or use PlayOrPass."
            )
        return replace(super().first_step(), buttons=())


@dataclass(frozen=True, kw_only=True)
class PickAll(OnTable):
    """Tap every card that fits, then say that there are no more.

    Each tap is judged at once and none is taken back, so a double tap does no harm.
    """

    def first_step(self) -> Step:
        return self._step(NO_CARDS)

    def _step(self, found: Cards) -> Step:
        view = self.view
        left = [card for card in view.legal_cards if card not in found]

        def judge(answer: Answer) -> Reply:
            if not isinstance(answer, Card):
                return self._finished(found, left)
            reply = reason(view, answer)
            if not reply.right:
                return reply
            now_found = Cards(dict.fromkeys([*found, answer]))
            prompt = say("Any more? If not, tap “{label}”.", label=_NO_MORE_BUTTON.label)
            return replace(reply, then=replace(self._step(now_found), prompt=prompt))

        return Step(
            stage=replace(self.stage(), found=found),
            judge=judge,
            solve=lambda: left[0] if left else NO_MORE,
            hint=what_fits(view),
            buttons=(_NO_MORE_BUTTON,),
            gathers=True,
        )

    @staticmethod
    def _finished(found: Cards, left: list[Card]) -> Reply:
        if left:
            more = (_MISSED_MORE if found else _MISSED)(count=len(left))
            return Reply(False, sentences(more, _LOOK_AT(suits=left[0].suit.word)))
        if not found:
            return Reply(True, say("None of your cards fits."))
        praise = Wording("You found it: {cards}.", "You found them all: {cards}.")
        return Reply(True, praise(cards=listing(found), count=len(found)))
