from playwright.sync_api import expect

from tests.browser.conftest import PATIENCE_MS
from tests.browser.tapping import aim, moves, onward, painted, screen, tap
from tests.ui.driver import game_url

COUNT_NOISES = """
window.noises = {tones: 0, buzzes: 0};
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { noises.tones++; start.call(this, when); };
navigator.vibrate = () => ++noises.buzzes;
"""


def test_the_language_follows_the_browser_and_switches_mid_game(open_page):
    page = open_page(game_url(), locale="es-AR")
    tap(page, "question-1", "curtain-1")
    spanish = page.locator(".hand .card-title").all_text_contents()
    expect(page.locator("html")).to_have_attribute("lang", "es")
    tap(page, "menu", "language-en")
    page.keyboard.press("Escape")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page.get_by_role("heading")).to_have_text("Explain yourself, Ana")
    english = page.locator(".hand .card-title").all_text_contents()
    assert len(english) == 3
    assert english != spanish


def test_a_double_click_does_what_one_click_does(open_page):
    page = open_page(game_url())

    def double_click(control):
        page.mouse.dblclick(*aim(page, control))

    double_click("mission-redraw")
    double_click("question-1")
    assert (moves(page), page.locator(".hand").count()) == (2, 0)
    double_click("curtain-1")
    expect(page.locator(".hand-excuses [aria-pressed=true]")).to_have_count(0)
    double_click(card := onward(page)[0])
    expect(page.locator(f"#{card}")).to_have_attribute("aria-pressed", "true")
    double_click("tell")
    double_click("look")
    assert (screen(page), moves(page)) == ("look", 4)
    double_click("undo")
    assert moves(page) == 3


def test_a_double_tap_that_the_browser_does_not_count_makes_one_move(open_page):
    page = open_page(game_url(), has_touch=True, is_mobile=True)
    devtools, start = page.context.new_cdp_session(page), page.evaluate("Date.now()") / 1000

    def tap_at(seconds, control):
        """As Safari reports a tap: always the first. Its time is given, not measured."""
        x, y = aim(page, control)
        press = {"x": x, "y": y, "button": "left", "clickCount": 1, "timestamp": start + seconds}
        for kind in ("mousePressed", "mouseReleased"):
            devtools.send("Input.dispatchMouseEvent", {"type": kind, **press})

    for seconds in range(4):
        tap_at(seconds, "mission-redraw")
    tap_at(4, "undo")  # its notice moves the button
    tap_at(5, "undo")
    tap_at(5.1, "undo")
    assert moves(page) == 2


def test_the_fuse_runs_out_with_no_look_and_sound_obeys_the_mute(open_page):
    page = open_page(game_url(), init_script=COUNT_NOISES)
    tap(page, "question-1", "menu", "fuse-5", "close-sheet", "fuse")
    expect(page.locator("main").get_by_text("Time’s up")).to_be_visible(timeout=PATIENCE_MS)
    assert (screen(page), moves(page)) == ("turn", 1)
    painted(page)
    assert page.evaluate("noises") == {"tones": 1, "buzzes": 1}

    tap(page, "look", "onward")
    painted(page)
    heard = page.evaluate("noises")
    assert heard["tones"] > 1
    assert heard["buzzes"] == 2
    tap(page, "menu", "sound", "close-sheet", "look", "victim-1", "onward")
    painted(page)
    assert page.evaluate("noises") == heard


def test_the_rules_open_scrolled_to_the_part_in_play(open_page):
    page = open_page(game_url("scored"))
    tap(page, "deal", "question-1", "curtain-1", "own-up", "menu", "rules")
    expect(page.locator("#rule-mercy h3")).to_be_in_viewport()
    expect(page.locator("#rule-points")).not_to_be_in_viewport()
