"""The small parts of still pictures. Whatever is not ours is escaped here."""

from html import escape

from fantan.coach.words.message import Message
from fantan.engine.cards import Card, rank_sign
from fantan.ui.core import bundle


def styled(markup: str, *sheets: str) -> str:
    """HTML that can stand alone in a notebook, with the named style sheets."""
    css = bundle.styles("core/theme", "board/cards", "pictures/pictures", *sheets)
    return f'<style>{css}</style><div class="ft ft-picture">{markup}</div>'


def looks_of(card: Card) -> str:
    """The attributes that cards.css draws from."""
    return f'data-rank="{rank_sign(card.rank)}" data-suit="{card.suit.word}"'


def card_face(card: Card) -> str:
    return f'<span class="ft-card" {looks_of(card)}></span>'


def with_cards(text: object) -> str:
    """A message as HTML, with its cards set as little cards."""

    def little(card: Card) -> str:
        label = f'role="img" aria-label="{card.name}"'
        return f'<span class="ft-name" data-suit="{card.suit.word}" {label}>{card}</span>'

    pieces = Message(text).pieces
    return "".join(little(each) if isinstance(each, Card) else escape(each) for each in pieces)
