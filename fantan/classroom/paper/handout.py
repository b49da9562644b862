"""The words of the rules sheet: the whole game, for a table with real cards."""

from fantan.coach.tips import PIPS_TIP
from fantan.engine.cards import Suit
from fantan.engine.chips import antes
from fantan.engine.layout import Layout
from fantan.engine.naming import chip_count
from fantan.engine.rules import FEWEST_PLAYERS, MOST_PLAYERS, NAMED, Rules
from fantan.locale.message import NOTHING, Message, Wording, say
from fantan.locale.phrases import sentences

_PENNIES = NAMED["pennies"]

ABOUT = say(
    "Also called Sevens. For {fewest} to {most} players and 52 cards.",
    fewest=FEWEST_PLAYERS,
    most=MOST_PLAYERS,
)
GOAL = say("Be the first to play all your cards.")
FITS_NOW = Wording("The cards in dotted boxes fit now: {cards}")

POT = say("Pay into a pot, which the winner takes. Chips are just counters.")
CHIP_HEADINGS = (
    say("Game", context="set of rules"),
    say("What you pay"),
    say("Passed when you could play?"),
)
FOR_HOLDING_BACK = {
    "pennies": say(
        "You pay {count} chip.", "You pay {count} chips.", count=_PENNIES.hold_back_fine
    ),
    "play-or-pay": say("You cannot win that hand."),
}
_MATCH_WINNER = {
    "chips": say("After several hands, whoever has most chips wins."),
    "pips": say("Add up each player's pips over several hands. The **lowest** total wins."),
    "places": say("Add up each player's places over several hands. The **lowest** total wins."),
    "wins": say("Whoever wins most hands wins the match."),
}


def steps(rules: Rules) -> tuple[Message, ...]:
    # Translators: What is between two pairs of stars is printed in bold.
    dealer = say(
        "**Find the dealer.** Turn up one card for each player in turn. The first to get a jack "
        "deals."
    )
    deal = say(
        "**Deal.** The dealer shuffles, and the player on their right cuts. Give out all the "
        "cards, one at a time, from the dealer's left. Some may get one more. Keep your cards "
        "secret."
    )
    turns = say(
        "**Take turns.** Start on the dealer's left and go clockwise. Play one card that fits. If "
        "you can play, you must. If you cannot, say “pass”."
    )
    if rules.first_card:
        turns = say(
            "**Take turns.** Whoever has {card} plays it first. Then go clockwise. Play one card "
            "that fits. If you can play, you must. If you cannot, say “pass”.",
            card=rules.first_card,
        )
    end = say(
        "**Win.** The first player with no cards wins, and the hand stops. For the next hand, the "
        "deal moves one seat to the left."
    )
    if rules.play_on:
        end = say(
            "**Win.** The first player with no cards wins. The others play on for the other "
            "places, until one is left. For the next hand, the deal moves one seat to the left."
        )
    return dealer, deal, turns, end


def what_fits(rules: Rules) -> tuple[Message, ...]:
    return (
        say("A **seven** always fits. It starts its suit."),
        say("So does the **next card up or down** in the same suit. Leave no gaps."),
        say("Suits go up to the ace and down to the 2. The ace follows the king, never the 2.")
        if rules.ace_high
        else say(
            "Suits go up to the king and down to the ace. The ace follows the 2, never the king."
        ),
    )


def example(rules: Rules) -> Layout:
    """One suit has not begun, and it is never the one that must start."""
    clubs_start = rules.first_card and rules.first_card.suit is Suit.CLUBS
    lone, ended = "7♣" if clubs_start else "7♥", "6♦-A♦" if rules.ace_high else "A♦-8♦"
    return Layout.from_cards(f"5♠-9♠ {lone} {ended}", ace_high=rules.ace_high)


def piles(rules: Rules) -> Message:
    return sentences(
        say(
            "Short of room? Pile the low cards on one side of each seven, and the high cards on "
            "the other."
        ),
        say("Turn a pile face down when it gets to its 2 or ace.")
        if rules.ace_high
        else say("Turn a pile face down when it gets to its ace or king."),
    )


def scoring(rules: Rules) -> list[Message]:
    """A line for each thing that these rules count."""
    pips = sentences(
        say("When the winner goes out, everyone adds up the **pips** on the cards that they hold."),
        say(
            "An ace is {ace}, a jack 11, a queen 12 and a king 13.", ace=14 if rules.ace_high else 1
        ),
    )
    lines = (
        _chips(rules) if rules.uses_chips else NOTHING,
        _holding_back(rules),
        pips if rules.pip_scoring else NOTHING,
        _MATCH_WINNER[rules.scoring],
    )
    return [line for line in lines if line]


def _chips(rules: Rules) -> Message:
    return sentences(
        POT,
        _if_any(Wording("Everyone pays {chips} to start."), rules.ante),
        uneven_hands(rules),
        _if_any(Wording("A pass costs {chips}."), rules.pass_cost),
        _if_any(
            Wording("When the winner goes out, each card left costs {chips}."), rules.card_cost
        ),
        say("Once the winner is out, nobody pays any more.") if rules.play_on else NOTHING,
    )


def uneven_hands(rules: Rules) -> Message:
    longer, shorter = antes(rules, [2, 1])
    if longer == shorter == rules.ante:
        return NOTHING
    return say(
        "If the hands are not all the same size, the longer ones pay {count} chip to start and the "
        "shorter ones pay {more}.",
        "If the hands are not all the same size, the longer ones pay {count} chips to start and "
        "the shorter ones pay {more}.",
        count=longer,
        more=shorter,
    )


def _holding_back(rules: Rules) -> Message:
    """With real cards nothing refuses such a pass, so its penalties always apply."""
    damages = Wording("If you held a seven, you pay {chips} each to whoever has its 6 and its 8.")
    fines = sentences(
        _if_any(Wording("You pay {chips} to the pot."), rules.hold_back_fine),
        _if_any(damages, rules.seven_damages),
    )
    penalties = sentences(
        fines if rules.uses_chips else NOTHING,
        say("You cannot win that hand.") if rules.hold_back_bars else NOTHING,
    )
    return penalties and sentences(say("Passed when you could play?"), penalties)


def _if_any(price: Wording, chips: int) -> Message:
    return price(chips=chip_count(chips)) if chips else NOTHING


def tips(rules: Rules) -> str:
    if rules.scoring == "pips":
        return PIPS_TIP
    return say(
        "Open the suits where your aces and kings are stuck. Keep a card that helps only the "
        "others for as long as you have another to play."
    )
