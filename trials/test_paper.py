"""Every sheet fits one page of A4 and of Letter, in each language.

That is every plan and sheet, and three of each worksheet and key. Set FANTAN_PDFS to a folder to
keep them.

Not tried: a real printer, and fonts other than Debian's.
"""

import os
import re
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from fantan.classroom.paper.plans import PLANS
from fantan.classroom.paper.worksheets.sheets import WORKSHEETS
from fantan.engine.rules import Rules
from fantan.locale.languages import languages, speaking
from fantan.ui.teacher.paper import paper

NUMBERS = range(1, 4)
EVERY_OPTION = Rules(first_card="7♣", pip_scoring=True, play_on=True, hold_back_bars=True)
STAKES = "ante", "uneven_ante", "pass_cost", "card_cost", "hold_back_fine", "seven_damages"
# The longest that a family's sheet can be: with the tip on pips, and with every stake.
OWN_RULES = {
    "pips": EVERY_OPTION,
    "chips": replace(EVERY_OPTION, **dict.fromkeys(STAKES, 17)),
    "high-aces": replace(EVERY_OPTION, ace_high=True, **dict.fromkeys(STAKES, 17)),
}
SPILT = """[...document.querySelectorAll("article, .others, td, th")]
  .filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.innerText)"""


def sheets():
    yield "rules", paper.rules_sheet()
    for name, rules in OWN_RULES.items():
        yield f"rules-{name}", paper.rules_sheet(rules)
    yield "scores", paper.score_sheet()
    for name, plan in PLANS.items():
        yield f"plan-{name}", paper.plan_sheet(plan)
    for name, sheet in WORKSHEETS.items():
        for number in NUMBERS:
            yield f"{name}-worksheet-{number}", paper.worksheet_sheet(sheet, number)
            yield f"{name}-key-{number}", paper.key_sheet(sheet, number)


@pytest.mark.parametrize("language", languages())
def test_every_sheet_fits_one_page_of_a4_and_of_letter(browser, tmp_path, language):
    folder, too_big = Path(os.environ.get("FANTAN_PDFS", tmp_path)), []
    with closing(browser.new_page()) as page, speaking(language):
        for name, html in sheets():
            page.set_content(html)
            too_big += [(name, text) for text in page.evaluate(SPILT)]
            for size in "A4", "Letter":
                pdf = page.pdf(path=folder / f"{name}-{language}-{size}.pdf", format=size)
                if len(re.findall(rb"/Type\s*/Page\b", pdf)) != 1:
                    too_big.append((name, size))
    assert too_big == []
