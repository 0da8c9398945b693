"""The sheets as the printer gets them, measured in millimetres."""

import re

import pytest

from tests.browser.tapping import tap

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
# Left, top, width and height of each card on a side, from the corner of its paper.
_PLACES = """side => [...side.querySelectorAll(".card, .card-back")].map(card => {
  const [box, paper] = [card, side].map(it => it.getBoundingClientRect());
  return [box.x - paper.x, box.y - paper.y, box.width, box.height].map(px => px * 25.4 / 96);
})"""


def near(*millimetres):
    return pytest.approx(millimetres, abs=0.2)


def test_cards_are_poker_size_and_their_backs_fall_behind_them(open_page):
    page = open_page("#decks/green/print", init_script="print = () => (window.printed = true)")
    tap(page, "print-excuses", "print-missions", "print")
    page.wait_for_function("() => window.printed")
    for paper, (width, height) in PAPERS.items():
        page.emulate_media(media="screen")
        tap(page, f"paper-{paper}")
        page.emulate_media(media="print")
        sides = [side.evaluate(_PLACES) for side in page.locator(".print-side").all()]
        assert [len(side) for side in sides] == [9] * 12 + [1, 1]
        assert sides[0][4] == near((width - 63) / 2, (height - 88) / 2, 63, 88)
        for fronts, backs in zip(sides[::2], sides[1::2], strict=True):
            assert backs == [near(width - left - 63, top, 63, 88) for left, top, _, _ in fronts]

        boxes = re.findall(rb"/MediaBox \[0 0 (\S+) (\S+)\]", page.pdf(prefer_css_page_size=True))
        pages = [[float(points) * 25.4 / 72 for points in box] for box in boxes]
        assert pages == [near(width, height)] * len(sides)
