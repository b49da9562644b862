"""Sheets to print, as whole HTML pages: black on white, on A4 or Letter, with nothing to fetch."""

from collections.abc import Iterable, Sequence
from html import escape
from itertools import accumulate

from fantan.classroom.learning import Learning
from fantan.classroom.plans import RESCUES, Plan
from fantan.classroom.scoring import (
    SCORE_COLUMNS,
    SCORE_ROWS,
    SCORED_HANDS,
    SCORING,
    scored_example,
)
from fantan.classroom.worksheets.question import SEATS, PaperQuestion
from fantan.classroom.worksheets.sheets import Worksheet
from fantan.engine.layout import Layout
from fantan.engine.rules import FEWEST_PLAYERS, MOST_PLAYERS, NAMED
from fantan.engine.view import View
from fantan.locale.message import say
from fantan.table.words import rules_text
from fantan.ui.core import bundle
from fantan.ui.pictures.markup import with_cards
from fantan.ui.pictures.pictures import card_row, layout_picture

_STEPS = {
    "Find the dealer.": "Turn up one card for each player in turn. The first to get a jack deals.",
    "Deal.": "The dealer shuffles, and the player on their right cuts. Give out all the cards, one "
    "at a time, from the dealer's left. Some may get one more. Keep your cards secret.",
    "Take turns.": "Start on the dealer's left and go clockwise. Play one card that fits. If you "
    "can play, you must. If you cannot, say “pass”.",
    "Win.": "The first player with no cards wins, and the hand stops. For the next hand, the deal "
    "moves one seat to the left.",
}
_EXAMPLE = "5♠-9♠ 7♥ A♦-8♦"
_HOLDING_BACK = {"pennies": "pay {fine} chips", "play-or-pay": "cannot win that hand"}


def rules_sheet() -> str:
    layout = Layout.from_cards(_EXAMPLE)
    fitting = say("The cards in dotted boxes fit now: {cards}", cards=layout.next_cards)
    steps = "".join(f"<li><b>{head}</b> {text}</li>" for head, text in _STEPS.items())
    games = "".join(
        f"<tr><th>{name.replace('-', ' ').capitalize()}</th>"
        f"<td>{with_cards(rules_text(NAMED[name]))}</td>"
        f"<td>You {penalty.format(fine=NAMED[name].hold_back_fine)}.</td></tr>"
        for name, penalty in _HOLDING_BACK.items()
    )
    return _document(
        "Fan Tan rules",
        f"""<section class="rules"><header><h1>Fan Tan</h1><p>Also called Sevens. For
        {FEWEST_PLAYERS} to {MOST_PLAYERS} players and 52 cards.</p></header>
        <p class="lead">Be the first to play all your cards.</p><ol>{steps}</ol>
        <h2>Which cards fit?</h2>
        <ul><li>A <b>seven</b> always fits. It starts its suit.</li>
        <li>So does the <b>next card up or down</b> in the same suit. Leave no gaps.</li>
        <li>Suits go up to the king and down to the ace. The ace follows the 2, never the
        king.</li></ul>{layout_picture(layout, open_for=layout.next_cards)}
        <p>{with_cards(fitting)}</p>
        <p>Short of room? Pile the low cards on one side of each seven, and the high cards on the
        other. Turn a pile face down when it gets to its ace or king.</p>
        <h2>With chips</h2>
        <p>Pay into a pot, which the winner takes. Chips are just counters.</p>
        <table><tr><th>Game</th><th>What you pay</th><th>Passed when you could play?</th></tr>
        {games}</table>
        <p>If the hands are not all the same size, the longer ones pay
        {NAMED["pennies"].uneven_ante} chip to start and the shorter ones pay
        {(NAMED["pennies"].uneven_ante or 0) + 1}.</p>
        <h2>To win more often</h2>
        <p>Open the suits where your aces and kings are stuck. Keep a card that helps only the
        others for as long as you have another to play.</p></section>""",
    )


def worksheet_sheet(sheet: Worksheet, number: int) -> str:
    boxes = "".join(_box(place, task) for place, task in enumerate(sheet.questions(number), 1))
    title = sheet.title.format(number=number)
    return _document(
        title,
        f"""<section class="work"><header><h1>{title}</h1><p class="name">Name</p></header>
        <p>{sheet.opening}</p><div class="tasks">{boxes}</div>
        {sheet.closing and f'<p class="closing">{sheet.closing}</p>'}</section>""",
    )


