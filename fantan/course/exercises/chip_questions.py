"""Questions about who pays what."""

from dataclasses import replace

from fantan.course.exercises.exercise import Button, Reply, Stage
from fantan.course.exercises.quiz import Ask, QuestionInput, Quiz, Replies, by_number, by_seat
from fantan.course.exercises.seat_questions import dealt
from fantan.course.exercises.seat_words import HAS_CARDS, HAS_CARDS_LEFT, HAS_CHIPS, PAYS
from fantan.engine.cards import pips_of
from fantan.engine.errors import FanTanError
from fantan.engine.match import Match
from fantan.engine.naming import chip_count
from fantan.engine.view import View
from fantan.locale.message import Message, Wording, say
from fantan.locale.phrases import Spelled, joined, sentences
from fantan.table.cast import YOU

ADD_UP = say("Add them up.")


def _price(chips: int) -> Message:
    # Translators: It stands where a number of chips would, as in "A pass costs nothing."
    return chip_count(chips) if chips else say("nothing", context="price")


def _opening(setting: QuestionInput) -> tuple[View, list[int], str]:
    """The table after the deal, each seat's ante, and the rule that sets them."""
    game = dealt(setting.view)
    if not game.pot:
        raise FanTanError('These rules have no ante. Try rules="pennies" or "play-or-pay".')
    antes = [-net for net in game.net_chips]
    rule = say("Each player puts in {chips}.", chips=chip_count(antes[0]))
    if min(antes) < max(antes):
        less, more = chip_count(min(antes)), chip_count(max(antes))
        rule = say("A long hand puts in {less}. A short hand puts in {more}.", less=less, more=more)
    return game.view(0), antes, rule


def ante(setting: QuestionInput) -> Quiz:
    view, antes, rule = _opening(setting)
    seat = setting.seat
    stage = Stage(view=view, look=None, seats=True)
    why = sentences(HAS_CARDS(seat, count=view.hand_sizes[seat]), rule)
    return Quiz(stage, by_number(antes[seat], range(4), why, why, replace(stage, pot=True)), rule)


def pot(setting: QuestionInput) -> Quiz:
    view, antes, rule = _opening(setting)
    passes = 0 if setting.about is None else setting.numbers[0]
    total = view.pot + passes * view.rules.pass_cost
    yes = say("The antes make {sum} = {total}.", sum=joined(" + ", antes), total=view.pot)
    if passes:
        each = say("Each pass adds {chips}.", chips=chip_count(view.rules.pass_cost))
        added = say("The passes add {more}. That is {total}.", more=total - view.pot, total=total)
        rule, yes = sentences(rule, each), sentences(yes, added)
    stage = Stage(view=view, look=None, seats=True, counts=False, chips=tuple(antes))
    solved = replace(stage, view=replace(view, pot=total), pot=True, chips=())
    traps = [view.pot, view.players, 2 * view.players]
    return Quiz(stage, by_number(total, traps, yes, sentences(rule, ADD_UP), solved), rule)


def cards_left(setting: QuestionInput) -> Quiz:
    view, seat = setting.view, setting.seat
    if view.hand_sizes.count(0) != 1:
        raise FanTanError("It needs hand_sizes in which one player has 0 cards.")
    left, cost = view.hand_sizes[seat], view.rules.card_cost
    rule = say("In this game, each card left costs {chips}.", chips=_price(cost))
    yes = sentences(rule, PAYS(seat, chips=chip_count(left * cost)))
    no = sentences(HAS_CARDS_LEFT(seat, count=Spelled(left)), rule)
    stage = Stage(view=view, look=None, seats=True)
    return Quiz(stage, by_number(left * cost, [0, 1, left], yes, no), rule)


def bill(setting: QuestionInput) -> Quiz:
    """What do you pay for `about` passes, and for the cards that you are left with?"""
    view, passes = setting.view, setting.numbers[0]
    if view.hand_sizes.count(0) != 1:
        raise FanTanError("It needs hand_sizes in which one player has 0 cards.")
    rules, left = view.rules, view.hand_sizes[YOU]
    for_passes, for_cards = passes * rules.pass_cost, left * rules.card_cost
    total = for_passes + for_cards
    yes = say(
        "You pay {for_passes} for passing, and {for_cards} for your cards. That is {total}.",
        for_passes=chip_count(for_passes),
        for_cards=chip_count(for_cards),
        total=total,
    )
    hint = sentences(_prices(view), ADD_UP)
    stage = Stage(view=view, look=None, seats=True)
    return Quiz(stage, by_number(total, [for_passes, for_cards], yes, hint), hint)


