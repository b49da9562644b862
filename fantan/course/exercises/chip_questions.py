"""Questions about who pays what."""

from dataclasses import replace

from fantan.coach.words.phrases import counted
from fantan.course.exercises.exercise import Button, Reply, Stage
from fantan.course.exercises.quiz import Ask, Quiz, Replies, Setting, by_number, by_seat
from fantan.course.exercises.seat_questions import dealt
from fantan.engine.errors import FanTanError
from fantan.engine.match import Match
from fantan.engine.view import View
from fantan.locale.phrases import listing, sentences
from fantan.table.cast import YOU, does


def _chips(count: int) -> str:
    return counted(count, "chip")


def _opening(setting: Setting) -> tuple[View, list[int], str]:
    """The table after the deal, each seat's ante, and the rule that sets them."""
    game = dealt(setting.view)
    if not game.pot:
        raise FanTanError('These rules have no ante. Try rules="pennies" or "play-or-pay".')
    antes = [-net for net in game.net_chips]
    rule = f"Each player puts in {_chips(antes[0])}."
    if min(antes) < max(antes):
        less, more = _chips(min(antes)), _chips(max(antes))
        rule = f"A long hand puts in {less}. A short hand puts in {more}."
    return game.view(0), antes, rule


def ante(setting: Setting) -> Quiz:
    view, antes, rule = _opening(setting)
    seat = setting.seat
    held = f"{does(seat, 'have')} {view.hand_sizes[seat]} cards."
    stage = Stage(view=view, look=None, seats=True)
    why = f"{held} {rule}"
    return Quiz(stage, by_number(antes[seat], range(4), why, why, replace(stage, pot=True)), rule)


def pot(setting: Setting) -> Quiz:
    view, antes, rule = _opening(setting)
    passes = 0 if setting.about is None else setting.numbers[0]
    total = view.pot + passes * view.rules.pass_cost
    yes = f"The antes make {' + '.join(map(str, antes))} = {view.pot}."
    if passes:
        rule = f"{rule} Each pass adds {_chips(view.rules.pass_cost)}."
        yes = f"{yes} The passes add {total - view.pot}. That is {total}."
    stage = Stage(view=view, look=None, seats=True, counts=False, chips=tuple(antes))
    solved = replace(stage, view=replace(view, pot=total), pot=True, chips=())
    traps = [view.pot, view.players, 2 * view.players]
    return Quiz(stage, by_number(total, traps, yes, f"{rule} Add them up.", solved), rule)


def cards_left(setting: Setting) -> Quiz:
    view, seat = setting.view, setting.seat
    if view.hand_sizes.count(0) != 1:
        raise FanTanError("It needs hand_sizes in which one player has 0 cards.")
    left, cost = view.hand_sizes[seat], view.rules.card_cost
    rule = f"In this game, each card left costs {_chips(cost) if cost else 'nothing'}."
    yes = f"{rule} {does(seat, 'pay')} {_chips(left * cost)}."
    no = f"{does(seat, 'have')} {counted(left, 'card')} left. {rule}"
    stage = Stage(view=view, look=None, seats=True)
    return Quiz(stage, by_number(left * cost, [0, 1, left], yes, no), rule)


def bill(setting: Setting) -> Quiz:
    """What do you pay for `about` passes, and for the cards that you are left with?"""
    view, passes = setting.view, setting.numbers[0]
    if view.hand_sizes.count(0) != 1:
        raise FanTanError("It needs hand_sizes in which one player has 0 cards.")
    rules, left = view.rules, view.hand_sizes[YOU]
    for_passes, for_cards = passes * rules.pass_cost, left * rules.card_cost
    total = for_passes + for_cards
    yes = (
        f"You pay {_chips(for_passes)} for passing, and {_chips(for_cards)} for your cards. "
        f"That is {total}."
    )
    hint = f"{_prices(view)} Add them up."
    stage = Stage(view=view, look=None, seats=True)
    return Quiz(stage, by_number(total, [for_passes, for_cards], yes, hint), hint)


def true_cost(setting: Setting) -> Quiz:
    """In a hand that you lose, how much dearer is a turn on which you pass than one you play?"""
    rules = setting.view.rules
    if not rules.pass_cost:
        raise FanTanError('A pass is free in these rules. Try rules="pennies" or "play-or-pay".')
    now, later = _chips(rules.pass_cost), _chips(rules.card_cost)
    yes = f"You pay {now} for the pass. The card that stays in your hand costs nothing."
    if rules.card_cost:
        yes = f"You pay {now} for the pass, and {later} for the card that stays in your hand."
    hint = f"{_prices(setting.view)} A pass leaves you with one more card."
    total = rules.pass_cost + rules.card_cost
    return Quiz(Stage(look=None), by_number(total, range(4), yes, hint), hint)


def _prices(view: View) -> str:
    costs = view.rules.pass_cost, view.rules.card_cost
    a_pass, a_card = (_chips(cost) if cost else "nothing" for cost in costs)
    return f"A pass costs {a_pass}, and each card left costs {a_card}."


def holding_back(setting: Setting) -> Quiz:
    rules = setting.view.rules
    fine = rules.hold_back_fine
    outcomes = {
        Button("fine", f"Pay {fine or 3} chips"): bool(fine),
        Button("barred", "Cannot win this hand"): rules.hold_back_bars,
        Button("nothing", "Nothing"): False,
    }
    if not (due := [button.label.lower() for button, follows in outcomes.items() if follows]):
        raise FanTanError('These rules set no penalty. Try rules="pennies" or "play-or-pay".')
    hint = "One game takes chips from you. The other does not let you win."
    replies: Replies = {
        button: Reply(True, f"If you hold back in this game, you {listing(due)}.")
        if follows
        else Reply(False, f"Not in this game. {hint}")
        for button, follows in outcomes.items()
    }
    return Quiz(Stage(look=None), replies, hint)


def match_winner(setting: Setting) -> Quiz:
    view, stacks = setting.view, setting.numbers
    if len(stacks) != view.players or not view.rules.uses_chips:
        raise FanTanError(f"It needs rules with chips, and a count for {view.players} players.")
    match = replace(Match.start(view.players, 0, view.rules), chips=stacks)

    def judge(seat: int) -> Reply:
        right = seat in match.leaders
        held = f"{does(seat, 'have')} {stacks[seat]} chips."
        return Reply(right, sentences(held, "No one has more." if right else "Who has more?"))

    stage = Stage(view=view, look=None, seats=True, counts=False, chips=stacks)
    return Quiz(
        stage, by_seat(range(view.players), judge), "The player with the most chips wins the match."
    )


ASKS: dict[str, Ask] = {
    "ante": ante,
    "pot": pot,
    "cards left": cards_left,
    "bill": bill,
    "true cost": true_cost,
    "holding back": holding_back,
    "match winner": match_winner,
}
