"""What the table says about the game itself: moves, payments, results and rules."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from fantan.coach.words.phrases import counted, listing, sentences
from fantan.engine.chips import Why
from fantan.engine.game import Game
from fantan.engine.match import Match
from fantan.engine.rules import Rules
from fantan.engine.view import Move
from fantan.table.cast import NAMES, YOU
from fantan.table.sitting import Sitting

_PAID_FOR = {
    Why.ANTE: "Ante",
    Why.PASS: "Passing",
    Why.HELD_BACK: "Holding back",
    Why.HELD_A_SEVEN: "Held-back seven",
    Why.CARDS_LEFT: "Cards left",
    Why.WON: "Pot",
}


def does(name: str, verb: str) -> str:
    """As in "You deal" or "Mina deals"."""
    return f"{name} {verb}" if name == NAMES[YOU] else f"{name} {verb}s"


def dealer_text(sitting: Sitting) -> str:
    dealer = sitting.setup.names[sitting.game.dealer]
    is_first_hand = not (sitting.match and sitting.match.hands_played)
    if is_first_hand and sitting.setup.seed is not None:
        return f"{dealer} got the first jack and dealt."
    return f"{dealer} dealt this hand."


def dealing_text(sitting: Sitting) -> str:
    game = sitting.games[0]
    opens = f" with {game.rules.first_card}" if game.rules.first_card and not game.layout else ""
    return f"{dealer_text(sitting)} {does(sitting.setup.names[game.turn], 'start')}{opens}."


def move_text(before: Game, after: Game, names: Sequence[str]) -> str:
    move = after.history[-1]
    cost = before.rules.pass_cost
    did = f"played {move.card}" if move.card else "passed"
    paid = f" and paid {counted(cost, 'chip')}" if cost and not move.card else ""
    return sentences(f"{names[move.seat]} {did}{paid}.", caught_text(before, after, names))


def caught_text(before: Game, after: Game, names: Sequence[str]) -> str:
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


def undone_text(move: Move, names: Sequence[str]) -> str:
    if move.card:
        return f"{names[move.seat]} took back {move.card}."
    return f"{names[move.seat]} took back a pass."


def move_log(sitting: Sitting) -> list[str]:
    names = sitting.setup.names
    return [move_text(before, after, names) for before, after in pairwise(sitting.games)]


def account(game: Game, seat: int) -> Iterator[tuple[str, int]]:
    """What a seat paid (below zero) or got, for each cause."""
    for why, cause in _PAID_FOR.items():
        for side, sign in ("payer", -1), ("payee", 1):
            due = [p.chips for p in game.payments if p.why is why and getattr(p, side) == seat]
            if due:
                yield cause, sign * sum(due)


def result_title(game: Game, names: Sequence[str]) -> str:
    return "Nobody wins." if game.winner is None else f"{does(names[game.winner], 'win')}!"


def match_title(match: Match, names: Sequence[str]) -> str:
    first, *rest = match.leaders
    return "The match is a tie!" if rest else f"{does(names[first], 'win')} the match!"


def result_text(sitting: Sitting) -> str:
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
    return sentences(how, caught, match_text(sitting.standings, names) if sitting.standings else "")


def match_text(match: Match, names: Sequence[str]) -> str:
    leaders = [names[seat] for seat in match.leaders]
    prize = "match" if match.is_over else "lead"
    if leaders[1:]:
        standing = f"{listing(leaders)} share the {prize}."
    else:
        standing = f"{does(leaders[0], 'win' if match.is_over else 'hold')} the {prize}."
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
    parts += ["ace high"] * rules.ace_high + ["honour system"] * rules.honour_system
    if match:
        total = f" of {match.rounds * match.players}" if match.rounds else ""
        parts.append(f"hand {match.hands_played + 1}{total}".replace(" ", "\N{NO-BREAK SPACE}"))
    return " · ".join(parts + ["practice"] * sitting.is_practice)


def rules_text(rules: Rules) -> str:
    """A named rule set in a line."""
    if not rules.uses_chips:
        return f"No chips. {rules.first_card or 'Any seven'} starts."
    costs = [f"Pay {rules.ante} to start", f"{rules.pass_cost} to pass"]
    costs += [f"{rules.card_cost} for each card left"] if rules.card_cost else []
    damages = " Fines for each pass with a seven." if rules.seven_damages else ""
    return f"{', '.join(costs)}.{damages}"
