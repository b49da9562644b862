"""Still pictures of cards, positions and advice, for a notebook. No widget is loaded."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from html import escape

from fantan.coach.hint import Hint
from fantan.coach.words.phrases import Said, counted
from fantan.engine.cards import SEVEN, Card, Cards, Suit, card_at
from fantan.engine.game import Game
from fantan.engine.layout import Layout
from fantan.engine.match import Match
from fantan.engine.view import View
from fantan.table.options import Look
from fantan.table.talk import Mark
from fantan.ui.board.board import sorted_hand
from fantan.ui.pictures.charts import Bar, bar_chart
from fantan.ui.pictures.markup import card_face, looks_of, styled, with_cards

CardMarks = Mapping[Card, Mark] | None


def picture(value: object) -> str | None:
    """HTML for a value of the engine or the coach, or None for anything else."""
    match value:
        case Card():
            return styled(card_row([value]))
        case Cards():
            return styled(card_row(value)) if value else None
        case Layout():
            return on_felt(layout_picture(value))
        case View():
            return _view(value)
        case Game():
            return _game(value)
        case Match():
            return _match(value)
        case Hint(options=options) if len(options) > 1:
            return styled(
                _bubble(value.text) + options_chart(value), "board/coach", "pictures/charts"
            )
        case Said():
            return styled(_bubble(value.text), "board/coach")
    return None


def on_felt(*parts: str) -> str:
    """A whole picture from the results of `layout_picture` and `card_row`."""
    return styled(f'<div class="ft-felt">{"".join(parts)}</div>', "board/layout")


def card_row(
    cards: Iterable[Card],
    caption: str = "",
    playable: Collection[Card] = (),
    marks: CardMarks = None,
) -> str:
    faces = "".join(
        f'<span role="img" aria-label="{card.name}{", playable" * (card in playable)}"'
        f"{' data-playable' * (card in playable)}{_mark(card, marks)}>{card_face(card)}</span>"
        for card in cards
    )
    heading = caption and f'<div class="ft-caption">{escape(caption)}</div>'
    return f'<div>{heading}<div class="ft-row">{faces}</div></div>'


def layout_picture(layout: Layout, look: Look = "spread", marks: CardMarks = None) -> str:
    """The markup that layout.js makes, for the same style sheet."""

    def place(card: Card, depth: int = 0) -> str:
        turned = depth and not layout.arms(card)
        face = '<span class="ft-card ft-back"></span>' if turned else card_face(card)
        down = card in layout
        return (
            f'<span class="ft-place" {looks_of(card)} data-depth="{min(depth, 3)}"'
            f"{' data-down' * down}{_mark(card, marks)}>{face * down}</span>"
        )

    def places(suit: Suit) -> list[str]:
        if look == "spread":
            return [place(card_at(suit, step + layout.ace_high)) for step in range(1, 14)]
        run = layout.runs[suit] or [SEVEN]
        low, high = SEVEN - run[0], run[-1] - SEVEN
        piles = (SEVEN - max(low, 1), low), (SEVEN, 0), (SEVEN + max(high, 1), high)
        return [place(card_at(suit, top), depth) for top, depth in piles]

    label = f"On the table: {layout}" if layout else "The table is empty"
    body = "".join(each for suit in Suit for each in places(suit))
    return f'<div class="ft-layout" data-look="{look}" role="img" aria-label="{label}">{body}</div>'


def options_chart(hint: Hint, title: str = "Chance to win") -> str:
    bars = [Bar(str(o.card), o.win_chance, o.margin, o.card == hint.card) for o in hint.options]
    return bar_chart(bars, title=title)


def _mark(card: Card, marks: CardMarks) -> str:
    return f' data-mark="{marks[card]}"' if marks and card in marks else ""


def _view(view: View) -> str:
    others = ", ".join(str(view.hand_sizes[seat]) for seat in view.others)
    caption = f"Your hand. The others hold {others}."
    return on_felt(
        layout_picture(view.layout), card_row(sorted_hand(view), caption, view.legal_cards)
    )


def _game(game: Game) -> str:
    def hand(seat: int) -> str:
        view = game.view(seat)
        facts = [
            f"Seat {seat}",
            "dealer" * (seat == game.dealer),
            "to play" * (seat == game.turn and not game.is_over),
            "won" * (seat == game.winner),
            f"chips {game.net_chips[seat]:+}".replace("-", "−") * game.rules.uses_chips,
        ]
        return card_row(sorted_hand(view), " · ".join(filter(None, facts)), view.legal_cards)

    pot = card_row((), f"Pot: {game.pot}") * bool(game.pot)
    return on_felt(layout_picture(game.layout), pot, *map(hand, range(game.players)))


def _match(match: Match) -> str:
    columns: dict[str, Sequence[int]] = {"Seat": range(match.players), "Hands won": match.wins}
    if match.rules.uses_chips:
        columns["Chips"] = match.chips
    head = "".join(f"<th>{name}</th>" for name in columns)
    rows = "".join(
        f"<tr>{''.join(f'<td>{column[seat]}</td>' for column in columns.values())}</tr>"
        for seat in range(match.players)
    )
    caption = (
        f"{'Match over' if match.is_over else 'Match'} after {counted(match.hands_played, 'hand')}"
    )
    return styled(f'<div class="ft-caption">{caption}</div><table><tr>{head}</tr>{rows}</table>')


def _bubble(text: str) -> str:
    return (
        '<div class="ft-coach" data-tone="plain"><span class="ft-owl"></span>'
        f'<div class="ft-bubble">{with_cards(text)}</div></div>'
    )