def true_cost(setting: QuestionInput) -> Quiz:
    """In a hand that you lose, how much dearer is a turn on which you pass than one you play?"""
    rules = setting.view.rules
    if not rules.pass_cost:
        raise FanTanError('A pass is free in these rules. Try rules="pennies" or "play-or-pay".')
    now, later = chip_count(rules.pass_cost), chip_count(rules.card_cost)
    yes = say(
        "You pay {now} for the pass. The card that stays in your hand costs nothing.", now=now
    )
    if rules.card_cost:
        both = Wording(
            "You pay {now} for the pass, and {later} for the card that stays in your hand."
        )
        yes = both(now=now, later=later)
    hint = sentences(_prices(setting.view), say("A pass leaves you with one more card."))
    total = rules.pass_cost + rules.card_cost
    return Quiz(Stage(look=None), by_number(total, range(4), yes, hint), hint)


def _prices(view: View) -> Message:
    prices = Wording("A pass costs {per_pass}, and each card left costs {per_card}.")
    return prices(per_pass=_price(view.rules.pass_cost), per_card=_price(view.rules.card_cost))


def holding_back(setting: QuestionInput) -> Quiz:
    rules = setting.view.rules
    fine, bars = rules.hold_back_fine, rules.hold_back_bars
    if not (fine or bars):
        raise FanTanError('These rules set no penalty. Try rules="pennies" or "play-or-pay".')
    outcomes = {
        Button("fine", say("Pay one chip", "Pay {count} chips", count=fine or 3)): bool(fine),
        Button("barred", say("Cannot win this hand")): bars,
        Button("nothing", say("Nothing")): False,
    }
    hint = say("One game takes chips from you. The other does not let you win.")
    yes, no = _penalty(fine, bars), sentences(say("Not in this game."), hint)
    replies: Replies = {
        button: Reply(follows, yes if follows else no) for button, follows in outcomes.items()
    }
    return Quiz(Stage(look=None), replies, hint)


def _penalty(fine: int, bars: bool) -> Message:
    if not fine:
        return say("If you hold back in this game, you cannot win this hand.")
    if not bars:
        return say(
            "If you hold back in this game, you pay one chip.",
            "If you hold back in this game, you pay {count} chips.",
            count=fine,
        )
    return say(
        "If you hold back in this game, you pay one chip and cannot win this hand.",
        "If you hold back in this game, you pay {count} chips and cannot win this hand.",
        count=fine,
    )


def match_winner(setting: QuestionInput) -> Quiz:
    view, stacks = setting.view, setting.numbers
    if len(stacks) != view.players or not view.rules.uses_chips:
        raise FanTanError(f"It needs rules with chips, and a count for {view.players} players.")
    match = replace(Match.start(view.players, 0, view.rules), chips=stacks)

    def judge(seat: int) -> Reply:
        right = seat in match.leaders
        verdict = say("No one has more.") if right else say("Who has more?")
        return Reply(right, sentences(HAS_CHIPS(seat, count=stacks[seat]), verdict))

    stage = Stage(view=view, look=None, seats=True, counts=False, chips=stacks)
    hint = say("The player with the most chips wins the match.")
    return Quiz(stage, by_seat(range(view.players), judge), hint)


def pips(setting: QuestionInput) -> Quiz:
    view, ace_high = setting.view, setting.view.rules.ace_high
    if not view.hand:
        raise FanTanError('It needs cards to count, such as hand="K♠ 3♥".')
    each = [pips_of([card], ace_high) for card in view.hand]
    rule = say("An ace is {ace}, a jack 11, a queen 12 and a king 13.", ace=14 if ace_high else 1)
    yes = say("Your pips are {sum} = {total}.", sum=joined(" + ", each), total=sum(each))
    traps = [len(each), sum(min(pips, 10) for pips in each)]
    stage = Stage(view=view, cards=view.hand, look=None)
    return Quiz(stage, by_number(sum(each), traps, yes, sentences(rule, ADD_UP)), rule)


ASKS: dict[str, Ask] = {
    "ante": ante,
    "pot": pot,
    "cards left": cards_left,
    "bill": bill,
    "true cost": true_cost,
    "holding back": holding_back,
    "match winner": match_winner,
    "pips": pips,
}