def _box(place: int, task: PaperQuestion) -> str:
    parts = [f"<p><b>{place}.</b> {with_cards(task.question)}</p>"]
    if view := task.view:
        parts += [layout_picture(view.layout)] if view.layout else []
        parts += [_others(view)] if task.shows_others else []
        or_pass = '<b class="pass">Pass</b>' if task.offers_pass else ""
        parts += [f'<div class="hand">{card_row(view.hand)}{or_pass}</div>']
    parts += [] if task.offers_pass else ['<p class="blank"></p>']
    return f"<article>{''.join(parts)}</article>"


def _others(view: View) -> str:
    """In the order that they play, each with their count and their latest turn."""
    latest = {
        move.seat: say("played {card}", card=move.card) if move.card else say("passed")
        for move in view.history
    }
    seats = (
        f"<span><b>{SEATS[seat]}:</b> {_count(view.hand_sizes[seat])}"
        f"<i>{with_cards(latest.get(seat, ''))}</i></span>"
        for seat in view.others
    )
    return f'<div class="others">{"".join(seats)}</div>'


def _count(cards: int) -> str:
    return "1 card" if cards == 1 else f"{cards} cards"


def key_sheet(sheet: Worksheet, number: int) -> str:
    rows = "".join(
        f"<tr><th>{place}</th><td><b>{with_cards(task.answer)}</b></td>"
        f"<td>{with_cards(task.why)}</td></tr>"
        for place, task in enumerate(sheet.questions(number), 1)
    )
    title = sheet.key_title.format(number=number)
    return _document(
        title,
        f"""<section><header><h1>{title}</h1></header>
        <table class="key"><tr><th>No.</th><th>Answer</th><th>Why</th></tr>{rows}</table>
        <p>Where two cards fit, both are allowed. The better one did clearly better when the
        coach played the position out on thousands of deals.</p>
        {_learning(sheet.learning)}</section>""",
    )


def score_sheet() -> str:
    def hand(name: str, cells: Sequence[Sequence[object]]) -> str:
        heads = f'<th rowspan="{len(SCORE_ROWS)}">{name}</th>', "", ""
        rows = zip(heads, SCORE_ROWS, cells, strict=True)
        return "".join(f"<tr>{head}<th>{row}</th>{_cells(each)}</tr>" for head, row, each in rows)

    empty = [""] * SCORE_COLUMNS
    example = [[*row, *empty][:SCORE_COLUMNS] for row in scored_example()]
    hands = (hand(f"Hand {n}", [empty] * len(SCORE_ROWS)) for n in range(1, SCORED_HANDS + 1))
    return _document(
        "Fan Tan score sheet",
        f"""<section><header><h1>Fan Tan score sheet</h1><p class="name">Table</p></header>
        <ol>{"".join(f"<li>{step}</li>" for step in SCORING)}</ol>
        <table class="score"><thead><tr><th colspan="2">Names</th>{_cells(empty)}</tr></thead>
        <tbody class="example">{hand("Example", example)}</tbody>
        {"".join(f"<tbody>{rows}</tbody>" for rows in hands)}
        <tfoot><tr><th colspan="2">Chips in all</th>{_cells(empty)}</tr></tfoot></table>
        </section>""",
    )


def _cells(values: Iterable[object]) -> str:
    return "".join(f"<td>{value}</td>" for value in values)


def plan_sheet(plan: Plan) -> str:
    return _document(
        plan.title,
        f'<section class="planned"><header><h1>{plan.title}</h1></header>'
        f"{plan_body(plan)}</section>",
    )


def plan_body(plan: Plan) -> str:
    """For the notebook as well as for paper."""
    ends = accumulate(part.minutes for part in plan.parts)
    parts = "".join(
        f'<tr><th scope="row">{end - part.minutes}–{end} min</th>'
        f"<td><b>{escape(part.title)}.</b> {escape(part.text)}</td></tr>"
        for part, end in zip(plan.parts, ends, strict=True)
    )
    rescues = "".join(
        f'<p class="rescue"><b>{escape(fault)}</b> {escape(cure)}</p>'
        for fault, cure in RESCUES.items()
    )
    return (
        f'<p class="lead">{escape(plan.aim)}</p><table class="plan">'
        f'<tr><th scope="row">Before</th><td>{escape(plan.before)}</td></tr>{parts}</table>'
        f"{_learning(plan.learning)}<h3>If something goes wrong</h3>{rescues}"
    )


def _learning(learning: Learning) -> str:
    return (
        f"<h3>What it teaches</h3><p><b>Reasoning.</b> {escape(learning.reasoning)}</p>"
        f"<p><b>Probability.</b> {escape(learning.probability)}</p>"
    )


def _document(title: str, body: str) -> str:
    return (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{title}</title>'
        f"<style>{bundle.styles('paper/paper')}</style>{body}</html>"
    )
