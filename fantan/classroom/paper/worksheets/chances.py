"""The optional week's questions: counting a chance, and testing one with real cards."""

from math import comb

from fantan.classroom.paper.worksheets.question import PLAYERS, PaperQuestion
from fantan.course import check_chances
from fantan.course.check_questions import Dice
from fantan.course.exercises.number_questions import Chance, Number
from fantan.engine.cards import DECK, Suit
from fantan.engine.dealing import scramble
from fantan.locale.message import Message, say
from fantan.locale.phrases import percent

_TRIES = 10
_HELD = len(DECK) // PLAYERS
_NO_SEVEN = comb(len(DECK) - len(Suit), _HELD) / comb(len(DECK), _HELD)


def chances_questions(number: int) -> list[PaperQuestion]:
    dice = Dice(scramble("chances worksheet", number))
    return [
        _on_paper(check_chances.one_of_a_few(dice)),
        _on_paper(check_chances.in_many_hands(dice)),
        _on_paper(check_chances.by_the_counts(dice)),
        _on_paper(check_chances.after_a_pass(dice)),
        _on_paper(check_chances.after_a_run(dice)),
        _lucky_wins(dice.pick([4, 5])),
        *_experiment(),
    ]


def _on_paper(exercise: Number) -> PaperQuestion:
    value, answer = exercise.value, Message(exercise.value)
    if isinstance(exercise, Chance):
        answer = Message(
            value, " = " if 100 % value.denominator == 0 else " ≈ ", percent(float(value))
        )
    view = exercise.view if exercise.hand else None
    return PaperQuestion(
        Message(exercise.goal), answer, Message(exercise.after), view, shows_others=bool(view)
    )


def _in_ten_tries(times: range, chance: float) -> Message:
    """How likely it is that something with this chance happens so many times."""
    return percent(sum(comb(_TRIES, n) * chance**n * (1 - chance) ** (_TRIES - n) for n in times))


def _lucky_wins(wins: int) -> PaperQuestion:
    return PaperQuestion(
        say(
            "Four play ten hands, and Mina wins {wins}. Does that prove that Mina plays best? "
            "How could you find out?",
            wins=wins,
        ),
        say("No. Play many more hands."),
        say(
            "If all play alike, luck gives Mina {wins} wins or more about {share} of the time.",
            wins=wins,
            share=_in_ten_tries(range(wins, _TRIES + 1), 1 / PLAYERS),
        ),
    )


def _experiment() -> list[PaperQuestion]:
    return [
        PaperQuestion(
            say(
                "Shuffle a real deck, take 13 cards, and look for a seven. Do it ten times. "
                "How many of your ten hands had no seven?"
            ),
            say("Most get 1 to 5."),
            say(
                "The chance of no seven is about {chance}. Ten hands give 1 to 5 such hands about "
                "{share} of the time.",
                chance=percent(_NO_SEVEN),
                share=_in_ten_tries(range(1, 6), _NO_SEVEN),
            ),
        ),
        PaperQuestion(
            say(
                "Add up the whole class's hands. What share had no seven? Do you trust that more "
                "than your own ten hands? Why?"
            ),
            say("Near {share}. Yes.", share=percent(_NO_SEVEN)),
            say("In many hands, good luck and bad luck come closer to evening out."),
        ),
    ]
