"""The small parts of still pictures. Whatever is not ours is escaped here."""

from collections.abc import Iterable, Sequence
from html import escape

from fantan.engine.cards import Card, rank_sign
from fantan.locale.message import pieces, translated
from fantan.table.talk import Tone
from fantan.ui.core import bundle

_AS_TEXT = "\ufe0e"  # and not as an emoji


def styled(markup: str, *sheets: str) -> str:
    """HTML that can stand alone in a notebook, with the named style sheets."""
    css = bundle.styles("core/theme", "board/cards", "pictures/pictures", *sheets)
    return f'<style>{css}</style><div class="ft ft-picture">{markup}</div>'


def data(**values: str | bool | None) -> str:
    """Attributes for the style sheets. None and False leave one out."""
    texts = ((name, "" if value is True else value) for name, value in values.items() if value)
    return "".join(f' data-{name}="{escape(text)}"' for name, text in texts)


def looks_of(card: Card) -> str:
    """The attributes that a card is drawn from."""
    return data(rank=rank_sign(card.rank), suit=_suit_key(card), pip=f"{card.suit}{_AS_TEXT}")


def _suit_key(card: Card) -> str:
    return card.suit.name.lower()


def card_face(card: Card) -> str:
    return f'<span class="ft-card"{looks_of(card)}></span>'


def coach_bubble(text: str, tone: Tone = "plain") -> str:
    """It needs the style sheet "board/coach"."""
    bubble = f'<span class="ft-owl"></span><div class="ft-bubble">{with_cards(text)}</div>'
    return f'<div class="ft-coach" data-tone="{tone}">{bubble}</div>'


def with_cards(text: object) -> str:
    """A message as HTML, with its cards set as little cards."""

    def little(card: Card) -> str:
        label = f'role="img" aria-label="{shown(card.name)}"'
        return f'<span class="ft-name" data-suit="{_suit_key(card)}" {label}>{card}</span>'

    return "".join(little(p) if isinstance(p, Card) else escape(str(p)) for p in pieces(text))


def shown(text: object) -> str:
    """Any text as HTML, in the language that is being drawn."""
    return escape(translated(text))


def figures(heading: Iterable[str], rows: Iterable[Sequence[object]], caption: str) -> str:
    """A table, in which the first cell of each row is its name."""
    head = "".join(f'<th scope="col">{shown(title)}</th>' for title in heading)
    body = "".join(
        f'<tr><th scope="row">{shown(name)}</th>'
        f"{''.join(f'<td>{shown(cell)}</td>' for cell in cells)}</tr>"
        for name, *cells in rows
    )
    return f'<div class="ft-caption">{shown(caption)}</div><table><tr>{head}</tr>{body}</table>'
