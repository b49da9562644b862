"""The look back at a finished hand: a summary, and the hand again one move at a time."""

from fantan.coach.review import Choice, Review
from fantan.coach.words.review import points_text
from fantan.locale.message import flat, say
from fantan.locale.phrases import sentences
from fantan.strategy.evaluation import Aim
from fantan.table import talk, words
from fantan.table.host import Host
from fantan.table.talk import Talk
from fantan.table.usher import Usher
from fantan.table.visit import LookBack
from fantan.ui.board.board import ButtonState, button, holder_notes
from fantan.ui.pictures.worth_line import worth_line
from fantan.ui.table.frames import CostlyTurn, TableFrame
from fantan.ui.table.screens import table_board
from fantan.ui.why.showing import SHOW_WHY

HELD_BACK = say("Holding back.")


def review_frame(usher: Usher, look: LookBack) -> TableFrame:
    if look.turn is None:
        return _summary(usher.host, look, _way_out(usher))
    return _step(usher.host, look, look.turn)


def _way_out(usher: Usher) -> ButtonState:
    """A table that was opened for its review leads straight back to the page that opened it."""
    if usher.then and not usher.host.sitting.is_fresh:
        return button("then", usher.then[0])
    return button("close_review", say("Back"))


def _summary(host: Host, look: LookBack, way_out: ButtonState) -> TableFrame:
    review, setup = host.review(look.seat), host.sitting.setup
    is_faultless = not (review.lost or review.held_back)
    said = Talk(
        review.play_text, "good" if is_faultless else "plain", say("Your play", context="review")
    )
    buttons = [button("step", say("Step through"), primary=True), way_out]
    has_deal = not host.sitting.is_from_position
    held = [
        CostlyTurn(turn=at, title=HELD_BACK, text=text) for at, text in review.held_back.items()
    ]
    costliest = [*held[:1], *(_costly(review, choice) for choice in review.costliest)][:3]
    flags = {each["turn"]: str(rank) for rank, each in enumerate(costliest, 1)}
    return {
        "board": table_board(host, host.sitting.game, said, buttons, look.seat),
        "review": {
            "people": [
                {"seat": seat, "name": setup.names[seat], "shown": seat == look.seat}
                for seat in setup.people
            ],
            "chart": _chart(review, flags, has_deal),
            "luck": flat(review.luck_text) if has_deal else "",
            "costliest": costliest,
            "canRetry": host.can_retry,
        },
    }


def _chart(review: Review, flags: dict[int, str], has_deal: bool) -> str:
    title, notes = say("Your chance to win"), []
    if review.aim is Aim.CHIPS:
        title = say("What your hand is worth in chips")
        notes.append(say("It counts your chips so far, and those that you can still expect."))
    if any(moment.fell_to is not None for moment in review.moments):
        notes.append(say("An arrow down shows what one of your choices cost."))
    if has_deal:
        notes.append(say("The dashed line is an average deal at this table."))
    return worth_line(
        review.moments,
        review.aim,
        title=title,
        note=sentences(*notes),
        par=review.par if has_deal else None,
        flags=flags,
        start=say("The deal") if has_deal else say("The start"),
    )


def _costly(review: Review, choice: Choice) -> CostlyTurn:
    """Without the better card, so that trying again is still worth something."""
    grade = choice.grade
    title = talk.GRADE_WORDS[grade.label]
    if review.aim is Aim.WIN:  # in chips, the text says what it cost
        title = say("{grade}: {points}", grade=title, points=points_text(grade.loss))
    return {"turn": choice.turn, "title": title, "text": grade.nudge}


def _step(host: Host, look: LookBack, turn: int) -> TableFrame:
    sitting, review = host.sitting, host.review(look.seat)
    game, names, last = sitting.games[turn], sitting.setup.names, len(sitting.games) - 1
    grades = {choice.turn: choice.grade for choice in review.choices}
    if turn in grades:
        said = talk.looking_back(grades[turn])
    elif turn in review.held_back:
        said = Talk(review.held_back[turn], "bad", HELD_BACK)
    elif turn > sitting.first_turn:
        said = Talk(words.move_text(sitting.games[turn - 1], game, names))
    else:
        said = Talk(words.dealing_text(sitting))
    can_retry = host.can_retry and (turn in grades or turn in review.held_back)
    buttons = [button("summary", say("Summary"))]
    if not sitting.is_followed:
        buttons.insert(0, button("retry", say("Try from here"), enabled=can_retry))
    if host.has_coach_in_review:
        buttons.insert(0, button("why", SHOW_WHY, enabled=turn in grades))
    board = table_board(host, game, said, buttons, look.seat)
    board["layout"]["look"] = "spread"
    board["notes"] = holder_notes(game, look.seat, names)
    if sitting.is_followed:  # nobody saw who had the cards that were never played
        played = {str(card) for card in sitting.game.layout.cards}
        board["notes"] = {card: note for card, note in board["notes"].items() if card in played}
    return {"board": board, "step": {"turn": turn, "last": last}}
