"""Sheets to print, as whole HTML pages: black on white, on A4 or Letter, with nothing to fetch."""

import re
from collections.abc import Iterable, Sequence
from itertools import accumulate

from fantan.classroom.paper import handout
from fantan.classroom.paper.learning_goals import LearningGoals
from fantan.classroom.paper.plans import RESCUES, Plan
from fantan.classroom.paper.scoring import (
    SCORE_COLUMNS,
    SCORE_ROWS,
    SCORED_HANDS,
    SCORING,
    scored_example,
)
from fantan.classroom.paper.worksheets.question import PASS, SEATS, PaperQuestion
from fantan.classroom.paper.worksheets.sheets import Worksheet
from fantan.engine.rules import FAMILY, NAMED, Rules
from fantan.engine.view import View
from fantan.locale.languages import current_language
from fantan.locale.message import Message, say
from fantan.table.menu import rules_name
from fantan.table.words import rules_text
from fantan.ui.core import bundle
from fantan.ui.pictures.markup import data, shown, with_cards
from fantan.ui.pictures.pictures import card_row, layout_picture

_BOLD = re.compile(r"\*\*(.+?)\*\*")


def rules_sheet(own: Rules | None = None) -> str:
    """A family's `own` rules, or else the usual ones with both of the course's chip games."""
    rules = own or FAMILY
    example = handout.example(rules)
    return _document(
        say("Fan Tan rules"),
        f"""<section class="rules"><header><h1>Fan Tan</h1>{_each("p", handout.ABOUT)}</header>
        <p class="lead">{shown(handout.GOAL)}</p><ol>{_each("li", *handout.steps(rules))}</ol>
        {_each("h2", say("Which cards fit?"))}<ul>{_each("li", *handout.what_fits(rules))}</ul>
        {layout_picture(example, open_for=example.next_cards)}
        {_each("p", handout.FITS_NOW(cards=example.next_cards), handout.piles(rules))}
        {_scoring(own) if own else _chip_games()}
        {_each("h2", say("To play better"))}{_each("p", handout.tips(rules))}</section>""",
    )


def _scoring(rules: Rules) -> str:
    return f"{_each('h2', say('Keeping score'))}<ul>{_each('li', *handout.scoring(rules))}</ul>"


def _chip_games() -> str:
    games = "".join(
        f"<tr>{_each('th', rules_name(key))}{_each('td', rules_text(NAMED[key]), penalty)}</tr>"
        for key, penalty in handout.FOR_HOLDING_BACK.items()
    )
    return f"""{_each("h2", say("With chips"))}{_each("p", handout.POT)}
        <table><tr>{_each("th", *handout.CHIP_HEADINGS)}</tr>{games}</table>
        {_each("p", handout.uneven_hands(NAMED["pennies"]))}"""


def worksheet_sheet(sheet: Worksheet, number: int) -> str:
    boxes = "".join(_box(place, task) for place, task in enumerate(sheet.questions(number), 1))
    title = sheet.title(number=number)
    closing = f'<p class="closing">{shown(sheet.closing)}</p>' if sheet.closing else ""
    return _document(
        title,
        f"""<section class="work">{_header(title, say("Name"))}
        {_each("p", sheet.opening)}<div class="tasks"{data(roomy=sheet.is_roomy)}>{boxes}</div>
        {closing}</section>""",
    )


def _box(place: int, task: PaperQuestion) -> str:
    parts = [f"<p><b>{place}.</b> {with_cards(task.question)}</p>"]
    if view := task.view:
        parts += [layout_picture(view.layout)] if view.layout else []
        parts += [_others(view)] if task.shows_others else []
        or_pass = f'<b class="pass">{shown(PASS)}</b>' if task.offers_pass else ""
        parts += [f'<div class="hand">{card_row(view.hand)}{or_pass}</div>']
    parts += [] if task.offers_pass else ['<p class="blank"></p>']
    return f"<article>{''.join(parts)}</article>"


def _others(view: View) -> str:
    """In the order that they play, each with their count and their latest turn."""
    passed = say("passed", context="under another's name")
    latest = {
        move.seat: say("played {card}", card=move.card) if move.card else passed
        for move in view.history
    }

    def player(seat: int) -> str:
        held = say("{count} card", "{count} cards", count=view.hand_sizes[seat])
        return f"<span><b>{SEATS[seat]}:</b> {shown(held)}{_each('i', latest.get(seat, ''))}</span>"

    return f'<div class="others">{"".join(map(player, view.others))}</div>'


