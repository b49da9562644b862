"""What the table says about the game itself: moves, payments, results and rules."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from fantan.coach.words.phrases import counted
from fantan.engine.chips import Why
from fantan.engine.game import Game
from fantan.engine.match import Match
from fantan.engine.rules import Rules
from fantan.engine.view import Move
from fantan.locale.message import Message, say
from fantan.locale.phrases import listing, sentences
from fantan.table.setup import Setup
from fantan.table.sitting import Sitting
from fantan.table.tally import Tally

_PAID_FOR = {
    Why.ANTE: "Ante",
    Why.PASS: "Passing",
    Why.HELD_BACK: "Holding back",
    Why.HELD_A_SEVEN: "Held-back seven",
    Why.CARDS_LEFT: "Cards left",
    Why.WON: "Pot",
}


def dealer_text(sitting: Sitting) -> str:
    if sitting.is_from_position:
        return "Play goes on from this position."
    dealer = sitting.setup.names[sitting.game.dealer]
    is_first_hand = not (sitting.match and sitting.match.hands_played)
    if is_first_hand and sitting.setup.seed is not None:
        return f"{dealer} got the first jack and dealt."
    return f"{dealer} dealt this hand."


def dealing_text(sitting: Sitting) -> Message:
    if sitting.is_from_position:
        return say(dealer_text(sitting))
    game = sitting.games[0]
    card = None if game.layout else game.rules.first_card
    text = "{dealt} {someone_starts} with {card}." if card else "{dealt} {someone_starts}."
    starts = sitting.setup.does(game.turn, "start")
    return say(text, dealt=dealer_text(sitting), someone_starts=starts, card=card)


def move_text(before: Game, after: Game, names: Sequence[str]) -> Message:
    move, cost = after.history[-1], before.rules.pass_cost
    if move.card:
        text = "{name} played {card}."
    else:
        text = "{name} passed and paid {chips}." if cost else "{name} passed."
    moved = say(text, name=names[move.seat], card=move.card, chips=counted(cost, "chip"))
    return sentences(moved, caught_text(before, after, names)) if after.hold_backs else moved


def caught_text(before: Game, after: Game, names: Sequence[str]) -> Message:
    """Who was caught holding back between two moments, and what it cost them."""
    earlier, now = (
        Counter(held.seat for held in game.hold_backs if held.caught) for game in (before, after)
    )
    said = []
    for seat, name in enumerate(names):
        chips = sum(
            paid.chips
            for paid in after.payments[len(before.payments) :]
            if paid.payer == seat and paid.why in (Why.HELD_BACK, Why.HELD_A_SEVEN)
        )
        if now[seat] > earlier[seat]:
            costs = [f"paid {counted(chips, 'chip')}"] if chips else []
            costs += ["cannot win this hand"] if after.rules.hold_back_bars else []
            said.append(f"{name} {listing(['got caught holding back', *costs])}.")
        elif chips:  # the pass was fined before, but damages wait until the seven is seen
            said.append(f"{name} paid {counted(chips, 'chip')} for passing with a seven.")
    return sentences(*said)


def undone_text(move: Move, names: Sequence[str]) -> Message:
    text = "{name} took back {card}." if move.card else "{name} took back a pass."
    return say(text, name=names[move.seat], card=move.card)


def move_log(sitting: Sitting) -> list[Message]:
    names = sitting.setup.names
    return [move_text(before, after, names) for before, after in pairwise(sitting.games)]


def account(game: Game, seat: int) -> Iterator[tuple[str, int]]:
    """What a seat paid (below zero) or got, for each cause."""
    for why, cause in _PAID_FOR.items():
        for side, sign in ("payer", -1), ("payee", 1):
            due = [p.chips for p in game.payments if p.why is why and getattr(p, side) == seat]
            if due:
                yield cause, sign * sum(due)


def result_title(game: Game, setup: Setup) -> str:
    return "Nobody wins." if game.winner is None else f"{setup.does(game.winner, 'win')}!"


def match_title(match: Match, setup: Setup) -> str:
    first, *rest = match.leaders
    return "The match is a tie!" if rest else f"{setup.does(first, 'win')} the match!"


def result_text(sitting: Sitting) -> Message:
    game, names = sitting.game, sitting.setup.names
    if game.winner is None:
        how = "Everyone was caught holding back, so the pot stays on the table."
    else:
        pot = sum(paid.chips for paid in game.payments if paid.why is Why.WON)
        took = f" and took {counted(pot, 'chip')} from the pot" if pot else ""
        how = f"{names[game.winner]} went out{took}."
    before = sitting.games[-2]
    barred = [names[seat] for seat in before.view().barred if game.winner is not None]
    how = sentences(how, f"{listing(barred)} held back, and could not win." if barred else "")
    caught = caught_text(before, game, names)
    if sitting.standings and sitting.is_practice:
        return sentences(how, caught, "That was practice, so the standings do not change.")
    if sitting.total and sitting.is_practice:
        return sentences(how, caught, "That was practice, so its chips do not count.")
    if sitting.total:
        return sentences(how, caught, debt_text(sitting.total, sitting.setup))
    standing = match_text(sitting.standings, sitting.setup) if sitting.standings else ""
    return sentences(how, caught, standing)


def debt_text(total: Tally, setup: Setup) -> str:
    """Only for people. That a bot owes chips shows in the table of results."""
    debts = [
        f"{setup.does(seat, 'owe')} {counted(-total.chips[seat], 'chip')}"
        for seat in setup.people
        if total.chips[seat] < 0
    ]
    text = "{someone_owes}, but play can go on. New game gives everyone {chips} again."
    chips = counted(setup.chips, "chip")
    return say(text, someone_owes=listing(debts), chips=chips) if debts else ""


def match_text(match: Match, setup: Setup) -> str:
    leaders = [setup.names[seat] for seat in match.leaders]
    prize = "match" if match.is_over else "lead"
    if leaders[1:]:
        standing = f"{listing(leaders)} share the {prize}."
    else:
        standing = (
            f"{setup.does(match.leaders[0], 'win' if match.is_over else 'hold')} the {prize}."
        )
    if match.ran_short:
        return f"Someone could not pay, so play stops. {standing}"
    most, total = max(match.chips), sum(match.chips) + match.pot
    if 2 * most > total:
        return f"{standing} {most} of the {total} chips is more than half."
    return standing


def occasion_text(sitting: Sitting) -> str:
    """As in "Pennies · ace high · hand 2 of 4"."""
    rules, match = sitting.setup.rules, sitting.match
    parts = [f"{rules.name.replace('-', ' ').capitalize()} rules"]
    if rules.ace_high:
        parts.append("ace high")
    if rules.honour_system:
        parts.append("honour system")
    if match:
        total = f" of {match.rounds * match.players}" if match.rounds else ""
        parts.append(f"hand {match.hands_played + 1}{total}".replace(" ", "\N{NO-BREAK SPACE}"))
    elif sitting.tally and sitting.tally.hands_played:
        parts.append(f"hand\N{NO-BREAK SPACE}{sitting.tally.hands_played + 1}")
    if sitting.is_practice:
        parts.append("practice")
    return " · ".join(parts)


def rules_text(rules: Rules) -> str:
    """A named rule set in a line."""
    if not rules.uses_chips:
        return f"No chips. {rules.first_card or 'Any seven'} starts."
    costs = [f"Pay {rules.ante} to start", f"{rules.pass_cost} to pass"]
    costs += [f"{rules.card_cost} for each card left"] if rules.card_cost else []
    damages = " Fines for each pass with a seven." if rules.seven_damages else ""
    return f"{', '.join(costs)}.{damages}"
