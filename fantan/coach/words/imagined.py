"""What is said over an imagined deal."""

from fantan.coach.advice import Advice
from fantan.coach.lines import Event, Line, Moment, Odds
from fantan.coach.reasons import Because
from fantan.coach.words.phrases import Names, about_chips, counted, name_of
from fantan.engine.cards import Card
from fantan.engine.view import Move
from fantan.locale.message import Message, say
from fantan.locale.phrases import listing, sentences

NOT_FOUND = say("I could not find one deal that shows this well. It only shows over many deals.")

_EVENTS = {
    Event.OPENS: "You play {card}, and keep {kept}. Now {name} can play {about}.",
    Event.STARTS: "You play {card}, and keep {kept}. That opens nothing for the others.",
    Event.BLOCKED: "{name} has to pass, with {about} stuck behind your {kept}.",
    Event.WAITS: "{name} plays {played}, but still has {about} stuck behind your {kept}.",
    Event.LET_OUT: "{name} gets rid of {about}. Your {card} opened the way.",
    Event.AT_LAST: "Now you play {kept}, {later} later.",
    Event.FREED: "{name} plays {played}, the last card that your {about} needed from the others.",
    Event.STUCK: "You have to pass. Your {about} must wait for {missing}, and {name} has it.",
}


def deal_text(line: Line, why: Because | None, names: Names) -> Message:
    rival = why and why.rival
    if not (rival and rival.waits):
        return say("Imagine that the cards lie like this. The letters show who has each one.")
    held = [card for card in rival.cards if card in line.games[0].hands[rival.seat]]
    text = "Imagine that {name} has {cards}. The letters show who has each card."
    return say(text, name=name_of(rival.seat, names), cards=listing(held))


def captions(line: Line, advice: Advice, names: Names) -> dict[int, Message]:
    said = {moment.turn: _moment_text(line, moment, names) for moment in line.moments}
    last = len(line.games) - 1
    chips = _chips_text(line) if advice.counts_chips else ""
    return said | {last: sentences(said.get(last, ""), _ending_text(line, names), chips)}


def move_text(move: Move, learner: int, names: Names) -> Message:
    if move.seat == learner:
        return say("You play {card}." if move.card else "You have to pass.", card=move.card)
    text = "{name} plays {card}." if move.card else "{name} has to pass."
    return say(text, name=name_of(move.seat, names), card=move.card)


def _moment_text(line: Line, moment: Moment, names: Names) -> Message:
    game = line.games[moment.turn]
    return say(
        _EVENTS[moment.event],
        name=name_of(moment.seat, names),
        card=line.card,
        kept=line.kept,
        about=moment.about,
        played=game.history[-1].card,
        later=counted(sum(move.seat == line.seat for move in game.history) - 1, "turn"),
        missing=listing(game.layout.missing_before(moment.about)[:1]),
    )


def _ending_text(line: Line, names: Names) -> Message:
    winner, left, is_over = line.end.winner, line.end.hands[line.seat], line.games[-1].is_over
    assert winner is not None
    if winner == line.seat and is_over:
        return say("That was your last card, so you win!")
    if winner == line.seat:
        return say("You need no more help, and nobody can catch you. You will win!")
    if not left:
        text = "{name} is the winner, because you held back."
    elif is_over:
        text = "{name} wins, and you are left with {left}."
    else:
        text = "{name} needs no more help and will win. You will be left with {left}."
    cards = listing(left) if len(left) <= 3 else counted(len(left), "card")
    return say(text, name=name_of(winner, names), left=cards)


def _chips_text(line: Line) -> Message:
    chips = line.end.net_chips[line.seat]
    passes = line.end.history.count(Move(line.seat, None))
    if chips >= 0:
        text = "In all, you gain {chips} this way."
    elif passes and line.end.rules.pass_cost:
        text = "You pass {times}. In all, this way costs you {chips}."
    else:
        text = "In all, this way costs you {chips}."
    times = {1: "once", 2: "twice"}.get(passes) or counted(passes, "time")
    return say(text, chips=counted(abs(chips), "chip"), times=times)


def odds_text(advice: Advice, other: Card, odds: Odds, *, is_tie: bool) -> Message:
    better, worse = odds.better, odds.worse
    if not round(100 * better) and not round(100 * worse):
        text = "In nearly every deal, {card} and {other} do as well as each other."
    elif odds.in_chips:
        text = (
            "In {better} out of 100, {card} leaves you with more chips than {other}. "
            "In {worse}, it leaves you with fewer."
        )
    elif is_tie:
        text = "In {better} out of 100, only {card} wins. In {worse}, only {other} wins."
    else:
        text = (
            "In {better} out of 100, {card} wins and {other} loses. "
            "In {worse}, it is the other way round."
        )
    if is_tie:
        overall = "So there is little to choose between them."
    else:
        overall = "On average, {card} is worth {chips} more." if advice.counts_chips else ""
    chips = about_chips(advice.chips_behind(other))
    blanks = {"card": advice.card, "other": other, "better": _deals(better), "worse": _deals(worse)}
    return sentences(say(text, **blanks), say(overall, **blanks, chips=chips))


def _deals(share: float) -> str:
    count = round(100 * share)
    return f"about {count} deals" if count > 1 else "about 1 deal" if count else "less than 1 deal"
