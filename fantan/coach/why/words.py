"""What is said over an imagined deal."""

from fantan.coach.advice import Advice
from fantan.coach.reasons import Because
from fantan.coach.why.lines import Event, Highlight, Line, Odds
from fantan.coach.words.phrases import Names, about_chips, name_of
from fantan.engine.cards import Card
from fantan.engine.naming import card_count, chip_count
from fantan.engine.view import Move
from fantan.locale.message import Message, Wording, say
from fantan.locale.phrases import Spelled, listing, sentences

NOT_FOUND = say("I could not find one deal that shows this well. It only shows over many deals.")

_EVENTS = {
    Event.OPENS: Wording("You play {card}, and keep {kept}. Now {name} can play {about}."),
    Event.STARTS: Wording("You play {card}, and keep {kept}. That opens nothing for the others."),
    Event.BLOCKED: Wording("{name} has to pass, with {about} stuck behind your {kept}."),
    Event.WAITS: Wording("{name} plays {played}, but still has {about} stuck behind your {kept}."),
    Event.LET_OUT: Wording("{name} gets rid of {about}. Your {card} opened the way."),
    Event.AT_LAST: Wording(
        "Now you play {kept}, one turn later.", "Now you play {kept}, {count} turns later."
    ),
    Event.FREED: Wording(
        "{name} plays {played}, the last card that your {about} needed from the others."
    ),
    Event.STUCK: Wording(
        "You have to pass. Your {about} must wait for {missing}, and {name} has it."
    ),
}


def deal_text(line: Line, why: Because | None, names: Names) -> Message:
    rival = why and why.rival
    if not (rival and rival.waits):
        return say("Imagine that the cards lie like this. The letters show who has each one.")
    held = [card for card in rival.cards if card in line.games[0].hands[rival.seat]]
    text = Wording("Imagine that {name} has {cards}. The letters show who has each card.")
    return text(name=name_of(rival.seat, names), cards=listing(held))


def captions(line: Line, advice: Advice, names: Names) -> dict[int, Message]:
    said = {
        highlight.turn: _highlight_text(line, highlight, names) for highlight in line.highlights
    }
    last = len(line.games) - 1
    chips = _chips_text(line) if advice.counts_chips else ""
    return said | {last: sentences(said.get(last, ""), _ending_text(line, names), chips)}


def move_text(move: Move, learner: int, names: Names) -> Message:
    if move.seat == learner:
        return say("You play {card}.", card=move.card) if move.card else say("You have to pass.")
    name = name_of(move.seat, names)
    if move.card:
        return say("{name} plays {card}.", name=name, card=move.card)
    return say("{name} has to pass.", name=name)


def _highlight_text(line: Line, highlight: Highlight, names: Names) -> Message:
    game = line.games[highlight.turn]
    return _EVENTS[highlight.event](
        name=name_of(highlight.seat, names),
        card=line.card,
        kept=line.kept,
        about=highlight.about,
        played=game.history[-1].card,
        count=Spelled(sum(move.seat == line.seat for move in game.history) - 1),
        missing=listing(game.layout.missing_before(highlight.about)[:1]),
    )


def _ending_text(line: Line, names: Names) -> Message:
    winner, left, is_over = line.end.winner, line.end.hands[line.seat], line.games[-1].is_over
    assert winner is not None
    if winner == line.seat and is_over:
        return say("That was your last card, so you win!")
    if winner == line.seat:
        return say("You need no more help, and nobody can catch you. You will win!")
    if not left:
        text = Wording("{name} is the winner, because you held back.")
    elif is_over:
        text = Wording("{name} wins, and you are left with {left}.")
    else:
        text = Wording("{name} needs no more help and will win. You will be left with {left}.")
    cards = listing(left) if len(left) <= 3 else card_count(len(left))
    return text(name=name_of(winner, names), left=cards)


def _chips_text(line: Line) -> Message:
    chips = line.end.net_chips[line.seat]
    passes = line.end.history.count(Move(line.seat, None))
    if chips >= 0:
        return say("In all, you gain {chips} this way.", chips=chip_count(chips))
    cost = say("In all, this way costs you {chips}.", chips=chip_count(-chips))
    if not (passes and line.end.rules.pass_cost):
        return cost
    if passes == 2:
        return sentences(say("You pass twice."), cost)
    return sentences(say("You pass once.", "You pass {count} times.", count=Spelled(passes)), cost)


def odds_text(advice: Advice, other: Card, odds: Odds, *, is_tie: bool) -> Message:
    better, worse = odds.better, odds.worse
    if not round(100 * better) and not round(100 * worse):
        text = Wording("In nearly every deal, {card} and {other} do as well as each other.")
    elif odds.in_chips:
        text = Wording(
            "In {better} out of 100, {card} leaves you with more chips than {other}. "
            "In {worse}, it leaves you with fewer."
        )
    elif is_tie:
        text = Wording("In {better} out of 100, only {card} wins. In {worse}, only {other} wins.")
    else:
        text = Wording(
            "In {better} out of 100, {card} wins and {other} loses. "
            "In {worse}, it is the other way round."
        )
    split = text(card=advice.card, other=other, better=_deals(better), worse=_deals(worse))
    if is_tie:
        return sentences(split, say("So there is little to choose between them."))
    if not advice.counts_chips:
        return split
    text = Wording("On average, {card} is worth {chips} more.")
    return sentences(split, text(card=advice.card, chips=about_chips(advice.chips_behind(other))))


def _deals(share: float) -> Message:
    if count := round(100 * share):
        return say("about {count} deal", "about {count} deals", count=count)
    return say("less than 1 deal")
