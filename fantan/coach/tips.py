"""The pieces of advice that the course teaches: wording, use and proof.

`python -m benchmarks.evidence` runs the experiments and writes evidence.csv beside this file.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial

from fantan.coach import habits
from fantan.coach.clues import ruled_out
from fantan.coach.effects import Effect, effect, free_run
from fantan.coach.experiments.design import Experiment, Situation
from fantan.coach.ideas import Idea
from fantan.engine.cards import SEVEN
from fantan.engine.pictured import Pictured
from fantan.engine.rules import Rules
from fantan.engine.view import View
from fantan.locale.message import say
from fantan.strategy.bots import PROFILES, Bot, Profile, rule_bot
from fantan.strategy.scores import Score

RUNNING_OUT = Situation(cards=6, free_turns=3)
FAR_BEHIND = Situation(cards=4, leader_cards=1)
PIPS_TIP = say(
    "Score each card that fits: its pips, plus those of your cards behind it. Where none behind "
    "it is yours, take off 2 for each card that it would open. Play the highest score."
)
_FAMILY_LESSON = "14_family"


@dataclass(frozen=True, kw_only=True)
class Tip(Pictured):
    key: str
    idea: Idea
    title: str
    wording: str
    applies: Callable[[View], bool]  # asked only when there is a choice
    experiments: tuple[Experiment, ...]
    taught_in: str = ""  # if that is not the lesson on its idea

    @property
    def lesson(self) -> str:
        return self.taught_in or self.idea.lesson

    def __repr__(self) -> str:
        return f"<Tip: {self.wording}>"


def _effects(view: View) -> list[Effect]:
    return [effect(view, card) for card in view.legal_cards]


def _two_sevens(view: View) -> bool:
    return all(card.rank == SEVEN for card in view.legal_cards)


def _one_side_needs_help(view: View) -> bool:
    needs = [len(does.needs) for does in _effects(view)]
    return max(needs) >= 2 and min(needs) == 0


def _can_keep_a_block(view: View) -> bool:
    blocks = [len(does.unblocks) >= 5 and not does.needs for does in _effects(view)]
    return any(blocks) and not all(blocks)


def _spare_or_useful(view: View) -> bool:
    effects = _effects(view)
    return any(does.is_spare for does in effects) and any(does.worth > 0 for does in effects)


def _someone_passed(view: View) -> bool:
    return not view.rules.honour_system and any(ruled_out(view).values())


def _near_the_end(view: View) -> bool:
    return len(view.hand) <= 4 and len(free_run(view)) >= len(view.hand) - 1


def _may_pay_to_pass(view: View) -> bool:
    return bool(view.rules.pass_cost) and RUNNING_OUT.is_now(view) and _one_side_needs_help(view)


def _will_pay_for_cards(view: View) -> bool:
    return bool(view.rules.card_cost) and FAR_BEHIND.is_now(view)


def _pips_change_the_card(view: View) -> bool:
    if view.rules.scoring != "pips":
        return False
    ways = habits.pips_and_blocks, habits.keep_blocks
    return len({max(view.legal_cards, key=partial(way, view)) for way in ways}) > 1


def _plays_for_a_place(view: View) -> bool:
    return view.rules.scoring == "places" and _one_side_needs_help(view)


def _rule(score: Score) -> Profile:
    return rule_bot(score.__name__, score)


def _bot(play: Bot) -> Profile:
    return Profile("careful", play)


TIPS = (
    Tip(
        key="which-seven",
        idea=Idea.WHICH_SEVEN,
        title=say("Which seven?"),
        wording=say(
            "Lead the seven of the suit where you have most end cards: aces, twos, queens "
            "and kings. If that is a tie, lead your longer suit."
        ),
        applies=_two_sevens,
        experiments=(
            Experiment(
                key="which-seven",
                title=say("Leading, when you have two or more sevens"),
                ways={
                    say("Most end cards"): _rule(habits.most_end_cards),
                    say("Any seven"): PROFILES["random"],
                },
                lead_only=True,
            ),
            *(
                Experiment(
                    key=f"ends-or-length-{against}",
                    title=say("Leading, when the two rules pick different sevens"),
                    ways={
                        say("Most end cards"): _rule(habits.most_end_cards),
                        say("Longest suit"): _rule(habits.longest_suit),
                    },
                    against=PROFILES[against],
                    lead_only=True,
                    where_they_differ=True,
                )
                for against in ("blocker", "random")
            ),
        ),
    ),
    Tip(
        key="far-cards",
        idea=Idea.FAR_CARDS,
        title=say("Get your far cards moving"),
        wording=say("Play on the side where you need the most cards from other players."),
        applies=_one_side_needs_help,
        experiments=(
            Experiment(
                key="far-cards",
                title=say("Three ways to choose a card"),
                ways={
                    say("Far cards first"): _rule(habits.far_cards_first),
                    say("Longest suit first"): PROFILES["long-suit"],
                    say("Any card"): PROFILES["random"],
                },
            ),
        ),
    ),
    Tip(
        key="blocking",
        idea=Idea.BLOCKING,
        title=say("Block the others"),
        wording=say(
            "Keep cards that help only the others, above all a 6, 7 or 8. "
            "If you must play one, pick the one that blocks the fewest cards."
        ),
        applies=_can_keep_a_block,
        experiments=(
            Experiment(
                key="blocking",
                title=say("When no far card needs help"),
                ways={
                    say("Keep big blocks"): _rule(habits.keep_blocks),
                    say("Ignore blocks"): _rule(habits.far_cards_first),
                    say("Play big blocks first"): _rule(habits.spend_blocks),
                },
            ),
        ),
    ),
    Tip(
        key="spare-turns",
        idea=Idea.BLOCKING,
        title=say("Save your spare turns"),
        wording=say(
            "A card that gives nothing away is a spare turn. "
            "Save it while a far card needs help, then use it to keep a block."
        ),
        applies=_spare_or_useful,
        experiments=(
            Experiment(
                key="spare-turns",
                title=say("When to use a spare turn"),
                ways={
                    say("Save it for later"): _rule(habits.keep_blocks),
                    say("Use it at once"): _rule(habits.spend_spare_turns),
                },
            ),
        ),
    ),
    Tip(
        key="tracking",
        idea=Idea.TRACKING,
        title=say("Watch the others"),
        wording=say("A player who passes has none of the cards that could go down then."),
        applies=_someone_passed,
        experiments=(
            Experiment(
                key="tracking",
                title=say("Three careful players, and what each remembers"),
                ways={
                    say("Passes and choices"): _bot(habits.look_ahead),
                    say("Only passes"): _bot(partial(habits.look_ahead, choices=False)),
                    say("Nothing", context="what a player remembers"): _bot(
                        partial(habits.look_ahead, passes=False, choices=False)
                    ),
                },
            ),
        ),
    ),
    Tip(
        key="endings",
        idea=Idea.ENDINGS,
        title=say("Plan ahead"),
        wording=say("Near the end, count the turns that you can play with no help."),
        applies=_near_the_end,
        experiments=(
            Experiment(
                key="endings",
                title=say("Playing your last four cards"),
                ways={
                    say("Look ahead"): _bot(habits.look_ahead_at_the_end),
                    say("Rules of thumb"): _bot(habits.follow_the_tips),
                    say("Any card"): _bot(habits.any_card_at_the_end),
                },
            ),
        ),
    ),
    Tip(
        key="passes-cost",
        idea=Idea.COUNTING_CHIPS,
        title=say("Passes cost chips"),
        wording=say(
            "When you are running out of free turns, open the way to your far cards, "
            "even if that helps the others too."
        ),
        applies=_may_pay_to_pass,
        experiments=(
            Experiment(
                key="passes-cost",
                title=say("Chips, when you are running out of free turns"),
                ways={
                    say("Open the way"): _rule(habits.keep_blocks),
                    say("Open as little as possible"): _rule(habits.open_least),
                    say("Any card"): PROFILES["random"],
                },
                rules=Rules.named("play-or-pay"),
                when=RUNNING_OUT,
                measure=say(
                    "Chips won minus paid in Play or Pay, from the first choice with "
                    "six cards or more, and at most three free turns."
                ),
            ),
        ),
    ),
    Tip(
        key="losing-cheaply",
        idea=Idea.COUNTING_CHIPS,
        title=say("Lose cheaply"),
        wording=say(
            "Each card that you play saves a chip. "
            "So when you are far behind, "
            "make the leader wait and play all the cards that you can."
        ),
        applies=_will_pay_for_cards,
        experiments=(
            Experiment(
                key="losing-cheaply",
                title=say("Chips, when you are far behind"),
                ways={
                    say("Go on blocking"): _rule(habits.keep_blocks),
                    say("Get it over with"): _rule(habits.spend_blocks),
                    say("Any card"): PROFILES["random"],
                },
                rules=Rules.named("play-or-pay"),
                when=FAR_BEHIND,
                measure=say(
                    "Chips won minus paid in Play or Pay, from the first choice with "
                    "four cards or more against someone's one."
                ),
            ),
        ),
    ),
    Tip(
        key="pips",
        idea=Idea.FAR_CARDS,
        taught_in=_FAMILY_LESSON,
        title=say("Let your high cards out"),
        wording=PIPS_TIP,
        applies=_pips_change_the_card,
        experiments=(
            Experiment(
                key="pips",
                title=say("When the cards left count against you"),
                ways={
                    say("Count pips and blocks"): _rule(habits.pips_and_blocks),
                    say("Play to win"): _rule(habits.keep_blocks),
                    say("Highest card first"): _rule(habits.highest_card),
                },
                rules=Rules(pip_scoring=True),
            ),
        ),
    ),
    Tip(
        key="places",
        idea=Idea.BLOCKING,
        taught_in=_FAMILY_LESSON,
        title=say("Play for first place"),
        wording=say(
            "The tips for winning also get you a good place. "
            "Get your far cards moving, and keep your blocks."
        ),
        applies=_plays_for_a_place,
        experiments=(
            Experiment(
                key="places",
                title=say("When everyone plays on for places"),
                ways={
                    say("Play to win"): _rule(habits.keep_blocks),
                    say("Ignore blocks"): _rule(habits.far_cards_first),
                    say("Open as little as possible"): _rule(habits.open_least),
                },
                rules=Rules(play_on=True),
            ),
        ),
    ),
)
EXPERIMENTS = {experiment.key: experiment for tip in TIPS for experiment in tip.experiments}


def new_tip(view: View, seen: Collection[str]) -> Tip | None:
    """The first tip that applies here and whose key is not in `seen`."""
    fresh = (tip for tip in TIPS if tip.key not in seen and len(view.legal_cards) > 1)
    return next((tip for tip in fresh if tip.applies(view)), None)
