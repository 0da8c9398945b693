"""WebAssembly GC can kill the tab on iOS 18, so these watch every module that is instantiated."""

import pytest

from tests.browser.conftest import PATIENCE_MS
from tests.browser.tapping import wait_until_ready
from tests.browser.test_offline import SNAPSHOT_TRIES, wait_until_saved

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {WEBKIT} Mobile/15E148 Safari/604"
IPAD = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {WEBKIT} Safari/605.1.15"
ANDROID = "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/140.0.0.0 Mobile Safari/537"
# Modules go by their exports. `f` is Emscripten's wrapper for a JavaScript function, with no code.
FREE_OF_GC = {"python", "xz", "f"}
WITH_GC = {"trampoline_call", "Jsv_GetError_import JsvError_Check"}
WATCH = """(() => {
  const seen = (globalThis.modules = []);
  const note = (result) => {
    const names = Object.keys((result.instance ?? result).exports);
    if (names.includes("Py_Version")) seen.push("python");
    else seen.push(names.includes("get_next_output") ? "xz" : names.join(" "));
    return result;
  };
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const real = WebAssembly[name];
    WebAssembly[name] = (...args) => real(...args).then(note);
  }
  const construct = (real, args) => note(new real(...args));
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {construct});
})()"""
# The snapshot's worker gets its orders only once it is watched, and outlives its work.
HOLD_WORKER = """window.Worker = class extends Worker {
  constructor(url, options) {
    super(url, options);
    if (!String(url).includes("snapshot.js")) return;
    this.postMessage = (orders) => (window.letWork = () => super.postMessage(orders));
    this.terminate = () => {};
  }
}"""


def watched_page(new_context, user_agent, **options):
    page = new_context(user_agent=user_agent, **options).new_page()
    page.set_default_timeout(PATIENCE_MS)
    page.add_init_script(WATCH)
    return page


def modules(page_or_worker):
    seen = set(page_or_worker.evaluate("modules"))
    assert "python" in seen
    return seen - FREE_OF_GC


@pytest.mark.parametrize(
    ("user_agent", "expected"),
    [(IPHONE, set()), (IPAD, set()), (ANDROID, WITH_GC)],
    ids=["iphone", "ipad", "android"],
)
def test_a_first_visit_its_worker_and_the_next_visit(new_context, site, user_agent, expected):
    page = watched_page(new_context, user_agent, service_workers="allow")
    page.add_init_script(HOLD_WORKER)
    with page.expect_worker(lambda it: "snapshot.js" in it.url, timeout=2 * PATIENCE_MS) as made:
        page.goto(site)
    made.value.evaluate(WATCH)
    page.evaluate("letWork()")
    wait_until_saved(page)
    assert modules(page) == expected
    assert modules(made.value) == expected

    page.reload()
    wait_until_saved(page)
    assert page.evaluate(SNAPSHOT_TRIES) == "0"
    assert modules(page) == expected


def test_an_embed_on_an_ipad(new_context, site):
    page = watched_page(new_context, IPAD)
    page.goto(f"{site}embed.html")
    page.click("#play")
    wait_until_ready(page)
    assert not modules(page)
