"""What the table asks the coach. Every question has the same opponents and ideas, so all agree."""

from dataclasses import replace
from functools import lru_cache

from fantan.coach.advice import advise
from fantan.coach.debrief import debrief
from fantan.coach.grade import Grade, grade
from fantan.coach.hint import Hint, hint
from fantan.coach.ideas import Idea
from fantan.coach.reading import Reading, read_table
from fantan.coach.review import Choice, Review, review
from fantan.coach.why.imagined import Imagined, imagine
from fantan.engine.cards import Card
from fantan.engine.view import View
from fantan.locale.message import NOTHING, Message
from fantan.locale.phrases import sentences
from fantan.strategy.aims import Aim
from fantan.table.made_up import known_chips
from fantan.table.table import Table

_Ideas = frozenset[Idea]
_Names = tuple[str, ...]


def hint_now(table: Table) -> Hint:
    return hint(table.view, _opponents(table, table.seat), ideas=table.ideas, names=table.names)


def grade_of(table: Table, view: View, card: Card) -> Grade:
    graded = _grade(view, card, _opponents(table, view.seat), table.ideas, table.names)
    return in_voice(table, graded)


def in_voice(table: Table, graded: Grade) -> Grade:
    brief = replace(graded, text=graded.brief, nudge=graded.brief_nudge)
    return brief if table.is_brief else graded


def debrief_of(table: Table, seat: int) -> Message:
    """One thing done well and one to try, from the choices that were the learner's own."""
    sitting = table.sitting
    if sitting.is_practice:
        return NOTHING
    own = ((sitting.games[turn].view(), card) for turn, card in sitting.own_choices(seat).items())
    choices = [(view, grade_of(table, view, card)) for view, card in own]
    said = debrief(table.game, seat, choices, table.names, sitting.made_up_cards)
    return sentences(said.praise, said.tip)


def grades_so_far(table: Table) -> dict[int, Grade]:
    """By turn. People who share a device get none, since a grade names cards."""
    if not table.has_coach or table.is_shared:
        return {}
    first = table.sitting.first_turn
    moves = zip(table.sitting.games[first:], table.game.history[first:], strict=False)
    return {
        turn: grade_of(table, game.view(), move.card)
        for turn, (game, move) in enumerate(moves, first)
        if move.seat == table.seat and move.card and len(game.legal_cards) > 1
    }


def clues(table: Table) -> tuple[Reading, ...]:
    return read_table(table.view, _opponents(table, table.seat), names=table.names)


def review_of(table: Table, seat: int) -> Review:
    """It counts help as My play does. Of the help in a practice, nothing is kept."""
    sitting = table.sitting
    whole = _review(
        table.game,
        seat,
        _opponents(table, seat),
        ideas=table.ideas,
        names=table.names,
        helped=frozenset() if sitting.is_practice else sitting.helped,
        first_tries=() if sitting.is_practice else tuple(sitting.first_tries.items()),
        first_turn=sitting.first_turn,
    )
    if not (sitting.has_made_up_cards and whole.aim is Aim.CHIPS and sitting.settling):
        return whole
    # The chips are settled at the win, after which the hand may go on for places.
    before, settled = sitting.settling
    known, turn = known_chips(before, settled, seat), len(settled.history)
    moments = (at._replace(worth=known) if at.turn >= turn else at for at in whole.moments)
    return replace(whole, moments=tuple(moments))


def choice_in_review(table: Table) -> Choice | None:
    """The one that the review has stepped to."""
    if not (at := table.review) or at.turn is None:
        return None
    return review_of(table, at.seat).choice_at(at.turn)


def imagined(table: Table, view: View, card: Card | None) -> Imagined:
    """For Show me why: a deal that sets `card` against the coach's, from what was known then."""
    return imagine(advise(view, _opponents(table, view.seat), table.ideas), card, table.names)


def think_ahead(table: Table) -> None:
    """Fills the evaluator's cache while the player looks, so that a hint or the end is quick."""
    if table.is_on_turn and table.has_coach_afterwards and len(table.view.legal_cards) > 1:
        hint_now(table)


def _opponents(table: Table, seat: int) -> _Names:
    return table.sitting.setup.opponents_of(seat)


# Every state draws the whole log, or the review, again.
_review = lru_cache(maxsize=8)(review)


@lru_cache(maxsize=64)
def _grade(view: View, card: Card, opponents: _Names, ideas: _Ideas, names: _Names) -> Grade:
    return grade(view, card, opponents, ideas=ideas, names=names)
