"""Each shape of sentence about a tie, and what must be so for it to be true."""

from itertools import combinations

from tests.coach.claims_of_advice import (
    leads_to,
    opens,
)
from tests.coach.facts import named, number, same


def tied(f):
    return [f.chance(card) for card in f.offered]


def fewest(f):
    return min(map(f.size, f.others()))


def must_play_within(f, card):
    """Turns, if this hand first plays every other card that needs no help."""
    return 1 + sum(not f.help_for(c) and c != card and c not in f.frees(card) for c in f.hand)


def excused(f, card, some):
    return opens(f, card, some) and f.are_level(card)


_ALL = "(?:either way|with any of them)"
TIES = {
    f"You are almost sure to win {_ALL}": lambda f: min(tied(f)) >= 0.95,
    "You are sure to win, in any order": lambda f: min(tied(f)) == 1,
    f"You are well ahead {_ALL}": lambda f: min(tied(f)) >= 0.8,
    f"You are unlikely to win {_ALL}": lambda f: max(tied(f)) < 0.15,
    f"This hand is (?:nearly lost|very hard to win) {_ALL}": lambda f: max(tied(f)) < 0.05,
    "You can play all your cards with no help(, and nobody has fewer than you)?": lambda f, race: (
        not any(map(f.help_for, f.hand)) and not (race and fewest(f) < len(f.hand))
    ),
    "You have <word> cards left, and everyone else has more": lambda f, n: (
        number(n) == len(f.hand) < fewest(f)
    ),
    "You need <word> cards? from the others, but <word> cards of theirs must wait for yours": (
        lambda f, ours, theirs: (
            number(ours) == len({step for card in f.hand for step in f.help_for(card)})
            and number(theirs) == len({c for own in f.hand for c in f.behind(own)} - set(f.hand))
        )
    ),
    "<name> has only one card left, and you can do little to stop it going down": lambda f, name: (
        f.size(name) == 1 and all(f.rivals_chance(name, card) > 0.9 for card in f.offered[:1])
    ),
    "Your <card> still needs <some> from the others, and <name> has only <word> cards? left": (
        lambda f, c, some, name, n: (
            same(some, f.help_for(c)) and number(n) == f.size(name) < len(f.hand)
        )
    ),
    "You have <word> cards to play, and nobody else has more than <word> cards?": (
        lambda f, ours, most: (
            number(most) == max(map(f.size, f.others())) < len(f.hand) == number(ours)
        )
    ),
    "You have <word> cards to play, and <name> has only <word> cards? left": (
        lambda f, ours, name, n: number(n) == f.size(name) < len(f.hand) == number(ours)
    ),
    "Your <card> is stuck until the others play <some>": lambda f, c, some: same(
        some, f.help_for(c)
    ),
    "(?:Neither card|None of these cards) helps with that": lambda f: (
        not any(named(f.text)[len(f.offered)] in f.frees(card) for card in f.offered)
    ),
    "Neither <card> nor <card> opens anything for the others": lambda f, a, b: (
        not f.lets_in(a) and not f.lets_in(b)
    ),
    "None of them opens anything for the others": lambda f: not any(map(f.lets_in, f.offered)),
    "They start the way to your <cards>": lambda f, far: same(
        far, [own for card in f.offered for own in f.far(card)]
    ),
    "<card> starts the way to your <cards>, and <card> to your <cards>": lambda f, a, x, b, y: (
        leads_to(f, a, x) and leads_to(f, b, y)
    ),
    "You need (?:both|them all), so it matters little which goes first": lambda f: (
        all(map(f.needs, f.offered)) and f.are_level(*f.offered)
    ),
    "Both give something away: <card> opens <some>, and <card> opens <some>": (
        lambda f, a, x, b, y: excused(f, a, x) and excused(f, b, y)
    ),
    "<card> is still the better habit, as it starts the way to your <cards>": leads_to,
    "<card> is still the better habit, as it gives away less": lambda f, c: any(
        len(f.unblocks(c)) < len(f.unblocks(other)) for other in f.offered
    ),
    "You need no help, and <name> probably cannot go out until you open the way": (
        lambda f, name: (
            not any(map(f.help_for, f.hand)) and any(f.waiting(name, c) > 0.5 for c in f.legal())
        )
    ),
    "So one gives away as much as the other": lambda f: any(
        len(f.unblocks(a)) == len(f.unblocks(b)) for a, b in combinations(f.offered, 2)
    ),
    "This time, the one extra card hardly changes who goes out first": lambda f: any(
        abs(len(f.unblocks(a)) - len(f.unblocks(b))) == 1 and f.are_level(a, b)
        for a, b in combinations(f.offered, 2)
    ),
    "You are short of other moves, so both may soon have to go anyway": lambda f: any(
        must_play_within(f, card) <= 3 for card in f.offered
    ),
    "<name>, with only <word> cards? left, is about as likely to need either": lambda f, name, n: (
        f.size(name) == number(n)
        and any(
            abs(f.waiting(name, a) - f.waiting(name, b)) < 0.1
            for a, b in combinations(f.offered, 2)
        )
    ),
    "<card> gives nothing away, and you can still play <card> next turn": lambda f, a, b: (
        not f.lets_in(a) and f.are_level(a, b)
    ),
    "<card> opens just <some>, so it is very nearly as safe": excused,
    "<card> opens just <some>, and you can still play <card> next turn": lambda f, c, some, other: (
        excused(f, c, some) and f.are_level(other)
    ),
    "<card> is better kept as a rule, but this hand is hard to win, "
    "and you may soon have to play it anyway": lambda f, c: (
        must_play_within(f, c) <= 3 and f.unblocks(c) and max(tied(f)) < 0.15
    ),
    "You need no help, and <name>, who has fewer cards, is almost surely stuck": lambda f, name: (
        not any(map(f.help_for, f.hand))
        and f.size(name) < len(f.hand)
        and f.rivals_chance(name, f.best) < 0.2
    ),
    "<card> gives away more, but you may soon run out of other moves anyway": (
        lambda f, c: (
            must_play_within(f, c) <= 3
            and any(len(f.unblocks(c)) > len(f.unblocks(other)) for other in f.offered)
        )
    ),
    "<card> does about as well when I play this hand out": lambda f, c: f.are_level(c),
}
