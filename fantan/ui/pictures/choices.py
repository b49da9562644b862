"""A bot's choice beside the coach's, with the coach's reason."""

from fantan.coach.grade import Grade
from fantan.engine.cards import Card
from fantan.engine.view import View
from fantan.table.talk import Mark
from fantan.ui.board.board import sorted_hand
from fantan.ui.pictures.markup import coach_bubble, with_cards
from fantan.ui.pictures.pictures import card_row, layout_picture

SHEETS = "board/layout", "board/coach", "pictures/choices"


def choice_picture(view: View, grade: Grade, title: str) -> str:
    """It needs `SHEETS`."""
    assert grade.card and grade.best
    marks: dict[Card, Mark] = {grade.card: "bad", grade.best: "good"}
    others = ", ".join(str(view.hand_sizes[seat]) for seat in view.others)
    caption = f"Your bot's hand. The others hold {others}."
    hand = card_row(sorted_hand(view), caption, set(view.legal_cards) - set(marks), marks)
    return (
        f'<div class="ft-choice"><div class="ft-caption">{with_cards(title)}</div>'
        f'<div class="ft-felt">{layout_picture(view.layout)}{hand}</div>'
        f"{coach_bubble(grade.text, 'hint')}</div>"
    )
