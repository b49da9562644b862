"""A position as plain strings, worked out with no help from the coach or the layout."""

import re

import fantan as ft
from tests.engine.referee import HIGH_ACE, LOW_ACE

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
SUITS = {"spade": "♠", "heart": "♥", "diamond": "♦", "club": "♣"}
NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
NUMBERS += ["eleven", "twelve"]
CARD = r"(?:10|[2-9AJQK])[♠♥♦♣]"


def cards_named(text):
    """Each card in the text, once, found without asking the message."""
    return ft.cards(list(dict.fromkeys(named(text))))


def named(text):
    return re.findall(CARD, text)


class Facts:
    """The position in plain strings. A sentence is about the `subject`, or the cards `offered`."""

    def __init__(self, game, numbers=None):
        self.game, self.numbers, self.subject, self.offered = game, numbers, None, []
        self.after = {str(card): numbers.after(card) for card in numbers.cards} if numbers else {}
        self.best = numbers and str(numbers.best)
        self.good = {}  # by legal card: whether `grade` lets it pass
        self.guesses = []  # for each "probably has", whether it was so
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

    def opened(self, card):
        """Others' cards that can follow this one, before one of this hand stops them."""
        return [
            c
            for c in self.behind(card)
            if set(self.hand).isdisjoint(self.missing(c, [*self.before(card), card]))
            and c not in self.hand
        ]

    def help_for(self, card):
        return [c for c in self.missing(card) if c not in self.hand]

    def size(self, name):
        return len(self.hands[NAMES.index(name)])

    def others(self):
        return [NAMES[seat] for seat in range(len(self.hands)) if seat != self.game.turn]

    def chance(self, card):
        return self.after[card].win_chance

    def chips_over(self, card, other):
        return self.after[card].chips - self.after[other].chips

    def behind_best(self, card):
        """In win chance or, where chips are counted, as a share of the pot."""
        if self.game.rules.uses_chips:
            return self.chips_over(self.best, card) / self.numbers.stake
        return self.chance(self.best) - self.chance(card)

    def are_level(self, *cards):
        return all(self.good[card] and self.behind_best(card) <= 0.05 for card in cards)

    def rivals_chance(self, name, card):
        return self.after[card].winners[NAMES.index(name)]

    def waiting(self, name, card):
        return self.after[card].waiting[NAMES.index(name)]


def rounds_to(chance, percent):
    return abs(100 * chance - int(percent)) <= 1


def number(word):
    return int(word) if word.isdigit() else NUMBERS.index(word)


def same(text, cards):
    """Whether "9♦ and J♦" or "five clubs" describes exactly these cards."""
    if named(text):
        return sorted(named(text)) == sorted(cards)
    *_, count, suit = text.split()
    if count in ("low", "high"):
        side = [rank + SUITS[suit[:-1]] for rank in (["2", "6"] if count == "low" else ["8", "K"])]
        return set(side) <= set(cards) and len(cards) < 8
    return len(cards) == number(count) and {c[-1] for c in cards} == {SUITS[suit[:-1]]}
