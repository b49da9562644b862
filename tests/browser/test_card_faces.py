"""The faces of the cards, by the ink that the browser puts on them."""

import base64

from fantan.ui.core import bundle

WIDTHS = [58, 76, 160]  # the least that has pips, a hand's, and a projector's
SUITS = ["spades", "hearts", "diamonds", "clubs"]
PIPS = {"A": 1} | {str(rank): rank for rank in range(2, 11)}
SCALE = 2
# The box round each patch of ink on each card: left, top, right and bottom, as shares of the card.
PATCHES = """async (picture) => {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${picture}` });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  return [...document.querySelectorAll(".ft-card")].map((card) => {
    const box = card.getBoundingClientRect();
    const place = [box.x, box.y, box.width, box.height].map((each) => each * devicePixelRatio);
    const { data, width, height } = canvas.getImageData(...place);
    const ink = new Set();
    for (let at = 0; at < width * height; at++) if (data[4 * at + 1] < 215) ink.add(at);
    const patches = [];
    for (const first of ink) {
      const patch = [first];
      for (const at of patch)
        for (const row of [at - width, at, at + width])
          for (const next of [row - 1, row, row + 1]) if (ink.delete(next)) patch.push(next);
      const xs = patch.map((at) => ((at % width) + 0.5) / width);
      const ys = patch.map((at) => (Math.floor(at / width) + 0.5) / height);
      patches.push([Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)]);
    }
    return patches;
  });
}"""


def test_a_face_has_its_number_of_pips_apart_and_centred(browser):
    cards = [(width, suit, rank) for width in WIDTHS for suit in SUITS for rank in PIPS]
    faces = "".join(
        f'<span class="ft-card" data-suit="{suit}" data-rank="{rank}"'
        f' style="float: left; width: {width}px; box-shadow: none; color: transparent"></span>'
        for width, suit, rank in cards
    )
    page = browser.new_page(viewport={"width": 1650, "height": 1700}, device_scale_factor=SCALE)
    styles = bundle.styles("core/theme", "board/cards")
    page.set_content(f'<style>{styles}</style><body class="ft">{faces}')
    found = page.evaluate(PATCHES, base64.b64encode(page.screenshot()).decode())
    page.close()
    for card, patches in zip(cards, found, strict=True):
        assert len(patches) == PIPS[card[2]] + 2, f"{card}: {patches}"  # one is under each rank
        pips = [patch for patch in patches if patch[2] > 0.22 and patch[0] < 0.78]
        left, top, right, bottom = zip(*pips, strict=True)
        assert abs(min(left) + max(right) - 1) < 0.04, card
        assert abs(min(top) + max(bottom) - 1) < 0.04, card
