"""What a claim's `true_if` may ask. It is worked out with no help from the coach or the layout.

Cards are strings such as "10♥", a suit is its symbol, and a player is one of `NAMES`.
"""

import re
from types import SimpleNamespace

import fantan as ft
from tests.engine.referee import HIGH_ACE, LOW_ACE
from tests.positions import play_out

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
CARD = r"(?:10|[2-9AJQK])[♠♥♦♣]"


def cards_named(text):
    """Each card in the text, once, found without asking the message."""
    return ft.cards(list(dict.fromkeys(re.findall(CARD, text))))


def can_force_a_win(game, seat):
    """With every hand in view, and all the others working together."""
    if game.is_over:
        return game.winner == seat
    outcomes = (can_force_a_win(game.move(card), seat) for card in game.legal_cards or [None])
    return any(outcomes) if game.turn == seat else all(outcomes)


class Deal:
    """The cards, hidden ones too, the play, and what a message has said so far.

    "You" are `seat`, or else whoever is on turn.
    """

    def __init__(self, game, seat=None):
        seat = game.turn if seat is None else seat
        self.game, self.rules = game, game.rules
        self.order = HIGH_ACE if game.rules.ace_high else LOW_ACE
        self.first_card = game.rules.first_card and str(game.rules.first_card)
        self.table = set(map(str, game.layout.cards))
        self.you, self.on_turn = NAMES[seat], NAMES[game.turn]
        self.others = [name for name in NAMES[: game.players] if name != self.you]
        self.hand = self.hand_of(self.you)
        self.legal = set(filter(self.fits, self.hand))
        self.fewest = min(filter(None, map(self.size, self.others)), default=0)
        self.is_won = game.winner is not None
        self.begin_message()

    def begin_message(self, played=None):
        self.played = played  # the card that is being graded
        self.offered = set()  # the cards that the first sentence names
        self.last = SimpleNamespace()  # the blanks of the sentence before this one
        self._waits = {}

    def hand_of(self, name):
        return set(map(str, self.game.hands[NAMES.index(name)]))

    def size(self, name):
        return len(self.hand_of(name))

    def pips(self, cards):
        return sum(self.order.index(card[:-1]) + 1 + self.rules.ace_high for card in cards)

    # The layout

    def offset(self, card):
        return self.order.index(card[:-1]) - self.order.index("7")

    def high(self, suit):
        return {rank + suit for rank in self.order[self.order.index("8") :]}

    def low(self, suit):
        return {rank + suit for rank in self.order[: self.order.index("7")]}

    def down(self, suit):
        """From the lowest up."""
        return [rank + suit for rank in self.order if rank + suit in self.table]

    def before(self, card):
        """From the seven outwards, the cards that lead to this one."""
        seven, step = self.order.index("7"), 1 if self.offset(card) > 0 else -1
        return [self.order[seven + n] + card[-1] for n in range(0, self.offset(card), step)]

    def behind(self, card):
        """The cards that this one leads to."""
        high, low = self.high(card[-1]), self.low(card[-1])
        side = high if card in high else low if card in low else high | low
        return {other for other in side if abs(self.offset(other)) > abs(self.offset(card))}

    def missing(self, card, table=None):
        return [c for c in self.before(card) if c not in (self.table if table is None else table)]

    def fits(self, card, table=None):
        table = self.table if table is None else table
        if self.first_card and not table:
            return card == self.first_card
        return card not in table and not self.missing(card, table)

    def must_wait(self, card, missing):
        return card in self.hand - self.legal and missing == self.missing(card)

    # What your cards need, and what they give away

    def help_for(self, card):
        """The cards that the others must play before this one fits."""
        return set(self.missing(card)) - self.hand

    @property
    def all_help(self):
        return set().union(*map(self.help_for, self.hand))

    def is_stuck(self, card, needed):
        return card in self.hand and needed == self.help_for(card)

    def is_behind_yours(self, name, card, yours):
        return card in self.hand_of(name) - self.hand and yours in self.hand & {*self.missing(card)}

    def frees(self, card):
        return self.behind(card) & self.hand

    def needs(self, card):
        return set().union(*map(self.help_for, self.frees(card)))

    def far(self, card):
        """On each side, your last card behind this one, if it needs help."""
        return {own for own in self.frees(card) if not self.frees(own) and self.help_for(own)}

    def ends(self, card):
        return {own for own in self.frees(card) if own[:-1] in self.order[:2] + self.order[-2:]}

    def lets_in(self, card):
        """Others' cards that fit straight after this one."""
        return {c for c in self.behind(card) if self.fits(c, self.table | {card})} - self.hand

    def opened(self, card):
        """Others' cards that can follow this one, before one of yours stops them."""
        own = self.frees(card)
        return self.behind(card).difference(own, *map(self.behind, own))

    def unblocks(self, card):
        """Others' cards behind this one, on a side where you have nothing else."""
        ours = {self.offset(own) > 0 for own in self.frees(card)}
        return {c for c in self.behind(card) if (self.offset(c) > 0) not in ours}

    def gap_in_blocks(self, card, other):
        return abs(len(self.unblocks(card)) - len(self.unblocks(other)))

    def by_rule(self, card):
        return 2 * len(self.needs(card)) - len(self.unblocks(card))

    def with_fewest(self, measure):
        """The legal cards for which `measure` gives the fewest cards."""
        fewest = min(len(measure(card)) for card in self.legal)
        return {card for card in self.legal if len(measure(card)) == fewest}

    def must_play_within(self, card):
        """Turns, if you first play every other card that needs no help."""
        return 1 + sum(not self.help_for(c) for c in self.hand - {card} - self.frees(card))

    def can_force_a_win(self, card):
        return card in self.legal and can_force_a_win(self.game.play(card), self.game.turn)

    # The play so far

    def turns_of(self, name):
        """Each of a player's turns: the table before it, and the card played or None."""
        table = self.table - {str(move.card) for move in self.game.history}
        for move in self.game.history:
            if NAMES[move.seat] == name:
                yield table, move.card and str(move.card)
            table = table | {str(move.card)} if move.card else table

    def played_by(self, name):
        return {card for _, card in self.turns_of(name) if card}

    def passed_on(self, name, card):
        return any(not played and self.fits(card, table) for table, played in self.turns_of(name))

    def could_go(self, name, played, card):
        """Whether `card` fitted at the turn when they played the other."""
        return any(p == played and self.fits(card, table) for table, p in self.turns_of(name))

    def played_towards(self, name, played, card):
        """Whether they played a card that leads to this one, which is still hidden."""
        hidden = self.behind(played) - self.hand - self.table
        return played in self.played_by(name) and card in hidden

    def only_one_left(self, name, card):
        rest = (other for other in self.others if other != name and self.size(other))
        return all(self.passed_on(other, card) for other in rest)

    @property
    def is_barred(self):
        dealt = self.hand | self.played_by(self.you)
        return self.rules.hold_back_bars and any(self.passed_on(self.you, c) for c in dealt)


