"""The home and set-up screens before Python has started."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.releases import pattern_for
from tests.browser.tapping import screen, tap, wait_until_ready

SAVED = (Path(__file__).parents[1] / "samples" / "settings-1.json").read_text(encoding="utf-8")
IN_SIGHT = """() => [...document.querySelectorAll("#app :is(input, button)")].map(it => [
  it.id, it.value, it.disabled, it.ariaPressed, it.innerText, it === document.activeElement,
  it.querySelector("use")?.getAttribute("href"),
])"""


class Slow:
    """A visit on which Python does not arrive until `arrive` is called."""

    def __init__(self, context, url, pattern, settings):
        self.page, self._held = context.new_page(), []
        self._pattern = pattern
        self.page.route(pattern, self._hold)
        if settings:
            key = "yes-your-darkness:settings"
            self.page.add_init_script(f"localStorage.setItem('{key}', {json.dumps(settings)})")
        with self.page.expect_request(pattern):
            self.page.goto(url)

    def _hold(self, route):
        self._held.append(route)

    def reload(self):
        with self.page.expect_request(self._pattern):
            self.page.reload()

    def arrive(self):
        assert not self.page.locator("html[data-ready]").count()
        self._held.pop().continue_()
        wait_until_ready(self.page)


@pytest.fixture
def slow(new_context, site, built_site):
    def visit(address="", locale="en-US", settings=None):
        context = new_context(locale=locale, viewport={"width": 360, "height": 640})
        wasm = pattern_for(built_site, "pyodide/pyodide.asm.wasm")
        return Slow(context, site + address, wasm, settings)

    return visit


def names(page):
    return page.eval_on_selector_all(".members input", "all => all.map(it => it.value)")


@pytest.mark.parametrize(
    ("locale", "address", "settings", "words"),
    [
        ("es-MX", "", None, "Jugar en este dispositivo"),
        ("fr-FR", "?utm_source=x", "{broken", "Play on this device"),
        ("en-GB", "", SAVED, "Jugar en este dispositivo"),
        ("es-MX", "?lang=en", SAVED, "Play on this device"),
        ("es-MX", "?lang=klingon", None, "Jugar en este dispositivo"),
    ],
    ids=["browser", "default", "saved", "url", "bad url"],
)
def test_the_home_page_needs_no_python_to_speak_the_right_language(
    slow, locale, address, settings, words
):
    page = slow(address, locale, settings).page
    expect(page.locator("#play")).to_have_text(words)
    expect(page.get_by_role("progressbar")).to_be_visible()


def test_an_address_that_leads_elsewhere_shows_no_home_page(slow):
    assert screen(slow("?players=Ana,Bo,Cy").page) == "loading"


def test_python_takes_over_the_set_up_exactly_as_it_looked_and_in_mid_word(slow):
    visit = slow()
    page = visit.page
    tap(page, "play", "name-0")
    page.keyboard.type("Ana\nBo\nCy\nDev\n")
    tap(page, "crown-1", "up-1", "remove-2", "avatar-0", "avatar-0", "add-player", "up-0")
    tap(page, "box-green", "open-hands", "first-round", "language-es", "name-3")
    page.keyboard.type("E")
    before = page.evaluate(IN_SIGHT)

    visit.arrive()
    assert page.evaluate(IN_SIGHT) == before
    page.keyboard.type("va")
    tap(page, "remove-0")
    assert names(page) == ["Ana", "Dev", "Eva", "Bo"]
    page.go_back()
    expect(page.locator("#play")).to_have_text("Jugar en este dispositivo")


def test_remembered_names_can_be_changed_and_an_early_start_starts(slow):
    visit = slow("#setup", settings=SAVED)
    page = visit.page
    assert names(page) == ["Olga", "Íñigo", "Cy 🐸"]
    pressed = page.eval_on_selector_all("[aria-pressed=true]", "all => all.map(it => it.id)")
    assert pressed == ["crown-1", "rules-scored", "box-green", "open-hands"]
    page.locator("#name-0").fill("Olga II")
    tap(page, "add-bot", "add-bot", "start")
    expect(page.locator("#start")).to_have_attribute("aria-busy", "true")

    visit.arrive()
    assert "#game=" in page.url
    expect(page.locator("#app")).to_contain_text("Olga II")
    party = page.evaluate("JSON.parse(localStorage['yes-your-darkness:settings']).party")
    assert [bool(member.get("bot")) for member in party["members"]] == [False] * 3 + [True] * 2


def test_the_last_tap_on_the_home_page_is_answered_and_names_left_behind_are_kept(slow):
    visit = slow()
    page = visit.page
    tap(page, "play")
    page.locator("#name-1").fill("Bo")
    tap(page, "back", "join", "credits")

    visit.arrive()
    expect(page.locator("#sheet:focus")).to_contain_text("Credits")
    tap(page, "close-sheet", "play")
    assert names(page) == ["", "Bo", ""]


def test_names_outlast_a_reload_before_python_and_after_it(slow):
    visit = slow("#setup")
    page = visit.page
    page.locator("#name-0").fill("\u202eneB")
    tap(page, "add-player")
    for _ in range(2):
        visit.reload()
        assert names(page) == ["neB", "", "", ""]
        visit.arrive()
        assert names(page) == ["neB", "", "", ""]
