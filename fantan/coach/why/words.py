"""What is said over an imagined deal."""

from collections.abc import Callable

from fantan.coach.advice import Advice
from fantan.coach.reasons.pair import Because
from fantan.coach.units.units import UNITS, gap_text
from fantan.coach.units.win import WIN
from fantan.coach.why.lines import Event, Highlight, Line, Odds
from fantan.coach.words.claim import Claim
from fantan.coach.words.phrases import Names, name_of
from fantan.engine.cards import Card
from fantan.engine.naming import card_count, chip_count, pip_count, place_name
from fantan.engine.view import Move
from fantan.locale.message import NOTHING, Message, Wording, say
from fantan.locale.phrases import Spelled, listing, sentences
from fantan.strategy.aims import Aim

NOT_FOUND = say("I could not find one deal that shows this well. It only shows over many deals.")

_EVENTS = {
    Event.OPENS: Claim(
        "You play {card}, and keep {kept}. Now {name} can play {about}.",
        true_if=lambda facts, card, kept, name, about: (
            facts.move == (facts.you, card)
            and kept in facts.hand
            and about in facts.previous.lets_in(card) & facts.hand_of(name)
        ),
    ),
    Event.STARTS: Claim(
        "You play {card}, and keep {kept}. That opens nothing for the others.",
        true_if=lambda facts, card, kept: (
            facts.move == (facts.you, card)
            and kept in facts.hand
            and not facts.previous.lets_in(card)
        ),
    ),
    Event.BLOCKED: Claim(
        "{name} has to pass, with {about} stuck behind your {kept}.",
        true_if=lambda facts, name, about, kept: (
            facts.move == (name, None) and facts.is_behind_yours(name, about, kept)
        ),
    ),
    Event.WAITS: Claim(
        "{name} plays {played}, but still has {about} stuck behind your {kept}.",
        true_if=lambda facts, name, played, about, kept: (
            facts.move == (name, played) and facts.is_behind_yours(name, about, kept)
        ),
    ),
    Event.LET_OUT: Claim(
        "{name} gets rid of {about}. Your {card} opened the way.",
        true_if=lambda facts, name, about, card: (
            facts.move == (name, about)
            and card == facts.your_moves[0]
            and facts.start.is_behind_yours(name, about, card)
        ),
    ),
    Event.AT_LAST: Claim(
        "Now you play {kept}, one turn later.",
        "Now you play {kept}, {count} turns later.",
        true_if=lambda facts, kept, count: (
            facts.move == (facts.you, kept) and count == len(facts.your_moves) - 1
        ),
    ),
    Event.FREED: Claim(
        "{name} plays {played}, the last card that your {about} needed from the others.",
        true_if=lambda facts, name, played, about: (
            facts.move == (name, played) and facts.previous.is_stuck(about, {played})
        ),
    ),
    Event.STUCK: Claim(
        "You have to pass. Your {about} must wait for {missing}, and {name} has it.",
        true_if=lambda facts, about, missing, name: (
            facts.move == (facts.you, None)
            and not facts.previous.legal
            and about in facts.hand
            and set(missing) <= facts.help_for(about) & facts.hand_of(name)
        ),
    ),
}


def deal_text(line: Line, why: Because | None, names: Names) -> Message:
    rival = why and why.rival
    if not (rival and rival.waits):
        return Claim(
            "Imagine that the cards lie like this. The letters show who has each one.",
            true_if=lambda facts: facts.move is None,
        )()
    held = [card for card in rival.cards if card in line.games[0].hands[rival.seat]]
    text = Claim(
        "Imagine that {name} has {cards}. The letters show who has each card.",
        true_if=lambda facts, name, cards: set(cards) <= facts.hand_of(name),
    )
    return text(name=name_of(rival.seat, names), cards=listing(held))


def captions(line: Line, advice: Advice, names: Names) -> dict[int, Message]:
    said = {
        highlight.turn: _highlight_text(line, highlight, names) for highlight in line.highlights
    }
    last = len(line.games) - 1
    return said | {last: sentences(said.get(last, ""), _ENDINGS[advice.aim](line, names))}


