"""Why a card fits, or why it must wait."""

from collections.abc import Callable

from fantan.coach.words.claim import Claim
from fantan.coach.words.phrases import Names, is_high, name_of
from fantan.engine.cards import SEVEN, Card, card_at
from fantan.engine.naming import chip_count
from fantan.engine.rules import FAMILY, Rules
from fantan.engine.verdict import Reason, Verdict, judge_fit
from fantan.engine.view import View
from fantan.locale.message import NOTHING, Message
from fantan.locale.phrases import either, listing, sentences


def _only_one_down(suit: str) -> Callable[..., object]:
    return lambda facts, card, end, missing: (
        facts.must_wait(card, missing) and facts.down(suit) == [end]
    )


_ONLY_THE_SEVEN = (  # by suit
    Claim(
        "{card} must wait. The only spade down is {end}, so {missing} must go first.",
        true_if=_only_one_down("♠"),
    ),
    Claim(
        "{card} must wait. The only heart down is {end}, so {missing} must go first.",
        true_if=_only_one_down("♥"),
    ),
    Claim(
        "{card} must wait. The only diamond down is {end}, so {missing} must go first.",
        true_if=_only_one_down("♦"),
    ),
    Claim(
        "{card} must wait. The only club down is {end}, so {missing} must go first.",
        true_if=_only_one_down("♣"),
    ),
)


def verdict_text(view: View, verdict: Verdict, names: Names) -> Message:
    card, cards = verdict.card, verdict.cards
    match verdict.reason:
        case Reason.HAND_OVER:
            return Claim(
                "The hand is over, so no more cards are played.",
                true_if=lambda facts: facts.game.is_over,
            )()
        case Reason.NOT_YOUR_TURN:
            return Claim(
                "Wait for your turn. {name} plays next.",
                true_if=lambda facts, name: name == facts.on_turn != facts.you,
            )(name=name_of(view.turn, names))
        case _ if card is None:
            return _passing(view, verdict)
        case Reason.ALREADY_PLAYED:
            text = Claim(
                "{card} is already on the table.", true_if=lambda facts, card: card in facts.table
            )
        case Reason.NOT_YOUR_CARD if judge_fit(view, card).legal:
            text = Claim(
                "You do not have {card}. It would fit now.",
                true_if=lambda facts, card: card not in facts.hand and facts.fits(card),
            )
        case Reason.NOT_YOUR_CARD:
            text = Claim(
                "You do not have {card}. It waits for {cards}.",
                true_if=lambda facts, card, cards: (
                    card not in facts.hand and cards == (facts.missing(card) or [facts.first_card])
                ),
            )
            cards = judge_fit(view, card).cards
        case Reason.STARTS_SUIT:
            text = Claim(
                "{card} fits. A seven starts its suit.",
                true_if=lambda facts, card: card in facts.legal and not facts.before(card),
            )
        # Not "above" or "below": in columns, the low cards lie above their seven.
        case Reason.NEXT_IN_SUIT if is_high(view, card):
            text = Claim(
                "{card} fits. It is one higher than {cards}.",
                true_if=lambda facts, card, cards: (
                    card in facts.legal
                    and facts.offset(card) > 0
                    and cards == facts.before(card)[-1:]
                ),
            )
        case Reason.NEXT_IN_SUIT:
            text = Claim(
                "{card} fits. It is one lower than {cards}.",
                true_if=lambda facts, card, cards: (
                    card in facts.legal
                    and facts.offset(card) < 0
                    and cards == facts.before(card)[-1:]
                ),
            )
        case _:
            return sentences(_waiting(view, card, verdict), _held(view, verdict))
    return text(card=card, cards=listing(cards))


