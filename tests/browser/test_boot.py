import json

import pytest
from playwright.sync_api import expect

from game.ui.icons import ICONS
from tests.browser.conftest import PATIENCE_MS

BLOCK_STORAGE = """
for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, {
    configurable: true,
    get() { throw new DOMException("Access is denied", "SecurityError"); },
  });
}
"""
MODULE_THAT_NEVER_LOADS = {"body": "await new Promise(() => {})", "content_type": "text/javascript"}


def not_found(route):
    route.fulfill(status=404)


def draw(page, html):
    page.evaluate("html => darkness.draw(html)", html)


def expect_help(page):
    expect(page.get_by_text("The game could not start")).to_be_visible(timeout=PATIENCE_MS)


def test_python_replaces_the_loading_screen(open_page):
    page = open_page()
    expect(page.locator("#app > main")).not_to_have_attribute("data-screen", "loading")
    expect(page.locator(".loading")).to_have_count(0)


def test_every_picture_is_in_the_page(open_page, built_site):
    boxes = json.loads((built_site / "cards.json").read_bytes())["boxes"].values()
    names = ICONS | {card["icon"] for box in boxes for card in box["excuses"]}
    ids = open_page().eval_on_selector_all("symbol:has(path)", "all => all.map(one => one.id)")
    assert set(ids) >= {f"i-{name}" for name in names}


def test_the_game_starts_with_storage_blocked(open_page):
    page = open_page(init_script=BLOCK_STORAGE)
    expect(page.locator("#app > main")).not_to_have_attribute("data-screen", "loading")


def test_the_real_indexeddb_is_back_once_the_game_runs(open_page):
    assert open_page().evaluate("indexedDB instanceof IDBFactory")


def test_an_inline_script_does_not_run(new_context, site):
    page = new_context().new_page()
    page.goto(site)
    ran = page.evaluate("""() => {
        const script = document.createElement("script");
        script.textContent = "window.ran = true";
        document.body.append(script);
        return window.ran === true;
    }""")
    assert not ran


@pytest.mark.parametrize(
    ("locale", "query", "line"),
    [
        ("en-GB", "", "Waking"),
        ("es-MX", "", "Despertando"),
        ("fr-FR", "", "Waking"),
        ("en-GB", "?lang=es", "Despertando"),
        ("es-MX", "?lang=en", "Waking"),
        ("es-MX", "?lang=klingon", "Despertando"),
    ],
)
def test_the_loading_screen_speaks_one_language(new_context, site, locale, query, line):
    page = new_context(locale=locale).new_page()
    page.route("**/pyodide.mjs", lambda route: route.fulfill(**MODULE_THAT_NEVER_LOADS))
    page.goto(site + query)
    expect(page.locator(".loading-wait p:visible")).to_contain_text(line)


@pytest.mark.parametrize(
    "file",
    [
        "app.zip",
        "core.js",
        "icons.svg",
        "pyodide.asm.wasm",
        "pyodide.mjs",
        "pyscript.toml",
        "python_stdlib.zip",
    ],
)
def test_a_missing_file_brings_up_help(new_context, site, file):
    page = new_context().new_page()
    page.route(f"**/{file}", not_found)
    page.goto(site)
    expect_help(page)


def test_an_exception_in_python_brings_up_help(new_context, site):
    page = new_context().new_page()
    page.route("**/app.zip", lambda route: route.fulfill(body="not a zip"))
    page.goto(site)
    expect_help(page)


def test_trying_again_starts_the_game(new_context, site):
    page = new_context().new_page()
    loads = []
    page.on("domcontentloaded", lambda _: loads.append(page.url))
    page.route("**/core.js", not_found, times=1)
    page.goto(site)
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("html[data-ready]")).to_be_attached(timeout=PATIENCE_MS)
    assert loads == [site, site]


def test_a_browser_without_javascript_is_told(new_context, site):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(site)
    expect(page.locator("noscript p:visible")).to_have_count(2)


def test_drawing_keeps_focus_and_what_is_being_typed(open_page):
    page = open_page()
    draw(page, '<main><input id="field" value=""></main>')
    page.locator("#field").press_sequentially("An")
    draw(page, '<main><p>News</p><input id="field" value="old"></main>')
    page.keyboard.type("a")
    expect(page.locator("#field")).to_have_value("Ana")
    expect(page.get_by_text("News")).to_be_visible()


def test_drawing_changes_the_label_of_a_focused_button(open_page):
    page = open_page()
    draw(page, "<main><button>Before</button></main>")
    page.locator("#app button").focus()
    draw(page, "<main><button>After</button></main>")
    expect(page.locator("button:focus")).to_have_text("After")
