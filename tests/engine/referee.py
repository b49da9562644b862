"""A second referee, written the slow and obvious way, that shares no code with the engine.

Cards are strings such as "10♥", the table is a list, and chips are moved one purse at a time.
"""

LOW_ACE = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
HIGH_ACE = [*LOW_ACE[1:], "A"]

# name: equal ante, longer hand's ante, shorter hand's ante, pass, card left, fine, damages
STAKES = {
    "family": (0, 0, 0, 0, 0, 0, 0),
    "pennies": (2, 1, 2, 1, 0, 3, 0),
    "play-or-pay": (1, 1, 2, 1, 1, 0, 0),
    "hoyle": (1, 1, 2, 1, 1, 3, 5),
    "sevens": (0, 0, 0, 0, 0, 0, 0),
    "badam-satti": (0, 0, 0, 0, 0, 0, 0),
}
OPENERS = {"sevens": "7♦", "badam-satti": "7♥"}


class Referee:
    def __init__(self, hands, dealer, name, ace_high, play_on):
        self.hands = [[str(card) for card in hand] for hand in hands]
        self.name = name
        self.order = HIGH_ACE if ace_high else LOW_ACE
        self.table = []
        self.purses = [0] * len(hands)
        self.pot = 0
        self.offences = []
        self.barred = set()
        self.winner = None
        self.over = False
        self.play_on = play_on
        self.gone_out = []
        self.pips = [0] * len(hands)
        self.turn = (dealer + 1) % len(hands)
        equal, longer, shorter, self.pass_cost, self.card_cost, self.fine, self.damages = STAKES[
            name
        ]
        sizes = [len(hand) for hand in hands]
        for seat, hand in enumerate(self.hands):
            if len(set(sizes)) == 1:
                self.pay(seat, equal)
            else:
                self.pay(seat, longer if len(hand) == max(sizes) else shorter)
            if OPENERS.get(name) in hand:
                self.turn = seat

    def pay(self, seat, chips):
        self.purses[seat] -= chips
        self.pot += chips

    def playable(self, card):
        if self.name in OPENERS and not self.table:
            return card == OPENERS[self.name]
        if card[:-1] == "7":
            return True
        return any(
            down[-1] == card[-1]
            and abs(self.order.index(down[:-1]) - self.order.index(card[:-1])) == 1
            for down in self.table
        )

    def legal(self):
        return [] if self.over else [c for c in self.hands[self.turn] if self.playable(c)]

    def show(self, card):
        for offence in self.offences:
            if card not in offence["cards"]:
                continue
            offence["cards"].remove(card)
            seat = offence["seat"]
            if not offence["fined"]:
                offence["fined"] = True
                self.pay(seat, self.fine)
                if self.name == "play-or-pay":
                    self.barred.add(seat)
            for other, hand in enumerate(self.hands):
                for rank in "68":
                    if card[:-1] == "7" and other != seat and rank + card[-1] in hand:
                        self.purses[seat] -= self.damages
                        self.purses[other] += self.damages

    def move(self, card):
        seat = self.turn
        if card is None and self.winner is None:
            self.pay(seat, self.pass_cost)
            self.offences.append({"seat": seat, "cards": self.legal(), "fined": False})
        if card is not None:
            self.hands[seat].remove(card)
            self.table.append(card)
            self.show(card)
            if not self.hands[seat]:
                self.gone_out.append(seat)
                if self.winner is None and seat not in self.barred:
                    self.settle(seat)
        if self.winner is not None:
            self.over = not self.play_on or len(self.gone_out) >= len(self.hands) - 1
        if self.over or len(self.table) == 52:
            self.over = True
            return
        self.turn = (seat + 1) % len(self.hands)
        while not self.hands[self.turn]:
            self.turn = (self.turn + 1) % len(self.hands)

    def settle(self, winner):
        for seat, hand in enumerate(self.hands):
            for card in hand:
                self.show(card)
                self.pay(seat, self.card_cost)
                self.pips[seat] += self.order.index(card[:-1]) + (1 if self.order[0] == "A" else 2)
        self.purses[winner] += self.pot
        self.pot, self.winner = 0, winner
        self.gone_out.remove(winner)
        self.gone_out.insert(0, winner)

    def places(self):
        seats = range(len(self.hands))
        if not self.play_on:
            return [1 if self.winner in (seat, None) else 2 for seat in seats]
        return [self.gone_out.index(s) + 1 if s in self.gone_out else len(seats) for s in seats]
