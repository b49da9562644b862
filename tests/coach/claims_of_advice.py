"""Each shape of sentence in a hint or a verdict, and what must be so for it to be true."""

from itertools import combinations

import fantan as ft
from tests.coach.facts import NAMES, SUITS, named, number, rounds_to, same
from tests.coach.test_endings import can_force_a_win


def all_good(f, cards):
    return f.are_level(*named(cards))


def all_worse(f, cards):
    return not any(f.good[card] for card in named(cards))


def are_traps(f, cards):
    behind = (max(f.behind_best(c), f.chance(f.best) - f.chance(c)) for c in named(cards))
    return all_worse(f, cards) and min(behind) > 0.15


def beats(f, card, other):
    return f.good[card] and f.behind_best(other) > f.behind_best(card)


def edges(f, card, other):
    return card == f.best and beats(f, card, other) and f.are_level(other)


def by_rule(f, card):
    return 2 * len(f.needs(card)) - len(f.unblocks(card))


def is_best_try(f, card):
    return card == f.best and min(map(f.chance, f.legal())) < f.chance(card) < 0.05


VERDICTS = {
    "Play <cards>": all_good,
    "Play <card>, not <cards>": lambda f, c, traps: f.good[c] and are_traps(f, traps),
    "Play <cards>, and keep <cards>(?: for now)?": lambda f, cs, kept: (
        all_good(f, cs) and all_worse(f, kept)
    ),
    "Play <cards>, as <cards> (?:is a trap|are traps)": lambda f, cs, traps: (
        all_good(f, cs) and are_traps(f, traps)
    ),
    "<card> is a good choice": lambda f, c: f.good[c] and not all(f.good.values()),
    "<card> is about as good as <card>": lambda f, a, b: f.are_level(a, b),
    "This hand is very hard to win, but <card> is your best try": is_best_try,
    "<card> is your best try, in a hand that is very hard to win": is_best_try,
    "<card> costs little, as this hand is very hard to win, but <card> was your best try": (
        lambda f, c, best: is_best_try(f, best) and beats(f, best, c)
    ),
    "<card> was better than <card>": lambda f, a, b: beats(f, a, b) and not f.good[b],
    "Play <cards>, though <cards> would be nearly as good": lambda f, top, rest: (
        all_good(f, top) and all(edges(f, f.best, card) for card in named(rest))
    ),
    "<card> is a good choice, a little better than <card>": edges,
    "<card> is fine, though <card> was a little better": lambda f, c, best: edges(f, best, c),
    "(?:It|<card>) is the only one of your cards that fits(?:, so there is no choice to grade)?": (
        lambda f, _: f.legal() == [f.subject]
    ),
    "When I play this hand out, <card> wins <chance>% of the time, and <card> <chance>%": (
        lambda f, a, ours, b, theirs: (
            beats(f, a, b) and rounds_to(f.chance(a), ours) and rounds_to(f.chance(b), theirs)
        )
    ),
    "The usual tips pick <card>, but played out it wins <chance>%, and <card> <chance>%": (
        lambda f, b, theirs, a, ours: (
            by_rule(f, b) > by_rule(f, a)
            and rounds_to(f.chance(a), ours)
            and rounds_to(f.chance(b), theirs)
        )
    ),
    "<card> wins <chance>% of the time from here, and another card wins <chance>%": (
        lambda f, c, theirs, ours: (
            rounds_to(f.chance(c), theirs) and rounds_to(f.chance(f.best), ours)
        )
    ),
    "Another card does better when I play this hand out": lambda f: beats(f, f.best, f.subject),
    "After <card> you can go out first, whatever the others hold": lambda f, c: can_force_a_win(
        f.game.play(c), f.game.turn
    ),
}


def opens(f, card, some):
    return same(some, f.unblocks(card))


def leads_to(f, card, far):
    return same(far, f.far(card))


def end_cards(f, card):
    return [own for own in f.frees(card) if own[:-1] in f.order[:2] + f.order[-2:]]


def opens_too_soon(f, card, words):
    opened = f.opened(card)
    is_counted = words.endswith(("card", "cards"))
    is_so = number(words.split()[0]) == len(opened) if is_counted else same(words, opened)
    return is_so and beats(f, f.best, card)