class Facts(Deal):
    """The deal, and the evaluator's numbers for it."""

    def __init__(self, game, numbers, good):
        super().__init__(game)
        self.numbers, self.good = numbers, set(good)  # the cards that `grade` lets pass
        self.after = {str(card): numbers.after(card) for card in numbers.cards}
        self.best, self.aim = str(numbers.best), str(numbers.aim)
        self.guesses = []  # for each "probably has", whether it was so

    @property
    def it(self):
        """The card that a brief reason speaks for: a good one that was played, or the hint's."""
        return self.played if self.played in self.good else self.best

    # How the cards fare

    def chance(self, card):
        return self.after[card].win_chance

    @property
    def tied_chances(self):
        return [self.chance(card) for card in self.offered]

    def behind_best(self, card):
        """As a share of what is at stake."""
        return self.gain_over(self.best, card) / self.numbers.stake

    def gain_over(self, card, other):
        """In the aim's own unit."""
        ours, theirs = self.after[card], self.after[other]
        return {
            "win": ours.win_chance - theirs.win_chance,
            "chips": ours.chips - theirs.chips,
            "pips": theirs.expected - ours.expected,
            "places": theirs.expected - ours.expected,
        }[self.aim]

    def is_worth(self, card, amount, other):
        return self.beats(card, other) and amount == self.gain_over(card, other)

    def expected(self, card):
        return self.after[card].expected

    def averages(self, aim, card, ours, worse, theirs):
        are_right = ours == self.expected(card) and theirs == self.expected(worse)
        return self.aim == aim and self.beats(card, worse) and are_right

    def is_helped_by(self, card, own):
        """A far card or, where pips count, a high one."""
        is_high = self.aim == "pips" and own in self.frees(card) and self.offset(own) > 0
        return is_high or own in self.far(card)

    def sheds_more(self, card, other):
        """Whether it is the higher card, or leads to more pips."""
        frees_more = self.pips(self.frees(card)) > self.pips(self.frees(other))
        return frees_more or self.pips([card]) > self.pips([other])

    @property
    def is_no_high_card_kept(self):
        """By the card that is spoken for, of the others that fit."""
        higher = (card for card in self.legal if self.pips([card]) > self.pips([self.it]))
        return all(self.offset(card) <= 0 for card in higher)

    def are_next_out(self, *cards):
        out = sum(not self.size(name) for name in self.others)
        return self.aim == "places" and out and max(map(self.expected, cards)) <= out + 1.0501

    def are_last(self, *cards):
        return self.aim == "places" and min(map(self.expected, cards)) >= self.game.players - 0.0501

    def beats_any(self, card):
        return any(self.gain_over(card, other) > 0 for other in self.legal)

    def are_good(self, *cards):
        return set(cards) <= self.good

    def are_worse(self, *cards):
        return set(cards) <= self.legal - self.good

    def are_level(self, *cards):
        return self.are_good(*cards) and all(self.behind_best(card) <= 0.05 for card in cards)

    def are_traps(self, *cards):
        behind = (max(self.behind_best(c), self.chance(self.best) - self.chance(c)) for c in cards)
        return self.are_worse(*cards) and min(behind) > 0.15

    def beats(self, card, other):
        return self.are_good(card) and self.behind_best(other) > self.behind_best(card)

    def edges(self, card, other):
        return card == self.best and self.beats(card, other) and self.are_level(other)

    def is_best_try(self, card):
        return card == self.best and min(map(self.chance, self.legal)) < self.chance(card) < 0.05

    def is_excused(self, card, blocked):
        return blocked == self.unblocks(card) and self.are_level(card)

    def leads_only_to_good(self, fits_the_words):
        """Whether some legal card fits the words of a nudge, and none that does is marked down."""
        cards = list(filter(fits_the_words, self.legal))
        return cards and self.are_good(*cards)

    # Chips

    def cards_left(self, card):
        return self.after[card].cards_left

    def pays_for_more_cards(self, card):
        return self.rules.card_cost and self.cards_left(card) > self.cards_left(self.best)

    def pays_for_more_passes(self, card):
        return self.rules.pass_cost and self.after[card].passes > self.after[self.best].passes

    def shrinks_the_pot(self, card):
        return self.after[card].pot < self.after[self.best].pot

    # The other players

    def holds(self, name, card):
        return self.numbers.holds(NAMES.index(name), ft.card(card))

    def held_up(self, name):
        """How many of a player's cards can be expected to wait for yours."""
        return sum(self.holds(name, card) for own in self.hand for card in self.opened(own))

    def waiting(self, name, card):
        """Their chance of holding a card that this one opens the way to."""
        return self.after[card].waiting[NAMES.index(name)]

    def rivals_chance(self, name, card):
        return self.after[card].winners[NAMES.index(name)]

    def is_favourite(self, name):
        """Several may be, in a small sample."""
        chances = {other: self.rivals_chance(other, self.best) for other in self.others}
        return chances[name] == max(chances.values())

    def gains_most_from(self, name, card):
        chance = self.rivals_chance
        gains = {other: chance(other, card) - chance(other, self.best) for other in self.others}
        return gains[name] == max(gains.values())

    def lifts(self, name, better, less, worse, more):
        before, after = self.rivals_chance(name, better), self.rivals_chance(name, worse)
        return less == before < after == more

    def probably_waits_for(self, name, block):
        """Notes the guess, for the sentences that follow and to see how often it is right."""
        self.guesses.append(bool(self.opened(block) & self.hand_of(name)))
        self._waits = {name: {block}}
        return self.beats(self.best, block) and self.waiting(name, block) > 0.5

    def probably_has(self, name, cards):
        """Whether these are just the cards that one of yours opens, and they wait for that one."""
        blocks = (card for card in self.legal if cards == self.opened(card))
        return any(self.probably_waits_for(name, block) for block in blocks)

    def said_to_wait(self, name):
        """Your card that an earlier sentence said this player waits for, as a set."""
        return self._waits.get(name, set())

    def led_towards(self, name, played, cards):
        own, ahead = self.played_by(name), self.behind(played)
        is_on_the_way = self.probably_has(name, cards) and self.said_to_wait(name) <= ahead
        return is_on_the_way and played in own and own.isdisjoint(ahead)

    def keeps_waiting(self, better, name, worse):
        is_chain = self.said_to_wait(name) == {worse} and self.beats(better, worse)
        return is_chain and self.waiting(name, worse) > self.waiting(name, better)


