"""Each shape of sentence about a tie, and what must be so for it to be true."""

from itertools import combinations

from tests.coach.claims_of_advice import (
    leads_to,
    opens,
)
from tests.coach.claims_of_rivals import expected
from tests.coach.facts import NAMES, named, number, same


def tied(f):
    return [f.chance(card) for card in f.offered]


def fewest(f):
    return min(map(f.size, f.others()))


def must_play_within(f, card):
    """Turns, if this hand first plays every other card that needs no help."""
    return 1 + sum(not f.help_for(c) and c != card and c not in f.frees(card) for c in f.hand)


def excused(f, card, some):
    return opens(f, card, some) and f.are_level(card)


def gives_more(f, card):
    return any(len(f.unblocks(card)) > len(f.unblocks(other)) for other in f.offered)


def needs_no_help(f):
    return not any(map(f.help_for, f.hand))


def held_up(f, name):
    """How many of a player's cards can be expected to wait for this hand."""
    return sum(expected(f, name, card) for card in f.hand)


def is_proven_free(f, name, cards):
    theirs = f.hands[NAMES.index(name)]
    return same(cards, theirs) and not any(set(f.missing(card)) & set(f.hand) for card in theirs)


_ALL = "(?:either way|with any of them)"
TIES = {
    f"You are almost sure to win {_ALL}": lambda f: min(tied(f)) >= 0.95,
    "You are sure to win, in any order": lambda f: min(tied(f)) == 1,
    f"You are well ahead {_ALL}": lambda f: min(tied(f)) >= 0.8,
    f"You are unlikely to win {_ALL}": lambda f: max(tied(f)) < 0.15,
    f"This hand is (?:nearly lost|very hard to win) {_ALL}": lambda f: max(tied(f)) < 0.05,
    "I find no way to win with (?:either|any of them)": lambda f: max(tied(f)) == 0,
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
    "The passes show that <name> has just <cards> left, and you cannot block that": is_proven_free,
    "<name> has only <word> cards? left, and probably needs nothing that you hold": (
        lambda f, name, n: f.size(name) == number(n) and held_up(f, name) < 0.3
    ),
    "You can hold <name> up for now, but while your <card> waits for <some>, "
    "you will probably run out of safe moves": lambda f, name, c, some: (
        held_up(f, name) > 0.8 and same(some, f.help_for(c)) and max(tied(f)) < 0.15
    ),
    "You have <word> cards to play and <name> has <word> cards?, "
    "and your <card> still needs <some>": lambda f, ours, name, n, c, some: (
        same(some, f.help_for(c)) and number(n) == f.size(name) < len(f.hand) == number(ours)
    ),
    "<name> has only <word> cards? left, "
    "and you cannot keep all your blocks until your last turn": lambda f, name, n: (
        f.size(name) == number(n) and sum(bool(f.opened(card)) for card in f.hand) > 1
    ),
    "Your <card> still needs <some>, and in all you need <word> cards from the others": (
        lambda f, c, some, n: (
            same(some, f.help_for(c))
            and number(n) == len({step for card in f.hand for step in f.help_for(card)})
        )
    ),
    "You will probably lose, with about <word> cards? left to pay for whichever you play": (
        lambda f, n: (
            max(tied(f)) < 0.15
            and f.game.rules.card_cost
            and all(abs(f.after[card].cards_left - number(n)) <= 1.25 for card in f.offered)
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
    "<card> is still the better habit, as it gives away less": lambda f, c: all(
        len(f.unblocks(c)) < len(f.unblocks(other)) for other in f.offered if other != c
    ),
    "<card> gives away less, but brings you no help": lambda f, c: (
        not f.needs(c) and any(len(f.unblocks(c)) < len(f.unblocks(other)) for other in f.offered)
    ),
    "You need no help, and <name> is probably stuck behind your <card>": lambda f, name, c: (
        needs_no_help(f) and c in f.hand and expected(f, name, c) > 0.5
    ),
    "You need no help, and after any one of them, you probably still block <name>": (
        lambda f, name: needs_no_help(f) and held_up(f, name) > 0.8
    ),
    "You need no help, and <name> will probably have to wait for someone": lambda f, name: (
        needs_no_help(f) and f.size(name) < len(f.hand) and f.rivals_chance(name, f.best) < 0.2
    ),
    "That is the same number, so there is little between them": lambda f: any(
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
    "<card> gives nothing away, and <card> would still fit a turn later": lambda f, a, b: (
        not f.lets_in(a) and f.are_level(a, b)
    ),
    "Neither gives the others a move yet, and <card> would still fit a turn later": lambda f, c: (
        not f.lets_in(c) and sum(not f.lets_in(card) for card in f.offered) > 1
    ),
    "<card> opens just <some>, so it is very nearly as safe": excused,
    "<card> opens just <some>, and <card> would still fit a turn later": lambda f, c, some, other: (
        excused(f, c, some) and f.are_level(other)
    ),
    "<card> opens just <some>, and you may soon have to play it anyway": lambda f, c, some: (
        excused(f, c, some) and must_play_within(f, c) <= 3
    ),
    "<card> opens just <some>, too little to hold anyone up this early": lambda f, c, some: (
        excused(f, c, some) and fewest(f) >= 7
    ),
    "<card> opens just <some>, which <name>, your main rival, is unlikely to hold": (
        lambda f, c, some, name: (
            excused(f, c, some)
            and f.waiting(name, c) < 0.25
            and name == max(f.others(), key=lambda other: f.rivals_chance(other, f.best))
        )
    ),
    "<card> gives away more, but as your only other move, it may have to go next anyway": (
        lambda f, c: gives_more(f, c) and must_play_within(f, c) == 2
    ),
    "<card> gives away more, but with just <word> other moves, it may soon go anyway": (
        lambda f, c, n: gives_more(f, c) and must_play_within(f, c) == number(n) + 1
    ),
    "<card> does about as well when I play this hand out": lambda f, c: f.are_level(c),
}
