"""What an experiment compares, and from where."""

from collections.abc import Mapping
from dataclasses import dataclass, fields

from fantan.coach.effects import free_run
from fantan.engine.errors import whole_number
from fantan.engine.rules import FAMILY, Rules
from fantan.engine.view import View
from fantan.strategy.aims import Aim, as_aim
from fantan.strategy.bots import PROFILES, Profile


@dataclass(frozen=True, kw_only=True)
class Situation:
    """A kind of position, as its player sees it."""

    cards: int = 0  # the player has this many or more
    free_turns: int = 52  # and can play this many or fewer with no help
    leader_cards: int = 52  # another player has this many cards or fewer

    def __post_init__(self) -> None:
        for each in fields(self):
            whole_number(getattr(self, each.name), each.name)

    def is_now(self, view: View) -> bool:
        return (
            min(view.hand_sizes[seat] for seat in view.others) <= self.leader_cards
            and len(view.hand) >= self.cards
            and len(free_run(view)) <= self.free_turns
        )


@dataclass(frozen=True, kw_only=True)
class Experiment:
    """Several ways of playing get the same deals. The first way is the tip."""

    key: str = ""  # under which its results are stored
    title: str
    measure: str = ""  # what it counts, in a sentence, if there is more to say than its aim
    ways: Mapping[str, Profile]  # by label
    against: Profile = PROFILES["blocker"]
    rules: Rules = FAMILY
    lead_only: bool = False  # the ways choose the first card, for an opener with several sevens
    where_they_differ: bool = False  # and only deals where they choose differently count
    when: Situation | None = None  # blockers play until then, and the ways take over

    @property
    def aim(self) -> Aim:
        return as_aim(None, self.rules)
