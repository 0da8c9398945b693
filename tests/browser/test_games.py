from random import Random

from playwright.sync_api import expect

from tests.browser.tapping import moves, play_out, screen, tap
from tests.ui.driver import game_url


def test_a_classic_game_goes_from_the_home_page_to_a_verdict_and_a_rematch(open_page):
    page = open_page()
    tap(page, "play", "name-0")
    for name in ("Olga", "Ana", "Ben", "Cy"):
        page.keyboard.type(name)
        page.keyboard.press("Enter")
    tap(page, "start")
    expect(page.locator(".seat-name")).to_have_text(["Olga", "Ana", "Ben", "Cy"])
    play_out(page, Random(1))
    expect(page.get_by_role("heading", level=1)).to_contain_text("to blame")
    tap(page, "rematch")
    assert (screen(page), moves(page)) == ("questioning", 0)


def test_a_scored_game_in_spanish_on_a_wide_screen_names_a_winner(open_page):
    page = open_page(game_url("scored", 3, hands="open"), viewport=(1920, 1080), locale="es-MX")
    play_out(page, Random(1))
    expect(page.locator("html")).to_have_attribute("lang", "es")
    expect(page.get_by_role("heading", level=2).first).to_contain_text("gana", ignore_case=True)


def test_a_solo_game_on_a_touch_screen_survives_steady_tapping(open_page):
    page = open_page("solo&seed=1", has_touch=True, is_mobile=True)
    play_out(page, Random(1))
    expect(page.locator("#bubble")).to_contain_text("Malgrim")
