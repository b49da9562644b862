"""Every size of text, space and corner comes from the scale at the top of ui/core/theme.css."""

import re

import pytest

from fantan.launch.page_start import page_start
from fantan.ui.core import bundle

PACKAGE = bundle.UI.parent
# Printed sheets are measured in millimetres and points, to fill one page.
SHEETS = sorted(sheet for sheet in PACKAGE.rglob("*.css") if sheet.name != "paper.css")
PROPERTIES = {
    "text": r"font|font-size",
    "space": r"(row-|column-)?gap|(scroll-)?(margin|padding)[a-z-]*",
    "radius": r"border[a-z-]*-radius",
}
STEP = r"--ft-(?:text|space|radius)-[\w-]+"
SCALE = dict(re.findall(rf"({STEP}): ([^;]+);", bundle.styles("core/theme")))
DECLARATION = re.compile(r"([\w-]+)\s*:\s*([^;{}]+)[;}]")
# A share of the card or of the screen, such as 30cqw or 50%, is a proportion and not a size.
LENGTH = re.compile(r"(?<![\w.])[\d.]+(?:px|r?em|ex|ch|pt|mm|cm|in)\b")


def off_the_scale(css):
    """What is wrong with this style sheet, a line for each fault."""
    css = re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL)
    faults = [f"{name} is not on the scale." for name in re.findall(STEP, css) if name not in SCALE]
    for name, value in DECLARATION.findall(css):
        size = value.partition("/")[0] if name == "font" else value  # less the line's height
        for kind, properties in PROPERTIES.items():
            if re.fullmatch(properties, name) and LENGTH.search(size):
                faults.append(f"`{name}: {value}` should use one of {steps(kind)}.")
    return faults


def steps(kind):
    return ", ".join(f"{name} ({size})" for name, size in SCALE.items() if f"-{kind}-" in name)


def test_every_size_is_on_the_scale():
    faults = [
        f"{sheet.relative_to(PACKAGE)}: {fault}"
        for sheet in SHEETS
        for fault in off_the_scale(sheet.read_text("utf-8"))
    ]
    advice = "If a length has to match a drawing, give it a name, as --overlap has in .ft-fan."
    assert SHEETS
    assert not faults, "\n".join([*faults, advice])


@pytest.mark.parametrize(
    ("declaration", "told"),
    [
        ("gap: 10px", "--ft-space-s (8px)"),
        ("margin-inline: 0 -.5em", "--ft-space-s (8px)"),
        ("padding: calc(var(--ft-space-s) + 1px)", "--ft-space-s (8px)"),
        ("font: 700 13px/20px serif", "--ft-text-s (0.9em)"),
        ("font-size: clamp(1rem, 4vw, 2rem)", "--ft-text-s (0.9em)"),
        ("border-top-left-radius: 5px", "--ft-radius-s (4px)"),
        ("gap: var(--ft-space-huge)", "--ft-space-huge is not on the scale"),
    ],
)
def test_a_size_off_the_scale_is_told_what_to_use(declaration, told):
    (fault,) = off_the_scale(f"a:hover {{ {declaration}; }}")
    assert told in fault


def test_the_scale_comes_with_every_sheet_that_uses_it():
    """A variable that is missing makes no error: the space just closes up."""
    scale = bundle.styles("core/theme")
    sources = "".join(path.read_text("utf-8") for path in bundle.UI.rglob("*.py"))
    pages = re.findall(r'^\s+page = "([\w/-]+)"', sources, re.MULTILINE)
    assert pages
    assert [page for page in [*pages, "core/mirror"] if scale not in bundle.styles_for(page)] == []
    assert scale in page_start(), "the cover and the Lab extension take their sizes from here"