EFFECTS = {
    "<card> starts the way to your <cards>": leads_to,
    "<card> starts the way to your <cards>, but also opens <some> for the others": (
        lambda f, c, far, some: leads_to(f, c, far) and opens(f, c, some)
    ),
    "<card> frees your <cards>, but opens <some> for the others": lambda f, c, own, some: (
        same(own, f.frees(c)) and opens(f, c, some)
    ),
    "<card> opens <some> for the others, and nothing for you": lambda f, c, some: (
        opens(f, c, some) and not f.frees(c)
    ),
    "<card> frees your <cards>": lambda f, c, own: same(own, f.frees(c)),
    "<card> opens <some>, and <name>, with only <word> cards? left, is probably waiting there": (
        lambda f, c, some, name, n: (
            opens(f, c, some) and f.size(name) == number(n) and probably_has(f, name, f"behind {c}")
        )
    ),
    "<card> opens <some> for the others, and <card> opens <some>": lambda f, a, x, b, y: (
        opens(f, a, x) and opens(f, b, y)
    ),
    "<card> gives them more: <some>": lambda f, c, some: (
        opens(f, c, some) and len(f.unblocks(c)) > len(f.unblocks(f.subject))
    ),
    "<card> opens (?:only )?<some> for the others": opens,
    r"<card> opens (<some>|\w+ cards?) for the others, "
    "and this time that helps them more than you": (
        lambda f, c, words, _: opens_too_soon(f, c, words)
    ),
    "<card> leads to fewer of your cards": lambda f, c: len(f.frees(c)) < len(f.frees(f.subject)),
    "<card> gives nothing away, because you have what comes next": lambda f, c: (
        f.frees(c) and not f.lets_in(c)
    ),
    "<card> gives nothing away, because it is the end of the line": lambda f, c: not f.behind(c),
    "Your <cards> must wait for <some> from the others, and <card> starts the way": (
        lambda f, far, needs, c: leads_to(f, c, far) and same(needs, f.needs(c))
    ),
    "Your <cards> must wait for <some>, and <card> starts the way, "
    "though it helps the others too": (
        lambda f, far, needs, c: leads_to(f, c, far) and same(needs, f.needs(c)) and f.unblocks(c)
    ),
    "<card> would bring you no help, so it can wait": lambda f, c: not f.needs(c),
    "<card> is safe, but brings you no help yet, so it can wait": lambda f, c: (
        f.frees(c) and not f.lets_in(c)
    ),
    "<card> can wait, as your <cards> will need only <word> cards? from them": (
        lambda f, c, far, n: (
            leads_to(f, c, far) and number(n) == len(f.needs(c)) < len(f.needs(f.subject))
        )
    ),
    "<card> leads to fewer of your end cards": lambda f, c: (
        len(end_cards(f, c)) < len(end_cards(f, f.subject))
    ),
    "But you wait for more, <word> cards, before you can play <cards>": lambda f, n, far: (
        leads_to(f, f.best, far) and len(f.needs(f.best)) == number(n) > len(f.needs(f.subject))
    ),
    "<card> does nothing for your <cards>": lambda f, c, cs: (
        set(named(cs)) <= set(f.hand) - set(f.frees(c))
    ),
}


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


RIVALS = {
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


def comes_to(chips, words):
    if "half" in words or "part" in words:
        return 0.25 <= chips < 0.75 if "half" in words else 0 < chips < 0.25
    return abs(chips - number(words.split()[1])) <= 0.5


def is_worth(f, card, chips, other):
    return beats(f, card, other) and comes_to(f.chips_over(card, other), chips)


def more_than_best(f, card, what):
    return getattr(f.after[card], what) - getattr(f.after[f.best], what)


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


def points_to(f, cards):
    """Whichever of these cards a learner takes from the nudge, it is not marked down."""
    return cards and all(f.good[card] for card in cards)


def all_but(f, kept):
    return points_to(f, [card for card in f.legal() if card != kept])


def least(f, measure):
    lowest = min(len(measure(card)) for card in f.legal())
    return [card for card in f.legal() if len(measure(card)) == lowest]


def blocks_so_many(f, count):
    blocks = [card for card in f.legal() if len(f.unblocks(card)) == number(count)]
    return blocks and all(all_but(f, card) for card in blocks)


def look_at(f, side, suit):
    cards = [card for card in f.legal() if card[-1] == SUITS[suit]]
    return points_to(f, [c for c in cards if not side or (f.offset(c) > 0) == (side == "high ")])


NUDGES = {
    "There is no wrong answer this time|Any card that fits will do": lambda f: f.are_level(
        *f.legal()
    ),
    "No card is a mistake here, but they are not all equal": lambda f: (
        any(edges(f, f.best, card) for card in f.legal()) and f.are_level(*f.legal())
    ),
    "Only one of your cards fits": lambda f: len(f.legal()) == 1,
    "You have a sure win, if you play your cards in the right order": lambda f: can_force_a_win(
        f.game, f.game.turn
    ),
    "You need help from the others to play <cards>": lambda f, far: points_to(
        f, [card for card in f.legal() if set(named(far)) & set(f.far(card))]
    ),
    "One card that fits opens <word> cards? for the others, and nothing for you": blocks_so_many,
    "Some of your cards would help the others": lambda f: any(map(f.lets_in, f.legal())),
    r"Which one gives nothing away\?": lambda f: points_to(
        f, [card for card in f.legal() if not f.lets_in(card)]
    ),
    r"Which card opens the fewest cards for them\?": lambda f: points_to(
        f, least(f, f.opened) + least(f, f.unblocks)
    ),
    r"Which card can you play, and still make <name> wait\?": lambda f, name: (
        name == f.rival and all_but(f, f.blocks[0])
    ),
    r"What could be played after each of your cards\?": lambda f: points_to(f, least(f, f.opened)),
    "The usual tips do not settle this one, so look at your (low |high )?<suit>s": look_at,
    # These point to no card, or follow a sentence that has been checked.
    r"(?:Can you (?:find|keep|see) it|Which card starts the way there|Does any of your cards fit)\?"
    "|Keep the others waiting|Think about the chips": lambda f: True,
}