def _waiting(view: View, card: Card, verdict: Verdict) -> Message:
    run, end = view.layout.runs[card.suit], None
    match verdict.reason:
        case Reason.FIRST_CARD:
            text = Claim(
                "{card} must wait. In this game, {first} is always the first card.",
                true_if=lambda facts, card, first: (
                    card in facts.hand - facts.legal
                    and first == facts.first_card
                    and not facts.table
                ),
            )
        case Reason.SEVEN_NOT_DOWN:
            text = Claim(
                "{card} must wait. The {suit} start with {first}, and it is not down.",
                true_if=lambda facts, card, suit, first: (
                    card in facts.hand - facts.legal
                    and first == "7" + suit == facts.missing(card)[0]
                ),
            )
        case Reason.ACE_NOT_AFTER_KING:
            text = Claim(
                "An ace never goes after a king. {card} is low, so it waits for {missing}.",
                true_if=lambda facts, card, missing: (
                    facts.must_wait(card, missing)
                    and not facts.rules.ace_high
                    and "K" + card[-1] in facts.table
                ),
            )
        case Reason.ACE_NOT_AFTER_TWO:
            text = Claim(
                "In this game the ace is high, after the king. {card} waits for {missing}.",
                true_if=lambda facts, card, missing: (
                    facts.must_wait(card, missing) and facts.rules.ace_high
                ),
            )
        case _ if len(run) == 1:
            text, end = _ONLY_THE_SEVEN[card.suit], card_at(card.suit, SEVEN)
        case _ if is_high(view, card):
            text = Claim(
                "{card} must wait. The {suit} reach up to {end}, so {missing} must go first.",
                true_if=lambda facts, card, suit, end, missing: (
                    facts.must_wait(card, missing)
                    and card in facts.high(suit)
                    and end == facts.down(suit)[-1]
                ),
            )
            end = card_at(card.suit, run[-1])
        case _:
            text = Claim(
                "{card} must wait. The {suit} reach down to {end}, so {missing} must go first.",
                true_if=lambda facts, card, suit, end, missing: (
                    facts.must_wait(card, missing)
                    and card in facts.low(suit)
                    and end == facts.down(suit)[0]
                ),
            )
            end = card_at(card.suit, run[0])
    suit, missing = card.suit.word, verdict.cards
    return text(card=card, suit=suit, end=end, first=missing[0], missing=listing(missing))


def _held(view: View, verdict: Verdict) -> Message:
    held = [missing for missing in verdict.cards if missing in view.hand]
    if verdict.reason is Reason.SEVEN_NOT_DOWN:
        held = [missing for missing in held if missing.rank == SEVEN]
    return (
        Claim("You have {cards}.", true_if=lambda facts, cards: set(cards) <= facts.hand)(
            cards=listing(held)
        )
        if held
        else NOTHING
    )


def _passing(view: View, verdict: Verdict) -> Message:
    rules = view.rules if view.winner is None else FAMILY  # after the win, nothing costs anything
    if verdict.reason is Reason.NOTHING_TO_PLAY:
        cost = Claim(
            "That costs {chips}.",
            true_if=lambda facts, chips: chips == facts.rules.pass_cost and not facts.is_won,
        )(chips=chip_count(rules.pass_cost))
        passing = Claim(
            "None of your cards fits, so you pass.", true_if=lambda facts: not facts.legal
        )()
        return sentences(passing, cost) if rules.pass_cost else passing
    playable = either(verdict.cards)
    if verdict.reason is Reason.MUST_PLAY:
        return Claim(
            "You can play {cards}, so you may not pass.",
            true_if=lambda facts, cards: cards == facts.legal and not facts.rules.honour_system,
        )(cards=playable)
    damages = NOTHING
    if rules.seven_damages and any(card.rank == SEVEN for card in verdict.cards):
        damages = Claim(
            "Each time you pass on a seven, you owe {chips} to whoever has its 6, "
            "and the same for its 8.",
            true_if=lambda facts, chips: chips == facts.rules.seven_damages and not facts.is_won,
        )(chips=chip_count(rules.seven_damages))
    holding_back = Claim(
        "You can play {cards}, so a pass is holding back.",
        true_if=lambda facts, cards: cards == facts.legal and facts.rules.honour_system,
    )(cards=playable)
    return sentences(holding_back, _when_caught(rules), damages)


def _when_caught(rules: Rules) -> Message:
    fine = chip_count(rules.hold_back_fine)
    if rules.hold_back_fine and rules.hold_back_bars:
        return Claim(
            "When you are caught, you pay {chips} and cannot win this hand.",
            true_if=lambda facts, chips: (
                not facts.is_won
                and chips == facts.rules.hold_back_fine
                and facts.rules.hold_back_bars
            ),
        )(chips=fine)
    if rules.hold_back_fine:
        return Claim(
            "When you are caught, you pay {chips}.",
            true_if=lambda facts, chips: (
                not facts.is_won
                and chips == facts.rules.hold_back_fine
                and not facts.rules.hold_back_bars
            ),
        )(chips=fine)
    if rules.hold_back_bars:
        return Claim(
            "When you are caught, you cannot win this hand.",
            true_if=lambda facts: (
                facts.rules.hold_back_bars and not (facts.rules.hold_back_fine or facts.is_won)
            ),
        )()
    return NOTHING
