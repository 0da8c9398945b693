from dataclasses import replace
from random import Random

import pytest
from playwright.sync_api import expect

from game.model.table import RuleSet
from tests.browser.tapping import onward, screen, tap
from tests.browser.test_saving import PREFIX
from tests.rules import scenes
from tests.session.games import game_at, save_of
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
@pytest.mark.parametrize(("players", "language"), [(4, "en"), (16, "es")])
def test_a_turn_fits_a_small_phone_with_controls_big_enough_to_tap(
    open_page, rules, players, language
):
    page = open_page(game_url(rules, players, lang=language), reduced_motion="reduce")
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


def three_want_to_interrupt():
    table = scenes.ana_has_answered(8)
    for bidder in (table.ben, table.cy, table.dee):
        bidder.interrupts()
    table.everyone_passes()
    return table


def with_long_names(table):
    for player in table.public.players:
        long = replace(player, name=f"{player.name} Wolfeschlegelsteinhausen"[:24])
        table.state = table.state.with_player(long)
    return table


def test_the_fullest_turns_fit_a_small_phone(open_page):
    fullest = {
        "swap": scenes.ana_speaks(8, first_round=True, ana="3 excuses, swap, 2 either"),
        "many-actions": scenes.ana_speaks(8, ana="3 excuses, 6 either"),
        "ping-pong": scenes.ana_and_ben_bounce(3, players=8),
        "wild-excuse": scenes.ana_is_accused(8, ana="wild, 3 either"),
        "wild-blame": scenes.ana_may_blame(8),
        "ruling": three_want_to_interrupt(),
        "long-names": with_long_names(scenes.ben_wants_to_interrupt(8)),
    }
    page, problems = open_page("lang=es", reduced_motion="reduce"), []
    for name, table in fullest.items():
        save = save_of(game_at(table.state))
        page.evaluate(
            "([key, text]) => localStorage.setItem(key, text)", [f"{PREFIX}game:{name}", save]
        )
        page.evaluate("name => { location.hash = `game=${name}` }", name)
        expect(page.locator(".curtain")).to_be_visible()
        tap(page, onward(page)[0])
        expect(page.locator(".hand")).to_be_visible()
        problems += (f"{name}: {problem}" for problem in page.evaluate(PROBLEMS))
    assert problems == []
