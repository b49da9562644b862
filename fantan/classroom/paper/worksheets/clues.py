"""The third lesson's questions: clues, chips and a fair tournament."""

from dataclasses import replace
from itertools import count

from fantan.classroom.paper.worksheets.question import (
    LONGEST_HAND,
    PLAYERS,
    SEATS,
    PaperQuestion,
    found_in_play,
    is_a_pair_to_weigh,
    is_clearly_best,
)
from fantan.coach.advice import numbers
from fantan.coach.clues import ruled_out
from fantan.coach.effects import effect
from fantan.coach.words.effects import its_merit
from fantan.engine.cards import ACE, KING, Card
from fantan.engine.dealing import scramble, shuffled
from fantan.engine.game import Game
from fantan.engine.layout import Layout
from fantan.engine.turns import play_on
from fantan.engine.view import Move, View
from fantan.locale.message import Message, Wording, say
from fantan.locale.phrases import either, listing, sentences
from fantan.strategy.fixed_bots import bot_move
from fantan.table.cast import YOU

CHIP_RULES = "play-or-pay"
_DEALS = 3  # in the little tournament


def clue_questions(number: int) -> list[PaperQuestion]:
    seed = scramble("clues worksheet", number)
    asks = _cannot_have, _must_have, _by_the_counts, _after_a_pass
    clues = [next(found_in_play(scramble(seed, place), ask)) for place, ask in enumerate(asks)]
    saving = next(found_in_play(scramble(seed, "chips"), _save_chips, CHIP_RULES))
    shown = [replace(each, shows_others=True) for each in (*clues, _stop_the_leader(seed), saving)]
    return [*shown, _bill(seed), _tournament(seed)]


def _at_the_table(seen: View, turns: int = PLAYERS - 1) -> View:
    """With each player's count, and only the latest turns."""
    latest = seen.history[len(seen.history) - turns :]
    return View.position(
        seen.layout,
        seen.hand,
        hand_sizes=[seen.hand_sizes[seat] for seat in seen.others],
        moves=" ".join(str(move.card or "pass") for move in latest),
        rules=seen.rules,
        pot=seen.pot,
    )


def _passed_by(seen: View, passers: int) -> tuple[View, Card, list[int]] | None:
    """A card that just this many have passed on in the last round, and their seats."""
    passes = sum(not move.card for move in seen.history[1 - PLAYERS :])
    if passes != passers or not 3 <= len(seen.hand) <= LONGEST_HAND:
        return None
    view = _at_the_table(seen)
    lacks = ruled_out(view)
    for card in view.next_cards:
        if len(seats := [seat for seat in view.others if card in lacks[seat]]) == passers:
            return view, card, seats
    return None


def _cannot_have(seen: View) -> PaperQuestion | None:
    if not (clue := _passed_by(seen, 1)):
        return None
    view, card, (seat,) = clue
    why = Wording("{name} passed when {card} fitted, and a player who can play must play.")
    return PaperQuestion(
        say("Which of the others cannot have {card}? How do you know?", card=card),
        Message(SEATS[seat]),
        why(name=SEATS[seat], card=card),
        view,
    )


def _must_have(seen: View) -> PaperQuestion | None:
    if not (clue := _passed_by(seen, 2)):
        return None
    view, card, seats = clue
    (holder,) = (SEATS[seat] for seat in view.others if seat not in seats)
    why = Wording(
        "{names} both passed when {card} fitted. You do not have it, so only {holder} is left."
    )
    return PaperQuestion(
        say("Who must have {card}? How do you know?", card=card),
        Message(holder),
        why(names=listing([SEATS[seat] for seat in seats]), card=card, holder=holder),
        view,
    )


def _by_the_counts(seen: View) -> PaperQuestion | None:
    if len(seen.hand) > 5 or len({seen.hand_sizes[seat] for seat in seen.others}) < PLAYERS - 1:
        return None
    view = _at_the_table(seen, turns=0)
    question = Wording("Go by the card counts alone. What is the chance that {name} has {card}?")
    why = Wording(
        "{card} could be any of the {hidden} hidden cards, and {name} holds {held} of them."
    )
    return _chance(view, view.unseen[-1], list(view.others), question, why)


def _after_a_pass(seen: View) -> PaperQuestion | None:
    if len(seen.hand) > 5 or not (clue := _passed_by(seen, 1)):
        return None
    view, card, (passer,) = clue
    question = Wording("Go by the counts and the pass. What is the chance that {name} has {card}?")
    why = Wording(
        "The player who passed cannot have {card}. It could be any of the other {hidden} hidden "
        "cards, and {name} holds {held} of them."
    )
    return _chance(view, card, [seat for seat in view.others if seat != passer], question, why)


def _chance(
    view: View, card: Card, seats: list[int], question: Wording, why: Wording
) -> PaperQuestion:
    """That one of these seats has the card, which only they can have."""
    asked_about = seats[card.index % len(seats)]
    name, held = SEATS[asked_about], view.hand_sizes[asked_about]
    hidden = sum(view.hand_sizes[seat] for seat in seats)
    return PaperQuestion(
        question(name=name, card=card),
        say("{held} in {hidden}", held=held, hidden=hidden),
        why(name=name, card=card, held=held, hidden=hidden),
        view,
    )


