"""Still pictures of cards, positions and advice, for a notebook. No widget is loaded."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from fantan.coach.hint import Hint
from fantan.coach.words.phrases import Said
from fantan.engine.cards import Card, Cards, Suit, card_at
from fantan.engine.game import Game
from fantan.engine.layout import Layout
from fantan.engine.match import Match
from fantan.engine.view import View
from fantan.locale.message import Message, say
from fantan.locale.phrases import Spelled
from fantan.progress.table_options import Look
from fantan.strategy.races.league_table import League
from fantan.strategy.races.standings import Standings
from fantan.table.talk import Mark
from fantan.ui.board.board import piles, sorted_hand
from fantan.ui.pictures import evidence
from fantan.ui.pictures.charts import options_chart
from fantan.ui.pictures.league import league_picture
from fantan.ui.pictures.markup import (
    card_face,
    coach_bubble,
    data,
    figures,
    looks_of,
    shown,
    styled,
)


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
        case League():
            return league_picture(value)
        case Standings():
            heading, *rows = value.cells()
            return styled(figures(heading, rows, value.caption()))
        case Hint(options=options) if len(options) > 1:
            return styled(
                coach_bubble(value.text) + options_chart(value), "board/coach", "pictures/charts"
            )
        case Said():
            return styled(coach_bubble(value.text), "board/coach")
    return evidence.picture(value)


def on_felt(*parts: str) -> str:
    """A whole picture from the results of `layout_picture` and `card_row`."""
    return styled(f'<div class="ft-felt">{"".join(parts)}</div>', "board/layout")


def card_row(
    cards: Iterable[Card],
    caption: str = "",
    playable: Collection[Card] = (),
    marks: Mapping[Card, Mark] | None = None,
) -> str:
    def held(card: Card) -> str:
        label = say("{card}, playable", card=card.name) if card in playable else card.name
        looks = data(playable=card in playable, mark=(marks or {}).get(card))
        return f'<span role="img" aria-label="{shown(label)}"{looks}>{card_face(card)}</span>'

    heading = caption and f'<div class="ft-caption">{shown(caption)}</div>'
    return f'<div>{heading}<div class="ft-row">{"".join(map(held, cards))}</div></div>'


def layout_picture(layout: Layout, look: Look = "spread", open_for: Collection[Card] = ()) -> str:
    """The markup that board/layout.js makes. board/layout.css and paper/paper.css draw it."""

    def place(card: Card, depth: int = 1, turned: bool = False) -> str:
        face = '<span class="ft-card ft-back"></span>' if turned else card_face(card)
        down = card in layout
        looks = looks_of(card) + data(depth=str(min(depth, 3)), down=down, open=card in open_for)
        return f'<span class="ft-place"{looks}>{face if down else ""}</span>'

    if look == "spread":
        heights = range(2, 15) if layout.ace_high else range(1, 14)
        body = "".join(place(card_at(suit, height)) for suit in Suit for height in heights)
    else:
        body = "".join(place(*pile) for pile in piles(layout))
    label = say("On the table: {cards}", cards=layout) if layout else say("The table is empty")
    spoken = f'role="img" aria-label="{shown(label)}"'
    return f'<div class="ft-layout" data-look="{look}" {spoken}>{body}</div>'


def _view(view: View) -> str:
    others = ", ".join(str(view.hand_sizes[seat]) for seat in view.others)
    caption = say("Your hand. The others hold {counts}.", counts=others)
    return on_felt(
        layout_picture(view.layout), card_row(sorted_hand(view), caption, view.legal_cards)
    )


# Only a programmer sees a whole game or a match, so these two are in English.


def _game(game: Game) -> str:
    def hand(seat: int) -> str:
        view = game.view(seat)
        facts = {
            f"Seat {seat}": True,
            "dealer": seat == game.dealer,
            "to play": seat == game.turn and not game.is_over,
            "won": seat == game.winner,
            f"chips {game.net_chips[seat]:+}".replace("-", "−"): game.rules.uses_chips,
            f"pips {game.pips[seat]}": game.rules.pip_scoring and game.is_settled,
            f"place {game.places[seat]}": game.rules.play_on and game.is_over,
        }
        caption = " · ".join(fact for fact, is_so in facts.items() if is_so)
        return card_row(sorted_hand(view), caption, view.legal_cards)

    pot = card_row((), f"Pot: {game.pot}") if game.pot else ""
    return on_felt(layout_picture(game.layout), pot, *map(hand, range(game.players)))


def _match(match: Match) -> str:
    columns: dict[str, Sequence[int]] = {"Seat": range(match.players), "Hands won": match.wins}
    if match.rules.uses_chips:
        columns["Chips"] = match.chips
    if match.rules.pip_scoring:
        columns["Pips"] = match.pips
    if match.rules.play_on:
        columns["Total of places"] = match.places
    hands = (
        "one hand" if match.hands_played == 1 else f"{Message(Spelled(match.hands_played))} hands"
    )
    caption = f"Match over after {hands}" if match.is_over else f"Match after {hands}"
    return styled(figures(columns, zip(*columns.values(), strict=True), caption))
