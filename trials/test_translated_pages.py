"""Every page in each language but English, on a 360 px phone, with nothing clipped.

Most of each page's screens are visited. Set FANTAN_SHOTS to a folder to keep a picture of each.

Not tried: the options of a drop-down list, and fonts other than Debian's.
"""

import os
from pathlib import Path
from pprint import pformat

import pytest

from fantan.locale.languages import catalogue, languages
from tests.browser.learner import hurried
from tests.browser.server import Server
from tests.browser.tab import Tab
from tests.browser.tour import LEGS, Tour

# Words that run out of the screen, out of their button, or under the edge of what holds them.
CLIPPED = """() => {
  const found = [], range = document.createRange();
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode, parent = text.parentElement;
    const isOurs = parent.closest(".ft, .jp-RenderedMarkdown, .fantan-bar");
    const isUnseen = !parent.checkVisibility() || parent.closest(".ft-unseen, .ft-tool");
    if (!isOurs || isUnseen || !text.data.trim()) continue;
    range.selectNode(text);
    const words = range.getBoundingClientRect();
    for (let box = parent; box && words.width; box = box.parentElement) {
      const { overflowX } = getComputedStyle(box), edge = box.getBoundingClientRect();
      if (box.closest(".ft") && ["auto", "scroll"].includes(overflowX)) break;
      const holds = overflowX !== "visible" || box.matches("button, .ft-button");
      if (holds && (words.right > edge.right + 1 || words.left < edge.left - 1)) {
        found.push(text.data);
        break;
      }
    }
  }
  return found;
}"""


@pytest.mark.parametrize("language", languages()[1:])
@pytest.mark.parametrize("leg", LEGS, ids=lambda leg: leg.__name__)
def test_nothing_is_clipped(browser, leg, language):
    clipped = {}

    def look(screen):
        for text in tab.page.evaluate(CLIPPED):
            clipped.setdefault(text, screen)
        if folder := os.environ.get("FANTAN_SHOTS"):
            tab.screenshot(
                Path(folder) / f"{language}-{leg.__name__}-{screen}.png",
                whole=not tab.page.locator("dialog[open]").count(),
            )

    with Server() as server:
        tab = hurried(Tab(browser, server, "phone", locale=language, reduced_motion="reduce"))
        leg(Tour(tab, catalogue(language), look))
        assert not clipped, pformat(clipped)
        assert tab.outside == []
        tab.close()
