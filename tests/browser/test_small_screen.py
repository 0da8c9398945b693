from random import Random

import pytest

from game.model.table import RuleSet
from tests.browser.tapping import onward, screen, tap
from tests.ui.driver import game_url

# Sheets may scroll, and so may the verdict's list. Nothing else should.
PROBLEMS = """() => {
  const problems = [], root = document.scrollingElement;
  const scrolls = it =>
    it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1;
  if (scrolls(root)) problems.push("the page scrolls");
  for (const part of document.querySelectorAll("#page, #page :not(svg, svg *, .verdict *)")) {
    if (/auto|scroll/.test(getComputedStyle(part).overflow) && scrolls(part))
      problems.push(`.${part.className} scrolls`);
  }
  for (const control of document.querySelectorAll("button:enabled")) {
    if (!control.checkVisibility()) continue;
    const name = control.id.replace(/-.*/, ""), box = control.getBoundingClientRect();
    if (Math.min(control.offsetWidth, control.offsetHeight) < 44)
      problems.push(`#${name} is ${control.offsetWidth} by ${control.offsetHeight}`);
    const out = box.top < -1 || box.left < -1
      || box.bottom > innerHeight + 1 || box.right > innerWidth + 1;
    if (out && !control.closest("#sheet")) problems.push(`#${name} is off the screen`);
  }
  return problems;
}"""


@pytest.mark.parametrize("rules", RuleSet)
def test_a_turn_fits_a_small_phone_with_controls_big_enough_to_tap(open_page, rules):
    """In live play. The tour in `access` has the hardest cases."""
    page = open_page(game_url(rules, 4), reduced_motion="reduce")
    page.evaluate("document.fonts.ready")
    chance, problems, hands_seen = Random(1), set(), 0
    for _ in range(60):
        problems |= {f"{screen(page)}: {problem}" for problem in page.evaluate(PROBLEMS)}
        hands_seen += page.locator(".hand").count()
        controls = onward(page)
        # A Look is always on offer, and would cut most turns short.
        tap(page, chance.choice([name for name in controls if name != "look"] or controls))
    assert hands_seen
    assert sorted(problems) == []
