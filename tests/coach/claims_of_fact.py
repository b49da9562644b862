"""Each shape of sentence about legality or a clue, and what must be so for it to be true."""

from tests.coach.facts import NAMES, NUMBERS, SUITS, named, same


def ends_run(facts, suit, side, card):
    run = [c for c in facts.table if c[-1] == SUITS[suit]]
    return card == (max if side == "up" else min)(run, key=facts.offset)


def others_in(facts, but):
    seats = (s for s, hand in enumerate(facts.hands) if hand and s != facts.game.turn)
    return [NAMES[seat] for seat in seats if NAMES[seat] != but]


def as_sure(words, chance):
    return int(chance) >= (50 if "probably" in words else 15)


LEGALITY = {
    "<card> fits": lambda f, c: c in f.legal(),
    "A seven starts its suit": lambda f: f.subject[:-1] == "7",
    "It is one <word> than <card>": lambda f, side, c: (
        c in f.table
        and c[-1] == f.subject[-1]
        and f.offset(f.subject) - f.offset(c) == {"higher": 1, "lower": -1}[side]
    ),
    "<card> must wait": lambda f, c: c in f.hand and not f.fits(c),
    "The <suit>s reach <word> to <card>, so <cards> must go first": lambda f, s, side, c, cs: (
        ends_run(f, s, side, c)
        and (side == "up") == (f.offset(f.subject) > 0)
        and named(cs) == f.missing(f.subject)
    ),
    "The only <suit> down is <card>, so <cards> must go first": lambda f, s, c, cs: (
        [down for down in f.table if down[-1] == SUITS[s]] == [c]
        and named(cs) == f.missing(f.subject)
    ),
    "The <suit>s start with <card>, and it is not down": lambda f, s, c: (
        c == "7" + SUITS[s] == f.missing(f.subject)[0]
    ),
    "In this game, <card> is always the first card": lambda f, c: (
        c == str(f.game.rules.first_card) and not f.table
    ),
    "An ace never goes after a king": lambda f: (
        not f.game.rules.ace_high and "K" + f.subject[-1] in f.table
    ),
    "In this game the ace is high, after the king": lambda f: f.game.rules.ace_high,
    "<card>(?: is low, so it)? waits for <cards>": lambda f, c, cs: named(cs) == f.missing(c),
    "You have <cards>": lambda f, cs: set(named(cs)) <= set(f.hand),
    "<card> is already on the table": lambda f, c: c in f.table,
    "You do not have <card>": lambda f, c: c not in f.hand,
    "It would fit now": lambda f: f.fits(f.subject),
    "It waits for <cards>": lambda f, cs: (
        named(cs) == (f.missing(f.subject) or [str(f.game.rules.first_card)])
    ),
    "None of your cards fits, so (?:you pass|there is no choice to grade)": lambda f: not f.legal(),
    "That costs <word> chips?": lambda f, n: NUMBERS.index(n) == f.game.rules.pass_cost,
    "You can play <cards>, so you may not pass": lambda f, cs: same(cs, f.legal()),
    "The hand is over, so no more cards are played": lambda f: f.game.is_over,
}
READING = {
    "<name> passed when <cards> could go down, so does not have (?:it|them)": lambda f, n, cs: all(
        f.passed_on(n, c) and f.holder(c) != n for c in named(cs)
    ),
    "Everyone else passed on <cards>, so <name> has (?:it|them)": lambda f, cs, n: all(
        f.holder(c) == n and all(f.passed_on(other, c) for other in others_in(f, but=n))
        for c in named(cs)
    ),
    r"<name> played <card>, which leads to <card>, and (probably has|may well have) <card> "
    r"\(<chance>%\)": lambda f, n, played, c, sure, again, chance: (
        f.could_go(n, played, played)
        and again == c
        and c in f.behind(played)
        and as_sure(sure, chance)
    ),
    r"<name> played <card>, and (is probably|may well be) keeping <card> as a block "
    r"\(<chance>%\)": lambda f, n, played, sure, c, chance: (
        f.could_go(n, played, c) and f.behind(c) and as_sure(sure, chance)
    ),
    r"<name> played <card> when <card> could go, so is unlikely to have it \(<chance>%\)": (
        lambda f, n, played, c, chance: f.could_go(n, played, c) and int(chance) <= 20
    ),
    "<name> played <card>, which is a sign of (high|low) <suit>s": lambda f, n, played, side, s: (
        f.could_go(n, played, played)
        and any(
            c[-1] == SUITS[s]
            and (f.offset(c) > 0) == (side == "high")
            and c not in f.hand + f.table
            for c in f.behind(played)
        )
    ),
}
