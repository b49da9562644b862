"""What the table says about the game itself: moves, payments, results and rules."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from fantan.engine.chips import Why
from fantan.engine.game import Game
from fantan.engine.match import Match
from fantan.engine.naming import chip_count, pip_count, place_name
from fantan.engine.rules import Rules
from fantan.engine.tally import Tally
from fantan.engine.view import Move
from fantan.locale.message import NOTHING, Message, Wording, say
from fantan.locale.phrases import joined, listing, sentences
from fantan.table.cast import Deed, is_reader
from fantan.table.made_up import is_seen_holding_back
from fantan.table.menu import rules_name
from fantan.table.opponents import strength
from fantan.table.setup import Setup
from fantan.table.sitting import Sitting

_PAID_FOR = {
    Why.ANTE: say("Ante"),
    Why.PASS: say("Passing", context="paid for"),
    Why.HELD_BACK: say("Holding back", context="paid for"),
    Why.HELD_A_SEVEN: say("Held-back seven", context="paid for"),
    Why.CARDS_LEFT: say("Cards left"),
    Why.WON: say("Pot"),
}

_GOT_THE_JACK = Deed(
    Wording("You got the first jack and dealt."), Wording("{name} got the first jack and dealt.")
)
_DEALT = Deed(Wording("You dealt this hand."), Wording("{name} dealt this hand."))
_STARTS = Deed(Wording("You start."), Wording("{name} starts."))
_STARTS_WITH = Deed(Wording("You start with {card}."), Wording("{name} starts with {card}."))

_PLAYED = Deed(Wording("You played {card}."), Wording("{name} played {card}."))
_PASSED = Deed(Wording("You passed."), Wording("{name} passed."))
_PAID_TO_PASS = Deed(
    Wording("You passed and paid {chips}."), Wording("{name} passed and paid {chips}.")
)
_TOOK_BACK = Deed(Wording("You took back {card}."), Wording("{name} took back {card}."))
_TOOK_BACK_A_PASS = Deed(Wording("You took back a pass."), Wording("{name} took back a pass."))

_CAUGHT = {  # by whether there is a fine, and whether it bars a win
    (False, False): Deed(
        Wording("You got caught holding back."), Wording("{name} got caught holding back.")
    ),
    (True, False): Deed(
        Wording("You got caught holding back and paid {chips}."),
        Wording("{name} got caught holding back and paid {chips}."),
    ),
    (False, True): Deed(
        Wording("You got caught holding back and cannot win this hand."),
        Wording("{name} got caught holding back and cannot win this hand."),
    ),
    (True, True): Deed(
        Wording("You got caught holding back, paid {chips} and cannot win this hand."),
        Wording("{name} got caught holding back, paid {chips} and cannot win this hand."),
    ),
}
_PAID_DAMAGES = Deed(
    Wording("You paid {chips} for passing with a seven."),
    Wording("{name} paid {chips} for passing with a seven."),
)

_WINS = Deed(Wording("You win!"), Wording("{name} wins!"))
_WOULD_HAVE_WON = Deed(Wording("You would have won!"), Wording("{name} would have won."))
_TOOK_THE_POT = Deed(
    Wording("You took {chips} from the pot."),
    Wording("{name} took {chips} from the pot."),
)
_TOOK_A_PLACE = Deed(Wording("You took {place}."), Wording("{name} took {place}."))
_WENT_OUT_FIRST = Deed(Wording("You went out first."), Wording("{name} went out first."))
_OWES = Deed(
    Wording("You owe {chips}, but play can go on."),
    Wording("{name} owes {chips}, but play can go on."),
)
_IS_CHAMPION = Deed(Wording("You win the match!"), Wording("{name} wins the match!"))
_WINS_THE_MATCH = Deed(Wording("You win the match."), Wording("{name} wins the match."))
_LEADS = Deed(Wording("You hold the lead."), Wording("{name} holds the lead."))


def dealer_text(sitting: Sitting) -> Message:
    if sitting.is_from_position:
        return say("Play goes on from this position.")
    is_first_hand = not (sitting.match and sitting.match.hands_played)
    dealt = _GOT_THE_JACK if is_first_hand and sitting.setup.seed is not None else _DEALT
    return sentences(opponents_text(sitting.setup), dealt(sitting.setup.names[sitting.game.dealer]))


def opponents_text(setup: Setup) -> Message:
    """Only where they change by themselves."""
    bots = (name for seat, name in enumerate(setup.names) if seat not in setup.people)
    return say("You are playing {names}.", names=listing(bots)) if setup.follows_score else NOTHING


def newcomer_text(now: Setup, then: Setup) -> Message:
    """Who joins for the next hand, if the opponents change."""
    joining = [name for name in then.names if name not in now.names]
    if not joining:
        return NOTHING
    meeting = Wording("Next you meet {name}, who is easier to beat.")
    if strength(then) > strength(now):
        meeting = Wording("Next you meet {name}, who is harder to beat.")
    stays = say("The scores stay with the seats.") if now.rules.has_score_sheet else ""
    return sentences(meeting(name=joining[0]), stays)


def dealing_text(sitting: Sitting) -> Message:
    if sitting.is_from_position:
        return dealer_text(sitting)
    game = sitting.games[0]
    name, card = sitting.setup.names[game.turn], None if game.layout else game.rules.first_card
    return sentences(dealer_text(sitting), _STARTS_WITH(name, card=card) if card else _STARTS(name))


def move_text(before: Game, after: Game, names: Sequence[str]) -> Message:
    caught = caught_text(before, after, names) if after.hold_backs else ""
    return sentences(_moved(before, after, names), caught)


def _seen_move_text(before: Game, after: Game, names: Sequence[str]) -> Message:
    """For a real game. It names no fine, since that can depend on who had a made-up card."""
    caught = _CAUGHT[False, after.rules.hold_back_bars](names[after.history[-1].seat])
    is_seen = is_seen_holding_back(before, after)
    return sentences(_moved(before, after, names), caught if is_seen else "")


def _moved(before: Game, after: Game, names: Sequence[str]) -> Message:
    move = after.history[-1]
    name = names[move.seat]
    if move.card:
        is_out = not after.hands[move.seat]
        placed = place_text(after, move.seat, names) if is_out else ""
        return sentences(_PLAYED(name, card=move.card), placed)
    cost = after.pot - before.pot
    return _PAID_TO_PASS(name, chips=chip_count(cost)) if cost else _PASSED(name)


def place_text(game: Game, seat: int, names: Sequence[str]) -> Message:
    """For a seat that has finished. A barred seat has no place until someone has won."""
    if not (game.rules.play_on and game.is_settled):
        return NOTHING
    return _TOOK_A_PLACE(names[seat], place=place_name(game.places[seat]))


def just_won_text(sitting: Sitting) -> Message:
    """While play goes on, the news of a win that no person has moved after."""
    if not sitting.settling or (winner := sitting.game.winner) is None:
        return NOTHING
    (before, won), names = sitting.settling, sitting.setup.names
    if (sitting.last_own_turn or 0) >= len(won.history):
        return NOTHING
    # Whoever a person's card catches is named as it is played.
    told = _ending_text if winner in sitting.setup.people else _settled_text
    return sentences(_WENT_OUT_FIRST(names[winner]), told(before, won, names))


def playing_for_text(game: Game, seat: int) -> Message:
    if game.winner is None:
        return NOTHING
    return say("You are playing for {place}.", place=place_name(game.places[seat]))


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
            caught = _CAUGHT[chips > 0, after.rules.hold_back_bars]
            said.append(caught(name, chips=chip_count(chips)))
        elif chips:  # the pass was fined before, but damages wait until the seven is seen
            said.append(_PAID_DAMAGES(name, chips=chip_count(chips)))
    return sentences(*said)


def undone_text(move: Move, names: Sequence[str]) -> Message:
    name = names[move.seat]
    return _TOOK_BACK(name, card=move.card) if move.card else _TOOK_BACK_A_PASS(name)


def move_log(sitting: Sitting) -> list[Message]:
    names, told = sitting.setup.names, _seen_move_text if sitting.has_made_up_cards else move_text
    return [told(before, after, names) for before, after in pairwise(sitting.games)]


def account(game: Game, seat: int) -> Iterator[tuple[str, int]]:
    """What a seat paid (below zero) or got, for each cause."""
    for why, cause in _PAID_FOR.items():
        for side, sign in ("payer", -1), ("payee", 1):
            due = [p.chips for p in game.payments if p.why is why and getattr(p, side) == seat]
            if due:
                yield cause, sign * sum(due)


def result_title(sitting: Sitting) -> Message:
    if (winner := sitting.game.winner) is None:
        return say("Nobody wins.")
    return (_WOULD_HAVE_WON if sitting.is_practice else _WINS)(sitting.setup.names[winner])


def match_title(match: Match, setup: Setup) -> Message:
    first, *rest = match.leaders
    return say("The match is a tie!") if rest else _IS_CHAMPION(setup.names[first])


def result_text(sitting: Sitting) -> Message:
    settled = _settled_text(*sitting.settling, sitting.setup.names) if sitting.settling else ""
    return sentences(settled, _own_score_text(sitting), _totals_text(sitting))


def _own_score_text(sitting: Sitting) -> Message:
    """Several people each find theirs in the table of results."""
    game, (seat, *others) = sitting.game, sitting.setup.people
    if others or seat == game.winner:
        return NOTHING
    pips = pips_text(game, seat) if sitting.counts_pips else ""
    return sentences(place_text(game, seat, sitting.setup.names), pips)


def pips_text(game: Game, seat: int) -> Message:
    """For the reader, at `seat`."""
    if not (pips := game.pips[seat]):
        return NOTHING
    if game.rules.play_on:
        return say("You had {pips} when the winner went out.", pips=pip_count(pips))
    return say("You were left with {pips}.", pips=pip_count(pips))


def _settled_text(before: Game, game: Game, names: Sequence[str]) -> Message:
    return sentences(_ending_text(before, game, names), caught_text(before, game, names))


def _ending_text(before: Game, game: Game, names: Sequence[str]) -> Message:
    if game.winner is None:
        return say("Everyone was caught holding back, so the pot stays on the table.")
    winner = names[game.winner]
    pot = sum(paid.chips for paid in game.payments if paid.why is Why.WON)
    said = [_TOOK_THE_POT(winner, chips=chip_count(pot)) if pot else NOTHING]
    barred = [names[seat] for seat in before.view().barred]
    if any(map(is_reader, barred)):
        said.append(say("You held back, and could not win."))
    if others := [name for name in barred if not is_reader(name)]:
        could_not_win = Wording(
            "{names} held back, and could not win.", "{names} held back, and could not win."
        )
        said.append(could_not_win(names=listing(others), count=len(others)))
    return sentences(*said)


def _totals_text(sitting: Sitting) -> Message:
    if sitting.total and sitting.is_practice and sitting.setup.rules.uses_chips:
        return say("That was practice, so its chips do not count.")
    if (sitting.standings or sitting.total) and sitting.is_practice:
        return say("That was practice, so the standings do not change.")
    if sitting.total:
        return debt_text(sitting.total, sitting.setup)
    return match_text(sitting.standings, sitting.setup) if sitting.standings else NOTHING


def debt_text(total: Tally, setup: Setup) -> Message:
    """Only for people. That a bot owes chips shows in the table of results."""
    debts = [
        (setup.names[seat], chip_count(-total.chips[seat]))
        for seat in setup.people
        if total.chips[seat] < 0
    ]
    if not debts:
        return NOTHING
    *others, (last, owed) = debts
    return sentences(
        *(say("{name} owes {chips}.", name=name, chips=chips) for name, chips in others),
        _OWES(last, chips=owed),
        say("New game gives everyone {chips} again.", chips=chip_count(setup.chips)),
    )


def match_text(match: Match, setup: Setup) -> Message:
    standing = _leaders_text([setup.names[seat] for seat in match.leaders], match.is_over)
    if match.ran_short:
        return sentences(say("Someone could not pay, so play stops."), standing)
    most, total = max(match.chips), sum(match.chips) + match.pot
    if 2 * most > total:
        over_half = say("{most} of the {total} chips is more than half.", most=most, total=total)
        return sentences(standing, over_half)
    return standing


def _leaders_text(leaders: Sequence[str], is_over: bool) -> Message:
    if len(leaders) == 1:
        return (_WINS_THE_MATCH if is_over else _LEADS)(leaders[0])
    names = listing(name for name in leaders if not is_reader(name))
    match any(map(is_reader, leaders)), is_over:
        case True, True:
            return say("You share the match with {names}.", names=names)
        case True, False:
            return say("You share the lead with {names}.", names=names)
        case False, True:
            return say("{names} share the match.", names=names)
    return say("{names} share the lead.", names=names)


def occasion_text(sitting: Sitting) -> Message:
    """As in "Pennies rules · ace high · hand 2 of 4"."""
    rules, match, tally = sitting.setup.rules, sitting.match, sitting.tally
    parts = [say("{name} rules", name=rules_name(rules.name))]
    if rules.ace_high:
        parts.append(say("ace high"))
    if rules.honour_system:
        parts.append(say("honour system"))
    if rules.pip_scoring:
        parts.append(say("pips"))
    if rules.play_on:
        parts.append(say("places"))
    played = so_far.hands_played if (so_far := match or tally) else 0
    if match and match.rounds:
        total = match.rounds * match.players
        parts.append(say("hand\xa0{number}\xa0of\xa0{total}", number=played + 1, total=total))
    elif match or played:
        parts.append(say("hand\xa0{number}", number=played + 1))
    if sitting.is_practice:
        parts.append(say("practice"))
    return joined(" · ", parts)


def rules_text(rules: Rules) -> Message:
    """A named rule set in a line."""
    return sentences(_stakes_text(rules), house_rules_text(rules))


def house_rules_text(rules: Rules) -> Message:
    return sentences(
        say("Cards left in your hand count against you.") if rules.pip_scoring else "",
        say("Play goes on for second and third place.") if rules.play_on else "",
    )


def _stakes_text(rules: Rules) -> Message:
    if not rules.uses_chips and rules.first_card:
        return say("No chips. {card} starts.", card=rules.first_card)
    if not rules.uses_chips:
        return say("No chips. Any seven starts.")
    costs = Wording("Pay {ante} to start, {passing} to pass.")
    if rules.card_cost:
        costs = Wording("Pay {ante} to start, {passing} to pass, {each} for each card left.")
    return sentences(
        costs(ante=rules.ante, passing=rules.pass_cost, each=rules.card_cost),
        say("Fines for each pass with a seven.") if rules.seven_damages else "",
    )
