"""Reads the coach's sentences back and checks each against the whole deal, hidden cards and all.

Nothing here calls the coach or the layout's helpers. A sentence of no known shape is a failure,
so new wording cannot slip past unchecked.
"""

import re

import fantan as ft
from tests.coach.test_endings import can_force_a_win
from tests.engine.referee import HIGH_ACE, LOW_ACE

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
SUITS = {"spade": "♠", "heart": "♥", "diamond": "♦", "club": "♣"}
NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
NUMBERS += ["eleven", "twelve"]
CARD = r"(?:10|[2-9AJQK])[♠♥♦♣]"
PARTS = {
    "card": CARD,
    "cards": rf"{CARD}(?:(?:, | and | or ){CARD})*",
    "some": rf"{CARD}(?:(?:, | and ){CARD})*|(?:all the )?[a-z]+ (?:spade|heart|diamond|club)s",
    "suit": "spade|heart|diamond|club",
    "name": "|".join(NAMES),
    "word": r"[a-z]+",
    "chance": r"\d+",
}


def cards_named(text):
    """Each card in the text, once, found without asking the message."""
    return ft.cards(list(dict.fromkeys(named(text))))


def named(text):
    return re.findall(CARD, text)


class Facts:
    """The position in plain strings. "It" is the `subject`, and "They" are the cards `offered`."""

    def __init__(self, game, options=()):
        self.game, self.subject, self.offered = game, None, []
        self.chances = {str(option.card): option.win_chance for option in options}
        self.margins = {str(option.card): option.margin for option in options}
        self.hands = [[str(card) for card in hand] for hand in game.hands]
        self.hand = self.hands[game.turn]
        self.table = [str(card) for card in game.layout.cards]
        self.order = HIGH_ACE if game.rules.ace_high else LOW_ACE

    def offset(self, card):
        return self.order.index(card[:-1]) - self.order.index("7")

    def before(self, card):
        """From the seven outwards, the cards that lead to this one."""
        step = 1 if self.offset(card) > 0 else -1
        return [
            self.order[self.order.index("7") + n] + card[-1]
            for n in range(0, self.offset(card), step)
        ]

    def missing(self, card, table=None):
        return [c for c in self.before(card) if c not in (self.table if table is None else table)]

    def fits(self, card, table=None):
        table = self.table if table is None else table
        if self.game.rules.first_card and not table:
            return card == str(self.game.rules.first_card)
        return card not in table and not self.missing(card, table)

    def legal(self):
        return [card for card in self.hand if self.fits(card)]

    def behind(self, card):
        return [r + card[-1] for r in self.order if card in self.before(r + card[-1])]

    def frees(self, card):
        return [c for c in self.behind(card) if c in self.hand]

    def needs(self, card):
        return {c for own in self.frees(card) for c in self.missing(own) if c not in self.hand}

    def far(self, card):
        return [
            own
            for own in self.frees(card)
            if not self.frees(own) and set(self.missing(own)) - set(self.hand)
        ]

    def unblocks(self, card):
        """Others' cards behind this one, on a side where this hand has nothing else."""
        ours = {self.offset(own) > 0 for own in self.frees(card)}
        return {c for c in self.behind(card) if (self.offset(c) > 0) not in ours}

    def lets_in(self, card):
        after = [*self.table, card]
        return [c for c in self.behind(card) if self.fits(c, after) and c not in self.hand]

    def turns_of(self, name):
        """Each of a player's turns: the table before it, and the card played or None."""
        table = []
        for move in self.game.history:
            if NAMES[move.seat] == name:
                yield list(table), move.card and str(move.card)
            table += [str(move.card)] if move.card else []

    def passed_on(self, name, card):
        return any(not played and self.fits(card, table) for table, played in self.turns_of(name))

    def could_go(self, name, played, card):
        return any(p == played and self.fits(card, table) for table, p in self.turns_of(name))

    def holder(self, card):
        return next(NAMES[seat] for seat, hand in enumerate(self.hands) if card in hand)

    def ties(self, card):
        gap = abs(self.chances[self.subject] - self.chances[card])
        return gap <= max(self.margins[self.subject] + self.margins[card], 0.01)

    def wins(self, card, percent):
        return abs(100 * self.chances[card] - int(percent)) <= 1


def same(text, cards):
    """Whether "9♦ and J♦" or "five clubs" describes exactly these cards."""
    if named(text):
        return sorted(named(text)) == sorted(cards)
    *_, number, suit = text.split()
    if number in ("low", "high"):
        side = [rank + SUITS[suit[:-1]] for rank in (["2", "6"] if number == "low" else ["8", "K"])]
        return set(side) <= set(cards) and len(cards) < 8
    return len(cards) == NUMBERS.index(number) and {c[-1] for c in cards} == {SUITS[suit[:-1]]}


def ends_run(facts, suit, side, card):
    run = [c for c in facts.table if c[-1] == SUITS[suit]]
    return card == (max if side == "up" else min)(run, key=facts.offset)


def others_in(facts, but):
    seats = (s for s, hand in enumerate(facts.hands) if hand and s != facts.game.turn)
    return [NAMES[seat] for seat in seats if NAMES[seat] != but]


def as_sure(words, chance):
    return int(chance) >= (50 if "probably" in words else 15)


