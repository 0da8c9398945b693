from random import Random

import pytest
from playwright.sync_api import expect

from game.model.table import RuleSet
from tests.browser.tapping import MAX_TAPS, moves, onward, screen
from tests.ui.driver import game_url

# The focus counts as shown if a ring is drawn round it, or round the words that a heading leads.
FOCUS = """() => {
  const it = document.activeElement, box = it.getBoundingClientRect();
  const ringed = part => part && getComputedStyle(part).outlineStyle !== "none";
  const inSight = box.bottom > 0 && box.top < innerHeight && box.width > 0;
  const ring = ringed(it) || ringed(it.closest(".stage-words")) || it.id === "sheet";
  return {id: it.id, tag: it.localName, shown: inSight && ring, plays: "play" in it.dataset};
}"""
MAX_TABS = 60


def focus(page):
    return page.evaluate(FOCUS)


def tab_to(page, control):
    """Returns how many presses it took."""
    for presses in range(MAX_TABS):
        now = focus(page)
        assert now["shown"] or now["tag"] == "body", f"the focus is hidden on {now}"
        if now["id"] == control:
            return presses
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches #{control} on the {screen(page)} screen")


def press(page, *controls):
    for control in controls:
        tab_to(page, control)
        page.keyboard.press("Enter")


@pytest.mark.parametrize("rules", RuleSet)
def test_a_whole_game_by_keyboard_never_loses_or_hides_the_focus(open_page, rules):
    page, chance = open_page(reduced_motion="reduce"), Random(3)
    press(page, "play")
    for place, name in enumerate(("Olga", "Ana", "Ben")):
        tab_to(page, f"name-{place}")
        page.keyboard.type(name)
    press(page, f"rules-{rules}", "start")
    for _ in range(MAX_TAPS):
        if screen(page) == "verdict":
            break
        offered = onward(page)
        # Owning up keeps the game short.
        control = "own-up" if "own-up" in offered else chance.choice(offered)
        press(page, control)
        now = focus(page)
        assert now["shown"], f"after #{control}, the focus is hidden on {now}"
        assert now["tag"] == "h1" or now["id"] in (control, "sheet") or not now["plays"], now
    assert (screen(page), focus(page)["tag"]) == ("verdict", "h1")


def test_a_held_key_makes_one_move_and_lifts_no_curtain(open_page):
    page = open_page(game_url())
    tab_to(page, "question-1")
    for _ in range(5):
        page.keyboard.down("Enter")
    assert (moves(page), page.locator(".hand").count()) == (1, 0)
    page.keyboard.up("Enter")
    assert tab_to(page, "curtain-1") == 1


def test_a_sheet_takes_the_focus_and_gives_it_back(open_page):
    page = open_page(game_url())
    press(page, "question-1", "menu")
    assert focus(page)["id"] == "sheet"
    page.keyboard.press("Escape")
    assert focus(page)["id"] == "menu"
    press(page, "undo")  # which is then disabled
    assert focus(page)["tag"] == "h1"


def test_focus_typing_and_a_chosen_card_survive_an_update(open_page):
    page = open_page(game_url())
    press(page, "question-1", "curtain-1")
    card = page.locator(".hand-excuses button").nth(1)
    press(page, card.get_attribute("id"))
    page.evaluate("dispatchEvent(new StorageEvent('storage'))")
    expect(card).to_be_focused()
    expect(card).to_have_attribute("aria-pressed", "true")

    press(page, "menu", "company")
    tab_to(page, "newcomer")
    page.keyboard.type("Zelda")
    page.keyboard.press("Shift+ArrowLeft")
    page.evaluate("document.getElementById('add-bot').click()")  # as another player might
    expect(page.locator("#sheet .people .portrait")).to_have_count(5)
    field = "it => [it === document.activeElement, it.value, it.selectionStart, it.selectionEnd]"
    assert page.locator("#newcomer").evaluate(field) == [True, "Zelda", 4, 5]


def test_the_focus_stays_put_while_bots_move(open_page):
    page = open_page("solo=overlord&seed=1")
    press(page, "skip-tips")
    press(page, "question-1")
    tab_to(page, "story")
    moves = page.locator("main").get_attribute("data-moves")
    expect(page.locator("main")).not_to_have_attribute("data-moves", moves, timeout=30_000)
    assert focus(page)["id"] == "story"
