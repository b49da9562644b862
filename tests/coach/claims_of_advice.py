"""Each shape of sentence that advises a card or says what it does, and what must be so."""

from tests.coach.facts import named, number, rounds_to, same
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


def more_than_best(f, card, what):
    return getattr(f.after[card], what) - getattr(f.after[f.best], what)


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
    "<card> is a good choice, nearly as good as <card>": lambda f, c, best: edges(f, best, c),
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
    "<card> opens <some> for the others, and <card> opens <some>": lambda f, a, x, b, y: (
        opens(f, a, x) and opens(f, b, y)
    ),
    "<cards> open the way for the others, and do nothing for you": lambda f, cs: all(
        f.lets_in(card) and not f.frees(card) for card in named(cs)
    ),
    "<card> and <card> each open <word> cards? for the others": lambda f, a, b, n: (
        len(f.unblocks(a)) == len(f.unblocks(b)) == number(n)
    ),
    "<card> gives nothing away, and <card> opens only <some>": lambda f, a, b, some: (
        not f.lets_in(a) and opens(f, b, some)
    ),
    "<card> gives you more moves: <cards>": lambda f, c, run: same(
        run, [own for own in f.frees(c) if not f.help_for(own)]
    ),
    "While you play those, you can keep <card> and make the others wait": lambda f, c: (
        f.lets_in(c) and beats(f, f.best, c)
    ),
    "<card> leads to your <cards>, but opens more for the others than <card> does": (
        lambda f, a, far, b: leads_to(f, a, far) and len(f.opened(a)) > len(f.opened(b))
    ),
    "<card> opens more for the others than <card> does": lambda f, a, b: (
        len(f.opened(a)) > len(f.opened(b))
    ),
    "Your <card> has to wait anyway, so there is no hurry to start the way to your <cards>": (
        lambda f, stuck, far: all(
            0 < len(f.help_for(card)) <= len(f.help_for(stuck)) for card in named(far)
        )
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