def _stop_the_leader(seed: int) -> PaperQuestion:
    """Real play seldom gives so plain a clue, so this position is built.

    The leader has one card, and has passed on every hidden card but those behind one of ours.
    """
    for attempt in count():
        deck = shuffled(scramble(seed, attempt), "last card")
        far, play, *loose = (card for card in deck if card.rank in (ACE, KING))
        keep = Layout().missing_before(far)[-2 - (seed + attempt) % 2]
        maybe = Layout().arms(keep)[0]
        out = {keep, play, *maybe, *loose[: 5 - len(maybe)]}
        down = [card for card in deck if card not in out]
        view = View.position(down, [keep, play], hand_sizes=[2, 2, 1], moves="pass")
        if is_clearly_best(view, play):
            break
    name = SEATS[-1]
    why = Wording(
        "{name}'s pass rules out every other hidden card. While you keep {keep}, {name} cannot "
        "play. Nobody else can go out in one turn, so you play {keep} next, and win."
    )
    return PaperQuestion(
        say("What could {name}'s last card be? Circle your best card.", name=name),
        say("{maybe}. Play {play}.", maybe=either(maybe), play=play),
        why(name=name, keep=keep),
        view,
    )


def _save_chips(seen: View) -> PaperQuestion | None:
    """One card calls for the help that saves passes, and the other does not."""
    if not is_a_pair_to_weigh(seen):
        return None
    idle, useful = sorted((effect(seen, c) for c in seen.legal_cards), key=lambda e: len(e.needs))
    if idle.needs or len(useful.needs) < 2:
        return None
    view = _at_the_table(seen, turns=0)
    better, worse = (numbers(view, None).after(does.card) for does in (useful, idle))
    gain, is_thrifty = round(better.chips - worse.chips), better.passes < worse.passes - 0.25
    if gain < 2 or not is_thrifty or not is_clearly_best(view, useful.card):
        return None
    why = say(
        "You pass less, and on average end about {gain} chips better off than with {card}.",
        gain=gain,
        card=idle.card,
    )
    return PaperQuestion(
        say(
            "The pot has {pot} chips. Two cards fit. Circle the better one. Say why.", pot=view.pot
        ),
        Message(useful.card),
        sentences(its_merit(useful), why),
        view,
    )


def played_for_chips(seed: int, style: str = "blocker") -> Game:
    """A whole hand against blockers, in which the first seat plays in this style."""

    def choose(view: View) -> Card | None:
        return bot_move(style if view.seat == YOU else "blocker", view)

    return play_on(Game.deal(PLAYERS, seed, CHIP_RULES), choose)[-1]


def _bill(seed: int) -> PaperQuestion:
    games = (played_for_chips(scramble(seed, "bill", hand)) for hand in count())
    game = next(g for g in games if len(g.hands[YOU]) > 1 and g.history.count(Move(YOU, None)) > 1)
    passes, left = game.history.count(Move(YOU, None)), len(game.hands[YOU])
    question = Wording(
        "You pass {passes} times, and lose with {left} cards left. What does the hand cost you? "
        "Show your sum."
    )
    why = Wording("1 to start, {passes} for the passes and {left} for the cards left.")
    return PaperQuestion(
        question(passes=passes, left=left),
        say("{count} chip", "{count} chips", count=-game.net_chips[YOU]),
        why(passes=passes, left=left),
    )


def _tournament(seed: int) -> PaperQuestion:
    for attempt in count():
        deals = [scramble(seed, "tournament", attempt, deal) for deal in range(_DEALS)]
        careful, careless = (
            [played_for_chips(deal, style).net_chips[YOU] for deal in deals]
            for style in ("blocker", "random")
        )
        if (gap := sum(careful) - sum(careless)) > 1:
            break
    ahead, behind = SEATS[1:3] if seed % 2 else SEATS[2:0:-1]
    chips = {ahead: careful, behind: careless}
    question = Wording(
        "{first} and {second} play the same three deals. {first} scores {first_chips} chips. "
        "{second} scores {second_chips}. Who does better, and by how many chips? "
        "Why is it fairer to give them the same deals?"
    )
    why = Wording(
        "{ahead} ends on {more}, and {behind} on {fewer}. With the same cards, neither has had a "
        "luckier deal, so the gap comes from their choices."
    )
    first, second = SEATS[1:3]
    runs = {name: listing([signed_chips(each) for each in run]) for name, run in chips.items()}
    return PaperQuestion(
        question(first=first, second=second, first_chips=runs[first], second_chips=runs[second]),
        say("{name}, by {count} chip", "{name}, by {count} chips", name=ahead, count=gap),
        why(
            ahead=ahead,
            behind=behind,
            more=signed_chips(sum(careful)),
            fewer=signed_chips(sum(careless)),
        ),
    )


def signed_chips(chips: int) -> str:
    return f"{chips:+}".replace("-", "−") if chips else "0"