def move_text(move: Move, learner: int, names: Names) -> Message:
    if move.seat == learner:
        return (
            Claim("You play {card}.", true_if=lambda facts, card: facts.move == (facts.you, card))(
                card=move.card
            )
            if move.card
            else Claim(
                "You have to pass.",
                true_if=lambda facts: facts.move == (facts.you, None) and not facts.previous.legal,
            )()
        )
    name = name_of(move.seat, names)
    if move.card:
        return Claim(
            "{name} plays {card}.", true_if=lambda facts, name, card: facts.move == (name, card)
        )(name=name, card=move.card)
    return Claim("{name} has to pass.", true_if=lambda facts, name: facts.move == (name, None))(
        name=name
    )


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
        return Claim(
            "That was your last card, so you win!",
            true_if=lambda facts: not facts.hand and facts.winner == facts.you,
        )()
    if winner == line.seat:
        return Claim(
            "You need no more help, and nobody can catch you. You will win!",
            true_if=lambda facts: facts.cannot_be_caught(facts.you),
        )()
    if not left:
        text = Claim(
            "{name} is the winner, because you held back.",
            true_if=lambda facts, name: (
                name == facts.winner and facts.is_caught_and_barred and not facts.end.hand
            ),
        )
    elif is_over:
        text = Claim(
            "{name} wins, and you are left with {left}.",
            true_if=lambda facts, name, left: (
                name == facts.winner
                and facts.game.is_over
                and left in (facts.hand, len(facts.hand))
            ),
        )
    else:
        text = Claim(
            "{name} needs no more help and will win. You will be left with {left}.",
            true_if=lambda facts, name, left: (
                facts.cannot_be_caught(name) and left in (facts.end.hand, len(facts.end.hand))
            ),
        )
    cards = listing(left) if len(left) <= 3 else card_count(len(left))
    return text(name=name_of(winner, names), left=cards)


def _chips_text(line: Line) -> Message:
    chips = line.end.net_chips[line.seat]
    passes = line.end.history.count(Move(line.seat, None))
    if chips >= 0:
        return Claim(
            "In all, you gain {chips} this way.", true_if=lambda facts, chips: chips == facts.chips
        )(chips=chip_count(chips))
    cost = Claim(
        "In all, this way costs you {chips}.", true_if=lambda facts, chips: chips == -facts.chips
    )(chips=chip_count(-chips))
    if not (passes and line.end.rules.pass_cost):
        return cost
    if passes == 2:
        return sentences(Claim("You pass twice.", true_if=lambda facts: facts.passes == 2)(), cost)
    return sentences(
        Claim(
            "You pass once.",
            "You pass {count} times.",
            true_if=lambda facts, count: count == facts.passes,
        )(count=Spelled(passes)),
        cost,
    )


def _pips_text(line: Line) -> Message:
    text = Claim("That is {pips}.", true_if=lambda facts, pips: pips == facts.pips(facts.end.hand))
    return text(pips=pip_count(pips)) if (pips := line.end.pips[line.seat]) else NOTHING


def _place_text(line: Line, names: Names) -> Message:
    if line.end.hands[line.seat]:
        text = Claim(
            "Everyone else is out, so you finish in {place}.",
            true_if=lambda facts, place: (
                not any(map(facts.size, facts.others)) and place == facts.game.players
            ),
        )
    else:
        text = Claim(
            "You are out, in {place}.",
            true_if=lambda facts, place: not facts.hand and place == facts.place,
        )
    return text(place=place_name(line.end.places[line.seat]))


_ENDINGS: dict[Aim, Callable[[Line, Names], Message]] = {
    Aim.CHIPS: lambda line, names: sentences(_ending_text(line, names), _chips_text(line)),
    Aim.PIPS: lambda line, names: sentences(_ending_text(line, names), _pips_text(line)),
    Aim.PLACES: _place_text,
    Aim.WIN: _ending_text,
}


def odds_text(advice: Advice, other: Card, odds: Odds, *, is_tie: bool) -> Message:
    better, worse = odds.better, odds.worse
    if not round(100 * better) and not round(100 * worse):
        said = Wording("In nearly every deal, {card} and {other} do as well as each other.")
    elif is_tie and not odds.by_amount:
        said = Wording("In {better} out of 100, only {card} wins. In {worse}, only {other} wins.")
    else:
        said = (UNITS[advice.aim] if odds.by_amount else WIN).odds
    split = said(card=advice.card, other=other, better=_deals(better), worse=_deals(worse))
    if is_tie:
        return sentences(split, say("So there is little to choose between them."))
    text, amount = UNITS[advice.aim].verdicts.on_average, gap_text(advice, other)
    return sentences(split, text(card=advice.card, amount=amount)) if text else split


def _deals(share: float) -> Message:
    if count := round(100 * share):
        return say("about {count} deal", "about {count} deals", count=count)
    return say("less than 1 deal")
