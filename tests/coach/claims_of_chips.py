"""Each shape of sentence about chips, and what must be so for it to be true."""

from tests.coach.claims_of_advice import all_good, are_traps, beats, edges, more_than_best, opens
from tests.coach.facts import named, number


def comes_to(chips, words):
    if "half" in words or "part" in words:
        return 0.25 <= chips < 0.75 if "half" in words else 0 < chips < 0.25
    return abs(chips - number(words.split()[1])) <= 0.5


def is_worth(f, card, chips, other):
    return beats(f, card, other) and comes_to(f.chips_over(card, other), chips)


CHIPS = {
    "Play <card>: it is worth <chips> more than <card>": is_worth,
    "<card> (?:was worth|is a good choice, worth) <chips> more than <card>": is_worth,
    "Play <card>: it is worth <chips> more than <card>, and far more than <cards>": (
        lambda f, a, chips, b, traps: is_worth(f, a, chips, b) and are_traps(f, traps)
    ),
    "Play <cards>: <card> would cost you <chips>, and <card> <chips>": lambda f, cs, b, x, c, y: (
        all_good(f, cs) and is_worth(f, f.best, x, b) and is_worth(f, f.best, y, c)
    ),
    "Play <cards>, as <cards> would each cost you <chips> or more": lambda f, good, cs, chips: (
        all_good(f, good)
        and are_traps(f, cs)
        and comes_to(min(f.chips_over(f.best, c) for c in named(cs)), chips)
    ),
    "You are unlikely to win, so play <card>: it saves <chips> over <card>": (
        lambda f, a, chips, b: is_worth(f, a, chips, b) and f.chance(a) < 0.2
    ),
    "Play <cards>, though <card> is worth only <chips> less": lambda f, top, c, chips: (
        all_good(f, top) and edges(f, f.best, c) and is_worth(f, f.best, chips, c)
    ),
    "Play <cards>, as <card> would cost you <chips>": lambda f, cs, c, chips: (
        all_good(f, cs) and is_worth(f, f.best, chips, c)
    ),
    "<card> is fine, though <card> was worth <chips> more": lambda f, c, best, chips: (
        edges(f, best, c) and is_worth(f, best, chips, c)
    ),
    "It costs you <chips>": lambda f, chips: is_worth(f, f.best, chips, f.subject),
    "Play <cards>: the chips come out about the same": all_good,
    "<card> is worth about as many chips as <card>": lambda f, a, b: f.are_level(a, b),
    "<card> opens <some>, which keeps the game moving": opens,
    "Keeping <card> blocks <some>, so the others pay more into a pot that you can win": (
        lambda f, c, some: opens(f, c, some) and more_than_best(f, c, "pot") < 0
    ),
    "When I play this hand out, the pot ends up smaller after <card>": lambda f, c: (
        more_than_best(f, c, "pot") < 0
    ),
    "Keeping <card> holds the others up, so you end with fewer cards to pay for": lambda f, c: (
        f.lets_in(c) and f.game.rules.card_cost * more_than_best(f, c, "cards_left") > 0
    ),
    "The sooner the hand ends, the more cards you pay for": lambda f: (
        f.game.rules.card_cost * more_than_best(f, f.blocks[0], "cards_left") > 0
    ),
    "<card> keeps the hand going for longer, so you get rid of more cards": lambda f, c: (
        c == f.best
        and f.lets_in(c)
        and any(more_than_best(f, o, "cards_left") > 0 for o in f.legal())
    ),
    "After <card>, you end with more cards to pay for": lambda f, c: (
        f.game.rules.card_cost * more_than_best(f, c, "cards_left") > 0
    ),
    "Keeping <card> leaves the others fewer moves, "
    "so they must free your cards sooner, and you pass less": (
        lambda f, c: f.lets_in(c) and more_than_best(f, c, "passes") > 0
    ),
    "After <card>, you have more passes to pay for": lambda f, c: (
        f.game.rules.pass_cost * more_than_best(f, c, "passes") > 0
    ),
}
