"""Each shape of sentence about who holds what, and what must be so for it to be true."""

import fantan as ft
from tests.coach.claims_of_advice import (
    beats,
    more_than_best,
    opens,
)
from tests.coach.facts import NAMES, SUITS, named, number, rounds_to, same


def of_a_side(f, words):
    """The cards that "a high club" stands for: those behind the one of that side that fits."""
    *_, side, suit = words.split()
    sides = ({"high" if f.offset(c) > 0 else "low" for c in f.opened(card)} for card in f.legal())
    wanted = {"high", "low"} if side == "a" else {side}
    pairs = zip(f.legal(), sides, strict=True)
    return next(f.opened(card) for card, has in pairs if card[-1] == SUITS[suit] and has == wanted)


def expected(f, name, card):
    return sum(f.numbers.holds(NAMES.index(name), ft.card(c)) for c in f.opened(card))


def squeezes(f, card, name):
    return (
        name == f.rival
        and f.waiting(name, card) > f.waiting(name, f.best)
        and more_than_best(f, card, "passes") > 0
    )


def has_what_is_needed(f, name, card):
    f.rival = name
    f.guesses.append(f.holder(card) == name)
    return (
        any(card in f.help_for(own) for own in f.hand)
        and f.numbers.holds(NAMES.index(name), ft.card(card)) > 0.5
    )


def probably_has(f, name, held):
    """The cards wait behind one that is marked down. Whether the guess was right is noted."""
    cards = f.opened(named(held)[0]) if "behind" in held else named(held) or of_a_side(f, held)
    f.guesses.append(any(f.holder(card) == name for card in cards))
    f.rival, f.blocks = name, [c for c in f.legal() if set(cards) <= set(f.opened(c))]
    return any(beats(f, f.best, c) and f.waiting(name, c) > 0.5 for c in f.blocks)


def keeps_waiting(f, better, name, worse):
    """The sentence before has said which cards they probably hold."""
    is_chain = (name, [worse]) == (f.rival, f.blocks) and beats(f, better, worse)
    return is_chain and f.waiting(name, worse) > f.waiting(name, better)


def lifts(f, name, better, less, worse, more):
    before, after = f.rivals_chance(name, better), f.rivals_chance(name, worse)
    return before < after and rounds_to(before, less) and rounds_to(after, more)


def led_towards(f, name, played, held):
    is_on_the_way = probably_has(f, name, held) and f.blocks[0] in f.behind(played)
    own = [card for _, card in f.turns_of(name)]
    return is_on_the_way and played in own and set(own).isdisjoint(f.behind(played))


def gives_a_move(f, spare, card, name):
    f.guesses.append(f.holder(f.lets_in(card)[0]) == name)
    chance = f.numbers.holds(NAMES.index(name), ft.card(f.lets_in(card)[0]))
    f.spare = spare
    return not f.lets_in(spare) and chance > 0.5 and beats(f, card, spare)


def gives_another_a_move(f, spare, card, name):
    chance = f.numbers.holds(NAMES.index(name), ft.card(f.lets_in(card)[0]))
    f.spare = spare
    return not f.lets_in(spare) and chance < 0.5 and beats(f, card, spare)


def keeps_a_block(f, ally, block, name):
    is_theirs = f.numbers.holds(NAMES.index(ally), ft.card(block)) > 0.5
    lets_out = f.rivals_chance(name, f.spare) > f.rivals_chance(name, f.best)
    return is_theirs and f.fits(block) and expected(f, name, block) > 0.5 and lets_out


RIVALS = {
    "<card> gives nobody a move, but <card> probably gives <name> one": gives_a_move,
    "<card> gives nobody a move, but <card> probably gives one to someone other than <name>": (
        gives_another_a_move
    ),
    r"Then (?:\w+) can go on blocking <name>, whose chance drops from <chance>% to <chance>%": (
        lambda f, name, more, less: lifts(f, name, f.best, less, f.spare, more)
    ),
    "Then <name> need not play <card> yet, which would probably open the way for <name>": (
        keeps_a_block
    ),
    "Keeping <card> makes <name> wait": lambda f, c, name: keeps_waiting(f, f.best, name, c),
    "Keeping <card> makes <name> wait, and cuts <name>’s chance from <chance>% to <chance>%": (
        lambda f, c, n, m, more, less: (
            n == m and keeps_waiting(f, f.best, n, c) and lifts(f, n, f.best, less, c, more)
        )
    ),
    "<card> opens <some>, and <name>, with only <word> cards? left, is probably waiting there": (
        lambda f, c, some, name, n: (
            (opens(f, c, some) or same(some, f.opened(c)))
            and f.size(name) == number(n)
            and probably_has(f, name, f"behind {c}")
        )
    ),
    "Judging by all the moves so far, <name> probably has <held>": probably_has,
    "<name> probably has <card>, which you need": has_what_is_needed,
    "Keeping <card> leaves <name> fewer other moves, so you are stuck less often": squeezes,
    "<name> has only <word> cards? left, and probably has <held>": (
        lambda f, name, n, held: f.size(name) == number(n) and probably_has(f, name, held)
    ),
    "<name> probably played <card> to reach <held>": led_towards,
    "<name> has only <word> cards? left, and probably played <card> to reach <held>": (
        lambda f, name, n, c, held: f.size(name) == number(n) and led_towards(f, name, c, held)
    ),
    "<name> has only <word> cards? left, and most of the hidden cards are behind <card>": (
        lambda f, name, n, c: (
            f.size(name) == number(n)
            and 2 * len(f.opened(c)) > sum(map(f.size, f.others()))
            and probably_has(f, name, f"behind {c}")
        )
    ),
    "<name> passed on <cards>, so probably has <held>": lambda f, name, cs, held: (
        all(f.passed_on(name, c) for c in named(cs)) and probably_has(f, name, held)
    ),
    "<card> keeps <name> waiting, but <card> opens the way": keeps_waiting,
    "<card> keeps <name> waiting, but <card> opens the way, "
    "and lifts <name>’s chance from <chance>% to <chance>%": lambda f, a, n, b, m, less, more: (
        n == m and keeps_waiting(f, a, n, b) and lifts(f, n, a, less, b, more)
    ),
    "<card> opens the way for <name>": lambda f, c, name: keeps_waiting(f, f.best, name, c),
    "<name> is likely to have more cards stuck behind <card> than behind <card>": (
        lambda f, name, b, a: expected(f, name, b) > expected(f, name, a) + 0.25
    ),
    "<name> goes out first <chance>% of the time after <card>, and <chance>% after <card>": (
        lambda f, name, more, b, less, a: lifts(f, name, a, less, b, more)
    ),
    "<card>(?: opens <some>, which)? could let <name> go out before you": lambda f, c, some, name: (
        f.rivals_chance(name, c) > f.rivals_chance(name, f.best) and (not some or opens(f, c, some))
    ),
}