class Hindsight(Facts):
    """A choice, as it looks once the hand is over."""

    def __init__(self, facts, end):
        super().__init__(facts.game, facts.numbers, facts.good)
        self.ending = Deal(end, facts.game.turn)

    def chose_well(self, card, worse):
        is_open = self.aim in ("pips", "places") or self.chance(self.best) >= 0.05
        return is_open and card == self.played and self.are_good(card) and self.are_worse(worse)

    def had_to_wait(self, name, kept):
        """Whether they later passed, holding the card next to this one, while you still had it."""
        held = self.opened(kept) & self.hand_of(name)
        behind = {c for c in held if abs(ft.card(c).rank - ft.card(str(kept)).rank) in (1, 12)}
        passes = (table for table, card in self.ending.turns_of(name) if not card)
        return behind and any(self.table < table and kept not in table for table in passes)


class Scene(Deal):
    """One turn of a deal that Show me why imagines, and how that deal ends."""

    def __init__(self, line, turn):
        super().__init__(line.games[turn], line.seat)
        games = line.games[0], line.games[max(turn - 1, 0)], line.end
        self.start, self.previous, self.end = (Deal(game, line.seat) for game in games)
        moves = [(NAMES[move.seat], move.card and str(move.card)) for move in self.game.history]
        self.move = moves[-1] if moves else None  # the player, and the card or None
        self.your_moves = [card for name, card in moves if name == self.you]
        self.winner, self.chips = NAMES[line.end.winner], line.end.net_chips[line.seat]
        last_turns = {name: turn for turn, (name, _) in enumerate(moves)}
        self.place = 1 + sum(
            not self.size(name)
            and (name == self.winner or last_turns.get(name, -1) < last_turns.get(self.you, -1))
            for name in self.others
        ) * (self.winner != self.you)
        self.is_caught_and_barred = line.seat in line.end.view().barred
        self.passes = sum(not card for _, card in self.end.turns_of(self.you))

    def cannot_be_caught(self, name):
        seat = NAMES.index(name)
        winners = {play_out(self.game, "random", luck).winner for luck in range(3)}
        return name == self.winner and winners == {seat} and not Deal(self.game, seat).all_help
