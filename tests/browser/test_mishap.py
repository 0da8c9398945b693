from playwright.sync_api import expect

from tests.browser.conftest import PATIENCE_MS
from tests.browser.tapping import moves, screen, tap, wait_until_ready
from tests.ui.driver import game_url

BREAK_ONE_DRAW = """() => {
  const { draw } = darkness;
  darkness.draw = () => { darkness.draw = draw; throw new Error("<b>the gears slipped</b>"); };
}"""


def test_an_unexpected_error_is_explained_can_be_reported_and_loses_nothing(new_context, site):
    page = new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()
    page.goto(f"{site}?{game_url()}")
    wait_until_ready(page)
    page.evaluate(BREAK_ONE_DRAW)
    tap(page, "question-1")
    assert screen(page) == "error"
    tap(page, "copy-report")
    expect(page.get_by_role("alert")).to_contain_text("copied")
    report = page.evaluate("navigator.clipboard.readText()")
    assert "<b>the gears slipped</b>" in report
    assert "game/ui/app/app.py" in report
    with page.expect_navigation():
        tap(page, "reload")
    wait_until_ready(page)
    assert (screen(page), moves(page)) == ("turn", 1)


def test_an_error_in_the_background_is_explained_too(new_context, site):
    page = new_context().new_page()
    page.goto(f"{site}?{game_url()}")
    wait_until_ready(page)
    page.evaluate("CanvasRenderingContext2D.prototype.measureText = () => ({width: 'wide'}); 0")
    tap(page, "menu", "end-game", "confirm-yes", "share")
    expect(page.locator(".report")).to_contain_text("ValueError", timeout=PATIENCE_MS)
