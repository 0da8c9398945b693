"""The browser's own Back, Forward and reload."""

from playwright.sync_api import expect

from tests.browser.conftest import PATIENCE_MS
from tests.browser.framing import embed  # noqa: F401
from tests.browser.tapping import reload, screen, tap
from tests.ui.driver import game_url

POSITION = "navigation.currentEntry.index"


def expect_position(page, index):
    """A closed sheet's entry is left a moment later."""
    for _ in range(100):
        if page.evaluate(POSITION) == index:
            return
        page.wait_for_timeout(50)
    raise AssertionError(f"at entry {page.evaluate(POSITION)}, not {index}")


def test_back_closes_a_sheet_and_no_other_way_of_closing_leaves_an_entry(open_page):
    page = open_page()
    tap(page, "play")
    page.locator("#name-0").fill("Olga")
    reload(page)
    expect(page.locator("#name-0")).to_have_value("Olga")
    tap(page, "add-bot", "add-bot", "crown-0", "start")
    table, sheet = page.evaluate(POSITION), page.locator("#sheet")

    for close in (
        page.go_back,
        lambda: tap(page, "close-sheet"),
        lambda: page.keyboard.press("Escape"),
        lambda: reload(page),
    ):
        tap(page, "menu", "company")
        assert page.evaluate(POSITION) == table + 1
        close()
        expect(sheet).to_have_count(0)
        expect_position(page, table)
        assert screen(page) == "questioning"

    page.evaluate("navigation.forward().committed.then(() => null)")
    expect_position(page, table)
    tap(page, "menu", "home")
    assert page.evaluate(POSITION) == table + 1
    page.go_back()
    expect(page.locator("#menu")).to_be_visible()
    expect(sheet).to_have_count(0)
    page.go_back()
    expect(page.locator("[data-play]")).to_contain_text("Carry on")


def test_a_card_and_a_mission_outlast_back_a_tap_outside_and_a_reload(open_page):
    page = open_page("#decks")
    tap(page, "new-deck", "name-done")
    page.locator("#card-title").fill("Sam")
    tap(page, "picture")
    page.go_back()
    expect(page.locator("#sheet")).to_have_count(0)
    reload(page)
    expect(page.locator("#card-title")).to_have_value("Sam")
    page.go_back()
    expect(page.locator("#new-deck")).to_be_visible()
    page.go_forward()
    expect(page.locator("#card-title")).to_have_value("Sam")

    tap(page, "card-save", "add-mission")
    page.locator("#mission-text").fill("Fetch the ring.")
    deck = page.evaluate(POSITION) - 1
    page.mouse.click(180, 10)
    expect_position(page, deck)
    reload(page)
    tap(page, "add-mission")
    expect(page.locator("#mission-text")).to_have_value("Fetch the ring.")


def test_a_sheet_in_a_frame_leaves_the_history_alone(embed):  # noqa: F811
    framed = embed(game_url()).play()
    length = framed.page.evaluate("history.length")
    tap(framed, "menu", "close-sheet", "question-1", "menu")
    assert (framed.page.evaluate("history.length"), screen(framed)) == (length, "turn")


def test_so_does_one_in_a_plain_frame_of_the_home_page(open_page, site):
    page = open_page()
    page.set_content(f'<iframe src="{site}" width="340" height="600"></iframe>')
    frame = page.frame_locator("iframe")
    expect(frame.locator("html[data-ready]")).to_be_attached(timeout=PATIENCE_MS)
    length = page.evaluate("history.length")
    frame.locator("#credits").click()
    expect(frame.locator("#sheet")).to_be_visible()
    assert page.evaluate("history.length") == length