CLAIMS = {
    # Legality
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
    # Advice
    "Play <cards>": lambda f, cs: set(named(cs)) <= set(f.legal()),
    "This hand is very hard to win now, whichever you choose": lambda f: (
        max(f.chances.values()) < 0.04
    ),
    "They are about equally good": lambda f: len(f.offered) > 1 and all(map(f.ties, f.offered)),
    "<cards> (?:is|are) nearly as good": lambda f, cs: all(
        f.ties(c) and f.chances[c] < f.chances[f.subject] for c in named(cs)
    ),
    "It is nearly as good as <card>": lambda f, c: (
        f.ties(c) and f.chances[f.subject] < f.chances[c]
    ),
    "<card> is (?:a good choice|fine)": lambda f, c: c in f.legal(),
    "<card> was better than <card>": lambda f, a, b: f.chances[a] > f.chances[b],
    "(?:It|<card>) is the only one of your cards that fits(?:, so there is no choice to grade)?": (
        lambda f, _: f.legal() == [f.subject]
    ),
    "<cards> (?:is|are) about equally good": lambda f, cs: all(map(f.ties, named(cs))),
    "It is about as good as <card>": lambda f, c: f.ties(c),
    "Your <cards> waits? for <some> from the other players, so let (?:it|them) come out": (
        lambda f, far, needs: same(far, f.far(f.subject)) and same(needs, f.needs(f.subject))
    ),
    "(?:It|<card>) starts the way to your <cards>": lambda f, _, far: same(far, f.far(f.subject)),
    "(?:It|<card>) frees your <cards>": lambda f, _, own: same(own, f.frees(f.subject)),
    "<card> frees none of your cards": lambda f, c: not f.frees(c),
    "(?:and|but|but also|It) unblocks (?:only )?<some>(?: for the others)?": lambda f, some: same(
        some, f.unblocks(f.subject)
    ),
    "(?:It|<card>) gives nothing away": lambda f, _: not f.lets_in(f.subject),
    "because you have what comes next": lambda f: f.frees(f.subject),
    "because it is the end of the line": lambda f: not f.behind(f.subject),
    "(?:and lets you keep|Keeping) <card>(?:, which)? blocks <some>": lambda f, c, some: (
        c in f.legal() and same(some, f.unblocks(c))
    ),
    "Keeping <card> for now leaves the others stuck with <some>": lambda f, c, some: same(
        some, f.needs(c)
    ),
    "But you wait for more, <word> cards, before you can play <cards>": lambda f, n, cs: any(
        same(cs, f.far(c)) and len(f.needs(c)) == NUMBERS.index(n) > len(f.needs(f.subject))
        for c in f.legal()
    ),
    "<card> does nothing for your <cards>": lambda f, c, cs: (
        set(named(cs)) <= set(f.hand) - set(f.frees(c))
    ),
    "(?:With the clues|Played out to the end|When I play this hand out), "
    "<card> wins <chance>% of the time, and <card> <chance>%": lambda f, best, ours, c, theirs: (
        best == f.subject and f.wins(best, ours) and f.wins(c, theirs)
    ),
    "<card> wins <chance>% of the time from here, and another card wins <chance>%": (
        lambda f, c, theirs, ours: f.wins(c, theirs) and any(f.wins(o, ours) for o in f.legal())
    ),
    "Then you can go out first, whatever the others hold": lambda f: can_force_a_win(
        f.game.play(f.subject), f.game.turn
    ),
    # The first step of a hint
    "You have a sure win, if you play your cards in the right order": lambda f: can_force_a_win(
        f.game, f.game.turn
    ),
    "Only one of your cards fits": lambda f: len(f.legal()) == 1,
    "You need help from the others to play <cards>": lambda f, cs: any(
        same(cs, f.far(c)) for c in f.legal()
    ),
    "One card that you could play is blocking <word> cards?(, and frees none of yours)?": (
        lambda f, n, none: any(
            len(f.unblocks(c)) == NUMBERS.index(n) and bool(none) != bool(f.frees(c))
            for c in f.legal()
        )
    ),
    # Reading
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
    "From the way that everyone has played, <name> "
    "(probably has|may well have|is unlikely to have) "
    r"<card> \(<chance>%\)": lambda f, n, sure, c, chance: (
        c not in f.hand + f.table
        and (int(chance) <= 20 if "unlikely" in sure else as_sure(sure, chance))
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
    # Questions and invitations claim nothing
    r"[^.]*\?|Look ahead|Think about who has what|Look at the cards that fit|<card> misses a clue"
    "|There is no wrong answer this time|Any card that fits will do": lambda f, _: True,
}
PATTERNS = {
    re.compile(re.sub(r"<(\w+)>", lambda part: f"({PARTS[part[1]]})", shape)): holds
    for shape, holds in CLAIMS.items()
}
CLAUSES = re.compile(
    r"\. |\.$|(?<=\?) |, (?=(?:and|but|but also) unblocks|and lets you keep|because)"
)


def check(text, facts, subject=None):
    """Asserts every claim in the text, and returns the shapes that it saw."""
    facts.subject, seen = subject and str(subject), set()
    facts.offered = named(CLAUSES.split(text)[0])
    for clause in filter(None, CLAUSES.split(text)):
        pattern = next((p for p in PATTERNS if p.fullmatch(clause)), None)
        assert pattern, f"No check for: {clause}"
        assert PATTERNS[pattern](facts, *pattern.fullmatch(clause).groups()), (
            f"Untrue: {clause}\nin: {text}\n{facts.game}"
        )
        seen.add(pattern)
    return seen
