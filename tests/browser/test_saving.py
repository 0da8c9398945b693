from pathlib import Path
from random import Random

from playwright.sync_api import expect

from tests.browser.storing import documents, fill_up, local_items, set_local_items, until
from tests.browser.tapping import moves, onward, play_out, reload, screen, tap
from tests.browser.test_boot import BLOCK_STORAGE
from tests.ui.driver import game_url

SAMPLE = (Path(__file__).parents[1] / "samples/save-1-classic.json").read_text(encoding="utf-8")


def expect_screen(page, name):
    expect(page.locator("main")).to_have_attribute("data-screen", name)


def test_a_reload_a_closed_tab_and_the_back_button_lose_nothing(open_page):
    page = open_page(game_url())
    tap(page, "question-1")
    table = page.inner_text("main")
    tap(page, "curtain-1")
    reload(page)
    assert page.inner_text("main") == table

    context = page.context
    page.close()
    page = open_page(context=context)
    tap(page, *onward(page))
    expect_screen(page, "turn")
    assert page.inner_text("main") == table

    tap(page, "curtain-1")
    page.go_back()
    expect_screen(page, "home")
    page.go_forward()
    expect_screen(page, "turn")
    assert page.inner_text("main") == table


def test_two_tabs_take_turns_with_a_game(open_page):
    first = open_page(game_url())
    second = open_page(game_url(), context=first.context)
    expect_screen(first, "elsewhere")
    tap(second, "question-2")
    until(first, lambda: any("Questioned" in text for text in documents(first).values()))
    tap(first, "play-here")
    expect(first.get_by_role("heading")).to_have_text("Explain yourself, Ben")
    expect_screen(second, "elsewhere")


def test_damaged_and_newer_saves_get_a_message_and_are_kept(open_page):
    saves = {
        "game:cut": SAMPLE[:900],
        "game:lists": "[" * 100_000,
        "game:closed": "[" * 100_000 + "]" * 100_000,
        "game:objects": '{"a":' * 100_000,
        "game:newer": '{"format": 99}',
        "settings": "[" * 100_000,
    }
    page = open_page()
    set_local_items(page, saves)
    reload(page)
    expect(page.get_by_text("A saved game is damaged")).to_have_count(4)
    expect(page.get_by_text("saved by a newer version")).to_have_count(1)
    expect(page.get_by_text("Your settings are damaged")).to_be_visible()
    tap(page, "close-notice")
    with page.expect_download() as download:
        tap(page, "download-cut")
    assert download.value.path().read_text(encoding="utf-8") == saves["game:cut"]
    tap(page, "play")
    assert screen(page) == "setup"
    until(page, lambda: documents(page) | local_items(page) == saves)


def test_with_storage_blocked_play_goes_on_with_a_notice(open_page):
    page = open_page(game_url(players=3), init_script=BLOCK_STORAGE)
    expect(page.get_by_role("alert")).to_contain_text("blocks storage")
    play_out(page, Random(1))


def test_with_storage_full_play_goes_on_with_a_notice(open_page, new_context, site):
    fill_up(context := new_context(), site)
    page = open_page(game_url(), context=context)
    tap(page, "question-1")
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    assert moves(page) == 1
