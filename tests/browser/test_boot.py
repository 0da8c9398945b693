import json

import pytest
from playwright.sync_api import expect

from game.ui.core.icons import ICONS
from tests.browser.conftest import PATIENCE_MS, serving
from tests.browser.releases import pattern_for, release_of
from tests.browser.tapping import wait_until_ready

BLOCK_STORAGE = """
for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, {
    configurable: true,
    get() { throw new DOMException("Access is denied", "SecurityError"); },
  });
}
"""
SCRIPT = "text/javascript"


def not_found(route):
    route.fulfill(status=404)


def expect_help(page):
    expect(page.get_by_text("The game could not start")).to_be_visible(timeout=PATIENCE_MS)


def test_a_start_leaves_every_picture_the_real_indexeddb_and_no_bar(open_page, built_site):
    page = open_page()
    boxes = json.loads((built_site / "cards.json").read_bytes())["boxes"].values()
    names = ICONS | {card["icon"] for box in boxes for card in box["excuses"]}
    ids = page.eval_on_selector_all("path[id][d]", "all => all.map(one => one.id)")
    assert set(ids) >= {f"i-{name}" for name in names}
    assert len(ids) == len(set(ids))
    assert page.evaluate("indexedDB instanceof IDBFactory")
    expect(page.locator(".loading")).to_have_count(0)


def test_the_game_starts_with_storage_blocked(open_page):
    page = open_page("players=Ana,Bo,Cy", init_script=BLOCK_STORAGE)
    expect(page.locator("#app [data-play]").first).to_be_visible()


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
    "file",
    [
        "app.zip",
        "icons.svg",
        "locales/en.mo.z",
        "pyodide/pyodide.asm.wasm",
        "pyodide/pyodide.mjs",
        "pyscript/core.js",
        "pyscript.toml",
    ],
)
def test_a_missing_file_brings_up_help(new_context, site, built_site, file):
    page = new_context().new_page()
    page.route(pattern_for(built_site, file), not_found)
    page.goto(site)
    expect_help(page)


@pytest.mark.parametrize("file", ["pyodide/pyodide.asm.wasm", "interpreter.js", "services.json"])
def test_a_file_of_another_release_or_cut_short_is_never_used(new_context, site, built_site, file):
    def tamper(route):
        body = route.fetch().body()
        route.fulfill(body=body[:9000] if "wasm" in file else body + b" ", content_type=SCRIPT)

    page = new_context().new_page()
    page.route(pattern_for(built_site, file), tamper)
    page.goto(site)
    expect_help(page)


def test_an_exception_in_python_brings_up_help(new_context, site):
    page = new_context().new_page()
    page.add_init_script("Object.defineProperty(navigator, 'languages', {value: undefined})")
    page.goto(site)
    expect_help(page)


def test_a_stalled_download_shows_how_far_it_got_and_a_retry_keeps_the_names(
    new_context, site, built_site
):
    page = new_context().new_page()
    page.clock.install()
    release = release_of(built_site)
    page.route(pattern_for(built_site, "pyodide/python_stdlib.zip"), lambda _: None, times=1)
    page.goto(site + "#setup")
    page.locator("#name-0").fill("Ana")
    total = sum(release["scripts"].values()) + sum(p["size"] for p in release["packed"].values())
    got = sum(release["scripts"].values()) + release["packed"]["pyodide/pyodide.asm.wasm"]["size"]
    expect(page.locator("progress")).to_have_js_property("value", got / total, timeout=PATIENCE_MS)

    page.clock.fast_forward(11_000)
    expect(page.get_by_text("The download has stalled")).to_be_visible()
    page.get_by_role("button", name="Try again").click()
    wait_until_ready(page)
    expect(page.locator("#name-0")).to_have_value("Ana")


@pytest.mark.parametrize(
    "lack",
    [
        "delete window.WebAssembly",
        "WebAssembly.instantiateStreaming = async () => { throw new WebAssembly.CompileError() }",
    ],
)
def test_an_unfit_browser_is_told_so_in_its_language(new_context, site, lack):
    page = new_context(locale="es-MX").new_page()
    page.add_init_script(lack)
    page.goto(site)
    advice = page.locator("#loading p:visible")
    expect(advice).to_contain_text("Este navegador no puede", timeout=PATIENCE_MS)
    expect(page.locator(".loading-retry")).to_be_hidden()


def test_the_game_starts_in_a_sandboxed_frame_on_another_site(new_context, site, tmp_path):
    frame = f'<iframe sandbox="allow-scripts" src="{site}" width="360" height="640"></iframe>'
    (tmp_path / "index.html").write_text(frame)
    page, errors = new_context(service_workers="allow").new_page(), []
    page.on("pageerror", errors.append)
    with serving(tmp_path) as server:
        page.goto(server.url.replace("127.0.0.1", "localhost"))
    game = page.frame_locator("iframe")
    game.locator("#play").click()
    game.locator("#name-0").fill("Ana")
    expect(game.locator("html[data-ready]")).to_be_attached(timeout=PATIENCE_MS)
    game.locator("#up-1").click()
    expect(game.locator("#name-1")).to_have_value("Ana")
    assert not errors


def test_a_browser_without_javascript_is_told(new_context, site):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(site)
    expect(page.locator("noscript p:visible")).to_have_count(2)
