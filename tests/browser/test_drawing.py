from itertools import islice
from random import Random

import pytest
from playwright.sync_api import expect

from game.model.table import RuleSet
from tests.browser.tapping import painted, random_taps, tap
from tests.ui.driver import game_url

KEEP_LAST_DRAWN = """() => {
  const {draw} = darkness;
  darkness.draw = html => draw(window.lastDrawn = html);
}"""
SHOWS_LAST_DRAWN = """() => {
  const parser = document.createElement("template");
  parser.innerHTML = lastDrawn;
  return parser.content.firstChild.isEqualNode(document.getElementById("main"));
}"""
DRAW_IN_ONE_FRAME = "pages => pages.forEach(html => darkness.draw(html))"
BUTTON = '<button type="button" id="go">Go</button>'


def draw(page, html):
    page.evaluate("html => darkness.draw(html)", html)


def test_drawing_keeps_focus_and_what_is_being_typed_but_not_a_buttons_label(open_page):
    page = open_page()
    draw(page, '<main><input id="field" value=""></main>')
    page.locator("#field").press_sequentially("An")
    draw(page, '<main><p>News</p><input id="field" value="old"></main>')
    page.keyboard.type("a")
    expect(page.locator("#field")).to_have_value("Ana")
    expect(page.get_by_text("News")).to_be_visible()

    draw(page, "<main><button>Before</button></main>")
    page.locator("#app button").focus()
    draw(page, "<main><button>After</button></main>")
    expect(page.locator("button:focus")).to_have_text("After")


@pytest.mark.parametrize("rules", RuleSet)
def test_the_patched_page_is_what_was_drawn_after_every_tap(open_page, rules):
    page = open_page(game_url(rules))
    page.evaluate(KEEP_LAST_DRAWN)
    for control in islice(random_taps(page, Random(0)), 30):
        painted(page)
        assert page.evaluate(SHOWS_LAST_DRAWN), control


def test_an_unchanged_button_survives_a_move_and_comes_back_if_it_was_lost(open_page):
    page = open_page()
    draw(page, f"<main><p>{BUTTON}</p></main>")
    draw(page, f"<main><section><div>{BUTTON}</div></section></main>")
    expect(page.locator("section #go")).to_have_text("Go")
    page.evaluate("document.getElementById('go').remove()")
    draw(page, f"<main>{BUTTON}</main>")
    expect(page.locator("#go")).to_have_text("Go")


def test_the_page_is_inert_under_a_sheet_but_not_after_one_that_closed_at_once(open_page):
    page = open_page(game_url())
    tap(page, "menu")
    expect(page.locator("#page")).to_have_attribute("inert", "")
    tap(page, "close-sheet")
    assert not page.locator("[inert]").count()

    pages = [f'<main><div id="page" {inert}></div></main>' for inert in ("inert", "")]
    page.evaluate(DRAW_IN_ONE_FRAME, pages)
    painted(page)
    assert not page.locator("[inert]").count()


def test_python_that_is_added_to_the_page_later_does_not_run(open_page):
    page = open_page()
    draw(page, "<main><py-script>import js; js.document.title = 'ran'</py-script></main>")
    page.wait_for_timeout(1000)
    assert page.title() == "Yes, Your Darkness!"