def key_sheet(sheet: Worksheet, number: int) -> str:
    rows = "".join(
        f"<tr><th>{place}</th><td>{_each('b', task.answer)}</td>{_each('td', task.why)}</tr>"
        for place, task in enumerate(sheet.questions(number), 1)
    )
    title = sheet.key_title(number=number)
    headings = say("No.", context="short for number"), say("Answer", context="noun"), say("Why")
    return _document(
        title,
        f"""<section>{_header(title)}
        <table class="key"><tr>{_each("th", *headings)}</tr>{rows}</table>
        {_each("p", sheet.key_note)}{_learning(sheet.learning)}</section>""",
    )


def score_sheet() -> str:
    empty = [""] * SCORE_COLUMNS

    def hand(name: Message, cells: Iterable[Sequence[str]]) -> str:
        heads = f'<th rowspan="{len(SCORE_ROWS)}">{shown(name)}</th>', "", ""
        return "".join(
            f"<tr>{head}{_each('th', row)}{_each('td', *figures)}</tr>"
            for head, row, figures in zip(heads, SCORE_ROWS, cells, strict=True)
        )

    def across(name: Message) -> str:
        return f'<tr><th colspan="2">{shown(name)}</th>{_each("td", *empty)}</tr>'

    example = [[*row, *empty][:SCORE_COLUMNS] for row in scored_example()]
    names = (say("Hand {number}", number=number) for number in range(1, SCORED_HANDS + 1))
    hands = "".join(f"<tbody>{hand(name, [empty] * len(SCORE_ROWS))}</tbody>" for name in names)
    title = say("Fan Tan score sheet")
    return _document(
        title,
        f"""<section>{_header(title, say("Table", context="group of players"))}
        <ol>{_each("li", *SCORING)}</ol>
        <table class="score"><thead>{across(say("Names"))}</thead>
        <tbody class="example">{hand(say("Example"), example)}</tbody>{hands}
        <tfoot>{across(say("Chips in all"))}</tfoot></table></section>""",
    )


def plan_sheet(plan: Plan) -> str:
    body = f'<section class="planned">{_header(plan.title)}{plan_body(plan)}</section>'
    return _document(plan.title, body)


def plan_body(plan: Plan) -> str:
    """For the notebook as well as for paper."""

    def row(when: Message, what: str) -> str:
        return f'<tr><th scope="row">{shown(when)}</th><td>{what}</td></tr>'

    ends = accumulate(part.minutes for part in plan.parts)
    parts = "".join(
        row(
            say("{start}–{end} min", start=end - part.minutes, end=end),
            _headed(part.title, part.text),
        )
        for part, end in zip(plan.parts, ends, strict=True)
    )
    rescues = "".join(
        f'<p class="rescue"><b>{shown(fault)}</b> {shown(cure)}</p>'
        for fault, cure in RESCUES.items()
    )
    before = row(say("Before", context="the lesson"), shown(plan.before))
    return (
        f'<p class="lead">{shown(plan.aim)}</p><table class="plan">{before}{parts}</table>'
        f"{_learning(plan.learning)}{_each('h3', say('If something goes wrong'))}{rescues}"
    )


def _learning(learning: LearningGoals) -> str:
    return f"""{_each("h3", say("What it teaches"))}
        <p>{_headed(say("Reasoning"), learning.reasoning)}</p>
        <p>{_headed(say("Probability"), learning.probability)}</p>"""


def _headed(heading: Message, text: Message) -> str:
    return f"<b>{shown(heading)}.</b> {shown(text)}"


def _header(title: Message, to_fill_in: Message | None = None) -> str:
    blank = f'<p class="name">{shown(to_fill_in)}</p>' if to_fill_in else ""
    return f"<header>{_each('h1', title)}{blank}</header>"


def _each(tag: str, *texts: str) -> str:
    """An element for each text, with its cards set as cards, and **these words** in bold."""
    html = "".join(f"<{tag}>{with_cards(text)}</{tag}>" for text in texts)
    return _BOLD.sub(r"<b>\1</b>", html)


def _document(title: Message, body: str) -> str:
    css = bundle.styles("teacher/paper/paper")
    return (
        f'<!doctype html><html lang="{current_language()}"><meta charset="utf-8">'
        f"<title>{shown(title)}</title><style>{css}</style>{body}</html>"
    )
