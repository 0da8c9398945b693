"""Whether memory grows from game to game."""

from collections.abc import Iterator

from playwright.sync_api import Page

from tools.bench import phone
from tools.bench.bench import Bench, Row
from tools.pages import serve_as_pages

GAMES = 50
# By then every screen has been seen, and the code behind it loaded and compiled.
SETTLED_AFTER = 10
LIMIT_MB = 100
NOISE = 0.02
WATCH_WEBASSEMBLY = """window.memories = [];
for (const name of ["instantiate", "instantiateStreaming"]) {
  const instantiate = WebAssembly[name];
  WebAssembly[name] = async (...args) => {
    const made = await instantiate(...args);
    const all = [...Object.values((made.instance ?? made).exports), args[1]?.env?.memory];
    memories.push(...all.filter(it => it instanceof WebAssembly.Memory));
    return made;
  };
}"""
PLAY_ONE = """async seed => {
  const pause = () => new Promise(done => {
    const {port1, port2} = new MessageChannel();
    port1.onmessage = () => done(port1.close());
    port2.postMessage(0);
  });
  const screen = () => document.querySelector("main").dataset.screen;
  if (screen() === "verdict") document.getElementById("rematch").click();
  if (screen() === "verdict") throw new Error("No new game began");
  while (screen() !== "verdict") {
    const controls = document.querySelectorAll("[data-play]");
    seed = (seed * 48271) % 2147483647;
    controls[seed % controls.length].click();
    await pause();
  }
}"""


def measure(bench: Bench) -> Iterator[Row]:
    with (
        serve_as_pages(bench.site) as server,
        bench.browser.new_context(viewport=phone.SCREEN) as context,
    ):
        page = context.new_page()
        page.add_init_script(WATCH_WEBASSEMBLY)
        page.goto(f"{server.url}?players=Ana,Bo,Cy,Dev&seed=1")
        phone.wait_for(page, "data-offline-ready")
        sizes = []
        for game in range(1, GAMES + 1):
            page.evaluate(PLAY_ONE, game)
            if game in (SETTLED_AFTER, GAMES):
                sizes.append(_megabytes(page))
    settled, last = sizes
    result = f"{last:.1f} MB ({settled:.1f} MB after {SETTLED_AFTER})"
    is_met = last < LIMIT_MB and last <= settled * (1 + NOISE)
    target = f"under {LIMIT_MB} MB, and no growth beyond {NOISE:.0%}"
    yield Row(f"Memory after {GAMES} games in a row", result, target, is_met)


def _megabytes(page: Page) -> float:
    """JavaScript's objects and buffers, the page's elements, and all WebAssembly memory."""
    session = page.context.new_cdp_session(page)
    for _ in range(3):  # Python's proxies are freed a collection after their JavaScript halves.
        session.send("HeapProfiler.collectGarbage")
        page.wait_for_timeout(100)
    heap = session.send("Runtime.getHeapUsage")
    wasm = page.evaluate("[...new Set(memories)].reduce((n, it) => n + it.buffer.byteLength, 0)")
    parts = ("usedSize", "embedderHeapUsedSize", "backingStorageSize")
    return float(wasm + sum(heap[part] for part in parts)) / 1e6
