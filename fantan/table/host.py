"""Runs a sitting: whose cards are showing, what a tap does, and what the coach says to it."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import lru_cache

from fantan.coach.advice import advise
from fantan.coach.explain import explain
from fantan.coach.grade import Grade, grade
from fantan.coach.hint import Hint, hint
from fantan.coach.ideas import Idea, Ideas, as_ideas
from fantan.coach.reading import Reading, read_table
from fantan.coach.review import Review, review
from fantan.coach.tips import TIPS, Tip, new_tip
from fantan.coach.why.imagined import Imagined, imagine
from fantan.engine.cards import Card
from fantan.engine.errors import FanTanError
from fantan.engine.view import View
from fantan.locale.message import NOTHING, Message, Wording, say
from fantan.locale.phrases import sentences
from fantan.progress.table_options import Options
from fantan.table import talk, words
from fantan.table.cast import Deed
from fantan.table.own_bots import BotFault
from fantan.table.setup import numbered_name
from fantan.table.sitting import Sitting
from fantan.table.talk import Talk

_YOUR_TURN = Deed(Wording("Your turn"), Wording("Your turn, {name}"))


@dataclass(frozen=True)
class Doubt:
    """A move that the tutor holds up until its player has had a second chance."""

    card: Card | None
    text: Message
    grade: Grade | None = None  # None for holding back


class Host:
    def __init__(
        self,
        sitting: Sitting,
        options: Options,
        ideas: Ideas = None,
        seen_tips: Collection[str] = (),
        allows_undo: bool = True,
        is_unaided: bool = False,
    ) -> None:
        self.is_unaided = is_unaided  # the coach keeps quiet until the review, whatever the options
        self.options, self.ideas = options, as_ideas(ideas)
        self.seen_tips, self.allows_undo = set(seen_tips), allows_undo
        self.is_reading = False  # whether "Who has what?" is on
        self.ended: Sitting | None = None  # a fresh hand's first ending, until it has been told
        self.open(sitting)

    def open(self, sitting: Sitting, news: str = "") -> None:
        """Takes up a new hand, or this one at another turn."""
        self.seat = sitting.setup.people[0]  # the table is seen from here
        self._reviews: dict[int, Review] = {}  # by seat
        self._go_to(sitting)
        has_begun = len(sitting.game.history) > sitting.first_turn
        self.talk = Talk(NOTHING if has_begun else words.dealing_text(sitting))
        self._news = news or ("" if has_begun else words.dealer_text(sitting))
        self._greet()

    def _go_to(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.is_covered = len(sitting.setup.people) > 1  # no hand shows until its owner asks
        self.doubt: Doubt | None = None
        self.fault: Message | None = None  # why the bot on turn has not moved
        self.hint: Hint | None = None  # once its card has been shown
        self.is_nudged = False
        self._doubted: list[Card | None] = []
        self._tip: Tip | None = None
        self._is_caught = False  # on the last move: news that no tip may talk over

    @property
    def view(self) -> View:
        return self.sitting.game.view(self.seat)

    @property
    def has_coach(self) -> bool:
        return self.options.coach and not self.is_unaided

    @property
    def has_coach_in_review(self) -> bool:
        return self.options.coach or self.is_unaided

    @property
    def is_on_turn(self) -> bool:
        """Whether the person who is looking can move."""
        game = self.sitting.game
        return game.turn == self.seat and not (game.is_over or self.is_covered or self.doubt)

    @property
    def can_undo(self) -> bool:
        has_moved = self.sitting.last_own_turn is not None
        return self.allows_undo and has_moved and not self.sitting.game.is_over

    @property
    def can_retry(self) -> bool:
        return self.allows_undo and not self.sitting.is_followed

    @property
    def verdicts(self) -> dict[int, Talk]:
        """On each choice so far, by turn. People who share a device get none: they name cards."""
        if not self.has_coach or len(self.sitting.setup.people) > 1:
            return {}
        opponents, names = self._opponents(self.seat), self._names
        games, first = self.sitting.games, self.sitting.first_turn
        moves = zip(games[first:], self.sitting.game.history[first:], strict=False)
        return {
            turn: _verdict(game.view(), move.card, opponents, self.ideas, names)
            for turn, (game, move) in enumerate(moves, first)
            if move.seat == self.seat and move.card and len(game.legal_cards) > 1
        }

    # Moves

    def play(self, card: Card | None) -> None:
        """A tap on a card, or with None on Pass. The bots answer in `let_bots_play`."""
        if self.doubt:  # reaching for another card is a change of mind
            self.think_again()
            return
        if self.fault:
            return
        if self.is_covered:
            raise FanTanError(say("Show your cards first."))
        why = explain(self.view, card, names=self._names)
        if not why.legal:
            self.talk = talk.refusal(why)
            return
        graded = self._grade(card) if card and self.has_coach else None
        doubt = None
        if graded and graded.idea and graded.label in ("mistake", "blunder"):
            doubt = Doubt(card, graded.nudge, graded)
        elif card is None and self.view.legal_cards:
            doubt = Doubt(None, why.text)
        if doubt and self.has_coach and self.options.tutor and card not in self._doubted:
            self._doubted.append(card)
            self.sitting = self.sitting.with_second_try(card)
            self.doubt, self.talk = doubt, talk.doubt(card, doubt.text)
        else:
            self._move(card, graded, why.text)

    def _move(self, card: Card | None, graded: Grade | None, said: Message) -> None:
        before = self.sitting.game
        self._go_to(self._noting_end(self.sitting.move(card)))
        caught = words.caught_text(before, self.sitting.game, self._names)
        self._is_caught = bool(caught)
        if self.is_covered:  # others may be watching, and a reason names this player's cards
            self.talk = Talk(words.move_text(before, self.sitting.game, self._names))
            self._news = caught
        else:
            self.talk = Talk(caught or said)
            if graded and graded.label != "forced":
                self.talk = talk.verdict(graded)
            self._news = sentences(caught, talk.recap(graded))
        self._greet()

    def let_bots_play(self) -> None:
        try:
            while self.sitting.waits_for_bot:
                self.sitting = self._noting_end(self.sitting.after_a_bot())
        except BotFault as fault:
            self.fault = fault.text
        self._greet()

    @property
    def has_bots_to_play(self) -> bool:
        return self.sitting.waits_for_bot and not self.fault

    def ask_again(self) -> None:
        self.fault = None

    def let_stand_in_play(self) -> None:
        if self.fault:
            self.sitting, self.fault = self._noting_end(self.sitting.after_stand_in()), None
            self._greet()

    def _noting_end(self, later: Sitting) -> Sitting:
        if later.is_fresh and later.result and not self.sitting.result:
            self.ended = later
        return later

    def show_cards(self) -> None:
        if self.is_covered and self.sitting.game.turn in self.sitting.setup.people:
            self.seat, self.is_covered = self.sitting.game.turn, False
            self._greet()

    def undo(self) -> None:
        turn = self.sitting.last_own_turn
        if self.can_undo and turn is not None:
            undone = words.undone_text(self.sitting.game.history[turn], self._names)
            self.open(self.sitting.back_to(turn), undone)

    def change_options(self, options: Options) -> None:
        self.is_reading &= options.look == self.options.look  # the clues need the spread
        self.options = options
        self.doubt, self.hint, self.is_nudged = None, None, False
        self._greet()

    def _greet(self) -> None:
        """Speaks, if a person is next or the hand is over. While bots play, the last words stay."""
        game, setup, names = self.sitting.game, self.sitting.setup, self._names
        if game.is_over:
            tone: talk.Tone = "good" if game.winner in setup.people else "plain"
            self.talk = Talk(words.result_text(self.sitting), tone, words.result_title(game, setup))
        elif self.sitting.waits_for_bot:
            return
        elif self.is_covered:
            # Typed names do not outlast a reload, but the numbers of the set-up panel do.
            is_numbered = names[game.turn] == numbered_name(game.turn)
            number = "" if is_numbered else say("That is player {number}.", number=game.turn + 1)
            text = sentences(self._news, number, say("Everyone else, look away."))
            self.talk = Talk(text, title=say("{name} is next", name=names[game.turn]))
        elif self.has_coach and not self._is_caught and (tip := self._new_tip()):
            self.talk = talk.tip_talk(tip)
        else:
            title = _YOUR_TURN(names[self.seat])
            self.talk = talk.your_turn(self.view, title, self._news, self.options.show_playable)

    def _new_tip(self) -> Tip | None:
        untaught = {tip.key for tip in TIPS if tip.idea not in self.ideas}
        self._tip = self._tip or new_tip(self.view, self.seen_tips | untaught)
        if self._tip:
            self.seen_tips.add(self._tip.key)
        return self._tip

    # The tutor

    def think_again(self) -> None:
        if self.doubt:
            self.talk, self.doubt = talk.second_look(self.doubt.text), None

    def show_me(self) -> None:
        if self.doubt:
            self.doubt, self.is_nudged = None, True
            self.ask_for_hint()

    def keep_it(self) -> None:
        if self.doubt:
            self._move(self.doubt.card, self.doubt.grade, self.doubt.text)

    # The coach. Every call gets the same opponents and ideas, so that they all agree.

    def ask_for_hint(self) -> None:
        """First the idea, and then the card."""
        if self.is_on_turn and self.has_coach:
            advice = self._advice()
            self.hint = advice if self.is_nudged else None
            self.talk = talk.answer(advice) if self.is_nudged else talk.nudge(advice)
            self.sitting, self.is_nudged = self.sitting.with_help(), True

    @property
    def has_why(self) -> bool:
        """Whether the hint has shown its card, and there is another to set it against."""
        return self.hint is not None and len(self.hint.options) > 1 and self.is_on_turn

    def why_now(self) -> Imagined:
        """Against the card that the tutor last held up, if it did."""
        return self._imagine(self.view, next(filter(None, reversed(self._doubted)), None))

    def why_then(self, seat: int, turn: int) -> Imagined | None:
        """For a choice in the review. The deal is imagined from what was known at the time."""
        choice = next((each for each in self.review(seat).choices if each.turn == turn), None)
        if choice is None or not self.has_coach_in_review:
            return None
        return self._imagine(choice.view, choice.grade.card)

    def think_ahead(self) -> None:
        """Fills the evaluator's cache while the player looks, so that the next tap is quick."""
        if self.is_on_turn and self.has_coach and len(self.view.legal_cards) > 1:
            self._advice()

    def readings(self) -> tuple[Reading, ...] | None:
        if not (self.is_reading and self.is_on_turn and self.has_coach):
            return None
        return read_table(self.view, self._opponents(self.seat), names=self._names)

    def review(self, seat: int) -> Review:
        game = self.sitting.game
        if not game.is_over or seat not in self.sitting.setup.people:
            raise FanTanError(say("A review is for a person whose hand is over."))
        if seat not in self._reviews:
            opponents = self._opponents(seat)
            whole = review(game, seat, opponents, ideas=self.ideas, names=self._names)
            self._reviews[seat] = _since(self.sitting.first_turn, whole)
        return self._reviews[seat]

    def _advice(self) -> Hint:
        return hint(self.view, self._opponents(self.seat), ideas=self.ideas, names=self._names)

    def _grade(self, card: Card) -> Grade:
        opponents = self._opponents(self.seat)
        return grade(self.view, card, opponents, ideas=self.ideas, names=self._names)

    def _imagine(self, view: View, card: Card | None) -> Imagined:
        return imagine(advise(view, self._opponents(view.seat), self.ideas), card, self._names)

    def _opponents(self, seat: int) -> tuple[str, ...]:
        return self.sitting.setup.opponents_of(seat)

    @property
    def _names(self) -> tuple[str, ...]:
        return self.sitting.setup.names


def _since(first: int, whole: Review) -> Review:
    return replace(
        whole,
        moments=tuple(moment for moment in whole.moments if moment.turn >= first),
        choices=tuple(choice for choice in whole.choices if choice.turn >= first),
        held_back={turn: text for turn, text in whole.held_back.items() if turn >= first},
    )


@lru_cache(maxsize=64)  # the whole log is drawn with every state
def _verdict(
    view: View,
    card: Card,
    opponents: tuple[str, ...],
    ideas: frozenset[Idea],
    names: tuple[str, ...],
) -> Talk:
    return talk.verdict(grade(view, card, opponents, ideas=ideas, names=names))
