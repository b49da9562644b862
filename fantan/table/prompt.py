"""What the owl says at a table, as it stands."""

from fantan.locale.message import NOTHING, Message, Wording, say
from fantan.locale.phrases import sentences
from fantan.table import talk, words
from fantan.table.cast import Deed
from fantan.table.coaching import debrief_of
from fantan.table.setup import numbered_name
from fantan.table.table import Table
from fantan.table.talk import Talk

_YOUR_TURN = Deed(Wording("Your turn"), Wording("Your turn, {name}"))


def said_at(table: Table) -> Talk:
    game, turn = table.game, table.turn
    if turn.fault:
        return talk.bot_fault(table.names[game.turn], turn.fault)
    if table.sitting.is_left_to_bots and not game.is_over:
        return _watching(table)
    if turn.reply:
        return turn.reply
    if game.is_over:
        return _ending(table)
    if table.sitting.waits_for_bot:
        return Talk(NOTHING)
    if table.is_covered:
        return _hand_over(table)
    if turn.tip and table.has_coach:
        return talk.tip_talk(turn.tip)
    title = _YOUR_TURN(table.names[table.seat])
    news = sentences(_news(table), words.playing_for_text(game, table.seat))
    return talk.your_turn(table.view, title, news, table.options.show_playable)


def _news(table: Table) -> Message:
    return sentences(table.turn.news, words.just_won_text(table.sitting))


def _watching(table: Table) -> Talk:
    game = table.game
    seat = max(table.sitting.setup.people, key=game.view().out.index)
    text = sentences(
        words.place_text(game, seat, table.names),
        table.turn.news if table.turn.was_caught else "",
        say("Watch the others finish, or skip to the end."),
    )
    return Talk(text, "good" if game.winner == seat else "plain")


def _ending(table: Table) -> Talk:
    """Among several people, each hears about their own play in the review."""
    setup = table.sitting.setup
    has_debrief = table.has_coach_afterwards and not table.is_shared
    text = sentences(
        words.result_text(table.sitting),
        debrief_of(table, table.seat) if has_debrief else "",
        words.newcomer_text(setup, table.next_setup),
    )
    tone: talk.Tone = "good" if table.game.winner in setup.people else "plain"
    return Talk(text, tone, words.result_title(table.sitting))


def _hand_over(table: Table) -> Talk:
    seat = table.game.turn
    # Typed names do not outlast a reload, but the numbers of the set-up panel do.
    is_numbered = table.names[seat] == numbered_name(seat)
    number = "" if is_numbered else say("That is player {number}.", number=seat + 1)
    text = sentences(_news(table), number, say("Everyone else, look away."))
    return Talk(text, title=say("{name} is next", name=table.names[seat]))
