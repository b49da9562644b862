"""The look back at a finished hand: a summary, and the hand again one move at a time."""

from dataclasses import replace

from fantan.coach.review import Choice, Review
from fantan.coach.units.units import UNITS
from fantan.coach.words.chances import whom
from fantan.engine.cards import Card
from fantan.locale.message import flat, say
from fantan.locale.phrases import sentences
from fantan.progress.saved import ReviewPlace
from fantan.table import talk, words
from fantan.table.actions import has_why_in_review
from fantan.table.coaching import debrief_of, in_voice, review_of
from fantan.table.table import Table
from fantan.table.talk import Talk
from fantan.ui.board.board import button, holder_notes
from fantan.ui.pictures.worth_line import worth_line
from fantan.ui.table.frames import CostlyTurn, Reviewer, ReviewState, TableFrame
from fantan.ui.table.screens import TELL_ME_MORE, table_board
from fantan.ui.why.showing import SHOW_WHY

HELD_BACK = say("Holding back.")


def review_frame(table: Table, at: ReviewPlace) -> TableFrame:
    return _summary(table, at.seat) if at.turn is None else _step(table, at.seat, at.turn)


def _summary(table: Table, seat: int) -> TableFrame:
    review, setup = review_of(table, seat), table.sitting.setup
    can_close = "close_review" in table.allows
    back = button("close_review", say("Back")) if can_close else button("leave", table.way_out)
    buttons = [button("step", say("Step through"), primary=True), back]
    held = [
        CostlyTurn(turn=at, title=HELD_BACK, text=text) for at, text in review.held_back.items()
    ]
    costliest = [*held[:1], *(_costly(table, choice) for choice in review.costliest)][:3]
    people: list[Reviewer] = [
        {"seat": each, "name": setup.names[each], "shown": each == seat} for each in setup.people
    ]
    shown: ReviewState = {"people": people, "chart": "", "luck": "", "costliest": costliest}
    if table.is_brief:
        text = debrief_of(table, seat) or say("Step through the hand to see it again.")
        buttons.append(button("tell_me_more", TELL_ME_MORE))
    else:
        text, has_deal = review.play_text, not table.sitting.is_from_position
        flags = {each["turn"]: str(rank) for rank, each in enumerate(costliest, 1)}
        shown["chart"] = _chart(review, flags, has_deal)
        shown["luck"] = flat(review.luck_text) if has_deal else ""
    is_faultless = not (review.costliest or review.held_back)
    said = Talk(text, "good" if is_faultless else "plain", say("Your play", context="review"))
    frame: TableFrame = {"board": table_board(table, table.game, said, buttons, seat)}
    if shown["chart"] or costliest or table.is_shared:
        frame["review"] = shown
    return frame


def _chart(review: Review, flags: dict[int, str], has_deal: bool) -> str:
    unit = UNITS[review.aim]
    title, notes = unit.line_title(whom=whom(review.opponents)), [unit.line_note]
    if review.ranges:
        notes.append(say("The line is my best guess. The band allows for weak or strong players."))
    if any(moment.fell_to is not None for moment in review.moments):
        notes.append(say("An arrow down shows what one of your choices cost."))
    if has_deal:
        notes.append(say("The dashed line is an average shuffle at this table."))
    return worth_line(
        review.moments,
        review.aim,
        players=len(review.opponents) + 1,
        title=title,
        note=sentences(*notes),
        par=review.par if has_deal else None,
        flags=flags,
        ranges=review.ranges,
        start=say("The deal") if has_deal else say("The start"),
    )


def _costly(table: Table, choice: Choice) -> CostlyTurn:
    """Without the better card, so that trying again is still worth something."""
    grade = in_voice(table, choice.grade)
    title = talk.GRADE_WORDS[grade.label]
    unit = UNITS[grade.aim]
    if not (unit.verdicts.price or table.is_brief):  # a price is part of the text
        title = say("{grade}: {points}", grade=title, points=unit.gap(grade.given_up))
    return {"turn": choice.turn, "title": title, "text": grade.nudge}


def _looking_back(table: Table, review: Review, choice: Choice, played: Card | None) -> Talk:
    """Only a choice that counts is praised."""
    said, card = talk.looking_back(in_voice(table, choice.grade)), choice.grade.card
    if card != played:
        return replace(said, title=say("Here you first tried {card}", card=card))
    return said if choice in review.choices or choice.grade.cost else replace(said, tone="plain")


def _step(table: Table, seat: int, turn: int) -> TableFrame:
    sitting, review = table.sitting, review_of(table, seat)
    game, names, last = sitting.games[turn], sitting.setup.names, len(sitting.games) - 1
    choice = review.choice_at(turn)
    if turn in review.held_back:
        said = Talk(review.held_back[turn], "bad", HELD_BACK)
    elif choice:
        said = _looking_back(table, review, choice, sitting.game.history[turn].card)
    elif turn > sitting.first_turn:
        said = Talk(words.move_log(sitting)[turn - 1])
    else:
        said = Talk(words.dealing_text(sitting))
    buttons = [button("summary", say("Summary"))]
    if "retry" in table.allows:
        can_retry = bool(choice) or turn in review.held_back
        buttons.insert(0, button("retry", say("Try from here"), enabled=can_retry))
    if has_why_in_review(table):
        buttons.insert(0, button("why", SHOW_WHY, enabled=bool(choice)))
    board = table_board(table, game, said, buttons, seat)
    board["layout"]["look"] = "spread"
    notes, made_up = holder_notes(game, seat, names), set(map(str, sitting.made_up_cards))
    board["notes"] = {card: note for card, note in notes.items() if card not in made_up}
    return {"board": board, "step": {"turn": turn, "last": last}}
