"""A language that is added as docs/contributing.md says: one folder."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PATIENCE_MS, serving
from tests.building import build, copy_project
from tests.made_up import MADE_UP


@pytest.fixture(scope="module")
def site(tmp_path_factory, built_site):
    """Asking for `built_site` warms the cache."""
    project = copy_project(tmp_path_factory.mktemp("project"))
    shutil.copytree(MADE_UP, project / "locales" / MADE_UP.name)
    cards = json.loads((project / "cards.json").read_bytes())
    for card in (card for box in cards["boxes"].values() for card in box["excuses"]):
        card["title"]["qaa"] = f"Snik {card['id']}"
    for mission in cards["missions"]:
        mission["phrase"]["qaa"] = "zugga"
    (project / "cards.json").write_text(json.dumps(cards))
    with serving(build(project)) as server:
        yield server.url


@pytest.mark.parametrize(("locale", "advice"), [("qaa", "Brauzok <nak>"), ("en", "This browser")])
def test_the_loading_messages_are_in_the_language_of_the_page(new_context, site, locale, advice):
    page = new_context(locale=locale).new_page()
    page.add_init_script("delete window.WebAssembly")
    page.goto(site)
    expect(page.locator("#loading p:visible")).to_contain_text(advice, timeout=PATIENCE_MS)


@pytest.mark.parametrize("name", ["index.html", "embed.html"])
def test_a_browser_without_javascript_is_told_in_it(new_context, site, name):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(site + name)
    assert "grob JavaScript" in page.locator("noscript [lang=qaa]:visible").inner_text()


def test_the_screens_and_the_problems_of_an_import_are_in_it(open_page):
    page = open_page(locale="qaa")
    expect(page.locator("#play")).to_have_text("Zug na blok")
    page.evaluate("location.hash = 'decks/import'")
    page.locator("#pasted").fill('{"excuses": [')
    page.locator("#read").click()
    expect(page.locator("main")).to_contain_text("JSON krak")


def test_a_solo_game_has_its_cards_and_its_bots_lines_until_another_is_chosen(open_page):
    page = open_page("solo&seed=1&name=Ana&pace=fast", locale="qaa")
    expect(page.locator("#bubble")).to_contain_text("zugga", timeout=PATIENCE_MS)
    expect(page.locator("main")).to_contain_text("Snik ")
    page.locator("#menu").press("Enter")
    page.locator("#language-es").press("Enter")
    expect(page.locator("html")).to_have_attribute("lang", "es", timeout=PATIENCE_MS)
    page.keyboard.press("Escape")
    expect(page.locator("#bubble")).to_contain_text("Ana")
    expect(page.locator("#bubble")).not_to_contain_text("zugga")
