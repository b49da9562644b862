"""What happens during a hand: a person's move, the tutor's doubts, hints, and the bots' answers."""

from dataclasses import replace

from fantan.coach.explain import explain
from fantan.coach.grade import Grade
from fantan.coach.tips import TIPS, new_tip
from fantan.engine.cards import Card
from fantan.locale.message import Message, say
from fantan.locale.phrases import sentences
from fantan.progress.table_options import Options
from fantan.table import coaching, talk, words
from fantan.table.own_bots import BotFault
from fantan.table.sitting import Sitting
from fantan.table.table import Doubt, Table, Turn
from fantan.table.talk import Talk


def take_up(table: Table, sitting: Sitting, news: str = "") -> Table:
    """Shows another hand, or this one at another turn."""
    turn = Turn(news=news)
    if len(sitting.game.history) == sitting.first_turn:
        dealing = Talk(words.dealing_text(sitting))
        turn = Turn(news=news or words.dealer_text(sitting), reply=dealing)
    return _ready(replace(table, sitting=sitting, seat=sitting.setup.people[0], turn=turn))


def _ready(table: Table) -> Table:
    """Makes way for the prompt, and perhaps a new tip. While bots play, the last reply stays."""
    if table.sitting.waits_for_bot:
        return table
    table = table.with_turn(reply=None)
    wants_tips = table.is_on_turn and table.has_coach and not table.is_brief
    has_news = table.turn.was_caught or table.game.is_settled
    if table.turn.tip or has_news or not wants_tips:
        return table
    untaught = {tip.key for tip in TIPS if tip.idea not in table.ideas}
    if tip := new_tip(table.view, table.seen_tips | untaught):
        return replace(table.with_turn(tip=tip), seen_tips=table.seen_tips | {tip.key})
    return table


def play(table: Table, card: Card | None) -> Table:
    """A tap on a card, or with None on Pass. The bots answer in `let_bots_play`."""
    if table.turn.doubt:  # reaching for another card is a change of mind
        return think_again(table, table.turn.doubt)
    why = explain(table.view, card, names=table.names)
    if not why.legal:
        return table.with_turn(reply=talk.refusal(why))
    graded = coaching.grade_of(table, table.view, card) if card and table.has_coach else None
    if table.has_coach and table.options.tutor and card not in table.turn.doubted:
        if graded and graded.idea and graded.label in ("mistake", "blunder"):
            return _hold_up(table, Doubt(card, graded.nudge, graded))
        if card is None and table.view.legal_cards:
            return _hold_up(table, Doubt(None, why.text))
    return _move(table, card, graded, why.text)


def _move(table: Table, card: Card | None, graded: Grade | None, why: Message) -> Table:
    sitting = table.sitting.move(card)
    caught = words.caught_text(table.game, sitting.game, table.names)
    if table.is_shared:  # others may be watching, and a reason names this player's cards
        reply, news = Talk(words.move_text(table.game, sitting.game, table.names)), caught
    else:
        reply = talk.verdict(graded) if graded and graded.label != "forced" else Talk(caught or why)
        news = sentences(caught, talk.recap(graded, has_figures=not table.is_brief))
    turn = Turn(news=news, was_caught=bool(caught), reply=reply)
    return _ready(replace(table, sitting=sitting, turn=turn))


def undo(table: Table) -> Table:
    turn = table.turn_to_undo
    assert turn is not None  # or Undo is not offered
    undone = words.undone_text(table.game.history[turn], table.names)
    return take_up(table, table.sitting.back_to(turn), undone)


def show_cards(table: Table) -> Table:
    return _ready(replace(table.with_turn(has_shown_cards=True), seat=table.game.turn))


def after_new_options(table: Table, old: Options) -> Table:
    """The turn begins afresh, since the coach may now say something else, or nothing."""
    shows_clues = table.shows_clues and table.options.look == old.look  # they need the spread
    table = table.with_turn(doubt=None, hint=None, is_nudged=False)
    return _ready(replace(table, shows_clues=shows_clues))


def after_new_voice(table: Table) -> Table:
    """A hint that is on show is given again. Anything else that was said in the old voice goes."""
    had_hint = table.turn.hint and table.is_on_turn
    table = replace(table.with_turn(doubt=None, tip=None), shows_clues=False)
    return hint(table.with_turn(is_nudged=True)) if had_hint else _ready(table)


# The bots


def let_bots_play(table: Table) -> Table:
    """One at a time, so that if a student's bot fails, the moves before it stand."""
    try:
        while table.plays_itself:
            table = replace(table, sitting=_after_an_untapped_move(table))
    except BotFault as fault:
        return _stopped_by(fault, table)
    return _ready(table)


def _after_an_untapped_move(table: Table) -> Sitting:
    sitting, cards = table.sitting, table.game.legal_cards
    if not sitting.waits_for_bot:
        return sitting.move(next(iter(cards), None))
    if cards and table.has_given_up_on(table.game.turn):
        return sitting.after_stand_in()
    return sitting.after_a_bot(table.time_limit)


def _stopped_by(fault: BotFault, table: Table) -> Table:
    seat, farewell = table.game.turn, ""
    if fault.was_slow:
        table = replace(table, slow_turns=(*table.slow_turns, table.sitting.setup.seats[seat]))
    if table.has_given_up_on(seat):
        farewell = say("It has been too slow too often, so a stand-in will take its turns.")
    return table.with_turn(fault=sentences(fault.text, farewell))


def let_stand_in_play(table: Table) -> Table:
    return _ready(replace(table.with_turn(fault=None), sitting=table.sitting.after_stand_in()))


# The tutor and hints


def _hold_up(table: Table, doubt: Doubt) -> Table:
    table = replace(table, sitting=table.sitting.with_second_try(doubt.card))
    doubted = *table.turn.doubted, doubt.card
    return table.with_turn(doubt=doubt, doubted=doubted, reply=talk.doubt(doubt.card, doubt.text))


def think_again(table: Table, doubt: Doubt) -> Table:
    return table.with_turn(doubt=None, reply=talk.second_look(doubt.text))


def keep_it(table: Table, doubt: Doubt) -> Table:
    return _move(table, doubt.card, doubt.grade, doubt.text)


def hint(table: Table) -> Table:
    """First the idea, and then the card. A beginner gets the card at once."""
    advice = coaching.hint_now(table)
    table = replace(table, sitting=table.sitting.with_help())
    if table.is_brief:
        advice = replace(advice, text=advice.brief, idea=None)
    if table.turn.is_nudged or table.is_brief:
        return table.with_turn(hint=advice, reply=talk.answer(advice))
    return table.with_turn(is_nudged=True, reply=talk.nudge(advice))
