"""Watch other people play, and catch the move that breaks the rules."""

from dataclasses import dataclass, replace
from functools import cached_property

from fantan.course.exercises.exercise import Button, OnTable, Reply, Stage, Step
from fantan.course.exercises.playing import reason
from fantan.course.exercises.quiz import Quiz, Replies
from fantan.engine.cards import Card
from fantan.engine.errors import FanTanError, whole_number
from fantan.engine.notation import read_moves
from fantan.engine.rules import FEWEST_PLAYERS
from fantan.engine.view import View
from fantan.locale.message import Wording, say
from fantan.locale.phrases import listing, sentences
from fantan.table.cast import NAMES


@dataclass(frozen=True, kw_only=True)
class SpotMistake(OnTable):
    """`moves` are made in turn from `table`, Mina first. One or more must be against the rules.

    A card is wrong if it does not fit. A pass is wrong if a later card proves it was held back.
    """

    @cached_property
    def view(self) -> View:
        if self.hand or self.hand_sizes:
            raise FanTanError("The learner only watches here, so leave out the hand.")
        players = self.players or FEWEST_PLAYERS
        whole_number(players, "The number of players", FEWEST_PLAYERS, len(NAMES) - 1)
        return self.onlooker(players)

    def first_step(self) -> Step:
        replies = self._replies()
        if not any(reply.right for reply in replies.values()):
            raise FanTanError("Its moves break no rule, so there is nothing to spot.")
        hint = say("Put the cards on the table in your head, one by one. Does each one fit?")
        if None in read_moves(self.moves):
            hint = say("Look at each pass. Did that player have a card that fit then?")
        return Quiz(self._watching(self.view), replies, hint).step

    def _watching(self, view: View) -> Stage:
        return Stage(view=view, look=self.look, caption=say("The next moves, in order"))

    def _replies(self) -> Replies:
        moves, view = read_moves(self.moves), self.view
        replies: Replies = {}
        for at, card in enumerate(moves):
            name = NAMES[1 + at % view.players]
            if card is None:
                fair, why = _pass_verdict(view, name, moves[at :: view.players])
            elif card in view.layout:
                raise FanTanError(f"{card} is played when it is already on the table.")
            else:
                said = reason(View.position(view.layout, card, rules=view.rules), card)
                fair, why = said.right, said.text
            passed = say("{number}. {name} passed", number=at + 1, name=name)
            button = Button(f"move-{at + 1}", f"{at + 1}. {name}" if card else passed, card)
            caught = say("You caught {name}!", name=name)
            replies[button] = (
                Reply(False, sentences(say("That move is fine."), why))
                if fair
                else Reply(True, sentences(caught, why), stage=self._watching(view))
            )
            if fair and card:
                view = replace(view, layout=view.layout.add(card))
        return replies


def _pass_verdict(view: View, name: str, later: tuple[Card | None, ...]) -> tuple[bool, str]:
    if kept := [card for card in later if card in view.next_cards]:
        held_back = Wording("{name} had {cards} all along, and could have played.")
        return False, held_back(name=name, cards=listing(kept))
    return True, say("No card that {name} played later would fit then.", name=name)
