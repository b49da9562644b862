"""The words of the rules sheet: the whole game, for a table with real cards."""

from fantan.engine.layout import Layout
from fantan.engine.rules import FEWEST_PLAYERS, MOST_PLAYERS, NAMED
from fantan.locale.message import say

_PENNIES = NAMED["pennies"]

ABOUT = say(
    "Also called Sevens. For {fewest} to {most} players and 52 cards.",
    fewest=FEWEST_PLAYERS,
    most=MOST_PLAYERS,
)
GOAL = say("Be the first to play all your cards.")
STEPS = (
    # Translators: What is between two pairs of stars is printed in bold.
    say(
        "**Find the dealer.** Turn up one card for each player in turn. The first to get a jack "
        "deals."
    ),
    say(
        "**Deal.** The dealer shuffles, and the player on their right cuts. Give out all the "
        "cards, one at a time, from the dealer's left. Some may get one more. Keep your cards "
        "secret."
    ),
    say(
        "**Take turns.** Start on the dealer's left and go clockwise. Play one card that fits. If "
        "you can play, you must. If you cannot, say “pass”."
    ),
    say(
        "**Win.** The first player with no cards wins, and the hand stops. For the next hand, the "
        "deal moves one seat to the left."
    ),
)

WHAT_FITS = (
    say("A **seven** always fits. It starts its suit."),
    say("So does the **next card up or down** in the same suit. Leave no gaps."),
    say("Suits go up to the king and down to the ace. The ace follows the 2, never the king."),
)
EXAMPLE = Layout.from_cards("5♠-9♠ 7♥ A♦-8♦")
FITS_NOW = say("The cards in dotted boxes fit now: {cards}", cards=EXAMPLE.next_cards)
PILES = say(
    "Short of room? Pile the low cards on one side of each seven, and the high cards on the "
    "other. Turn a pile face down when it gets to its ace or king."
)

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
UNEVEN_HANDS = say(
    "If the hands are not all the same size, the longer ones pay {count} chip to start and the "
    "shorter ones pay {more}.",
    "If the hands are not all the same size, the longer ones pay {count} chips to start and the "
    "shorter ones pay {more}.",
    count=_PENNIES.uneven_ante,
    more=(_PENNIES.uneven_ante or 0) + 1,
)

TIPS = say(
    "Open the suits where your aces and kings are stuck. Keep a card that helps only the others "
    "for as long as you have another to play."
)
