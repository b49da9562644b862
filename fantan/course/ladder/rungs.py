"""The bots as characters, from the foot of the ladder to its top.

benchmarks/ladder.py measures each rung's idea against its bot, and how long its match takes to win.
"""

from dataclasses import dataclass

from fantan.coach.ideas import Idea
from fantan.engine.errors import FanTanError, quote
from fantan.engine.record import PERSON
from fantan.locale.message import say
from fantan.table.cast import CHARACTERS
from fantan.table.setup import Setup


@dataclass(frozen=True, kw_only=True)
class Rung:
    bot: str  # wins are kept under it, so it never changes
    plays: str
    idea: Idea
    advice: str
    wins: int  # that the learner needs
    hands: int  # in a match, at most

    @property
    def face(self) -> str:
        return CHARACTERS[self.bot].face

    @property
    def name(self) -> str:
        return CHARACTERS[self.bot].names[0]

    @property
    def twin(self) -> str:
        """Takes the third seat, and plays in the same way."""
        return CHARACTERS[self.bot].names[1]


RUNGS = (
    Rung(
        bot="random",
        plays=say("Pip hops about, and plays any card that fits."),
        idea=Idea.WHICH_SEVEN,
        advice=say(
            "Can you play two sevens? Pick the suit where you have most aces, twos, queens "
            "and kings."
        ),
        wins=1,
        hands=3,
    ),
    Rung(
        bot="long-suit",
        plays=say("Gigi loves long things. She likes the suit where she has most cards."),
        idea=Idea.FAR_CARDS,
        advice=say(
            "Gigi forgets her far cards. Get yours moving: play on the side where you need the "
            "most cards from the others."
        ),
        wins=2,
        hands=5,
    ),
    Rung(
        bot="end-cards",
        plays=say("Finn jumps towards his aces and kings, and never thinks who else that helps."),
        idea=Idea.BLOCKING,
        advice=say(
            "Finn gives his blocks away. Keep yours: hold on to cards that help only the "
            "others, above all a 6, 7 or 8."
        ),
        wins=2,
        hands=4,
    ),
    Rung(
        bot="blocker",
        plays=say("Bruno builds dams. He helps his own cards, and makes yours wait."),
        idea=Idea.TRACKING,
        advice=say(
            "Bruno never watches the others. You can! Each card that he picks is a clue to the "
            "cards that he still has."
        ),
        wins=2,
        hands=3,
    ),
    Rung(
        bot="expert",
        plays=say("Vera watches every move and thinks ahead, just like the owl."),
        idea=Idea.ENDINGS,
        advice=say(
            "No trick is known to beat Vera. Use all that you have learned, take care over "
            "your last cards, and hope for a little luck."
        ),
        wins=3,
        hands=5,
    ),
)


def rung_of(bot: object) -> Rung:
    for rung in RUNGS:
        if rung.bot == bot:
            return rung
    raise FanTanError(f"Nobody on the ladder plays as {quote(bot)}.")


def table_for(rung: Rung) -> Setup:
    """Three players, because that is where good play counts for most."""
    return Setup(seats=(PERSON, rung.bot, rung.bot))
