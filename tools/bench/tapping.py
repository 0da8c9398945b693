"""How long a tap takes to show at the fullest table, and on a page that has only a button."""

from collections.abc import Iterator
from random import Random
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page

from game.model.players import MAX_PLAYERS
from game.model.table import RuleSet
from tools.bench import phone
from tools.bench.bench import Bench, Row, p95
from tools.pages import serve_as_pages

TAPS = 100
PAUSE_MS = 150
TARGET_MS = 50
# A message that is posted as a frame begins arrives once that frame has been painted.
STOPWATCH = """addEventListener("click", ({timeStamp}) => {
  const {port1, port2} = new MessageChannel();
  const heard = window.patched = performance.now();
  window.painted = new Promise(done => {
    port1.onmessage = () => done([performance.now() - timeStamp, patched - heard]);
  });
  requestAnimationFrame(() => port2.postMessage(0));
}, true)"""
NOTE_PATCHES = """() => {
  const {draw} = darkness;
  darkness.draw = html => { draw(html); window.patched = performance.now() };
}"""
SPOTS = """[...document.querySelectorAll("[data-play], #rematch")].flatMap(control => {
  const box = control.getBoundingClientRect();
  const spot = [box.left + box.width / 2, box.top + box.height / 2];
  return control.contains(document.elementFromPoint(...spot)) ? [spot] : [];
})"""
ONE_BUTTON = '<button data-play onclick="this.textContent++">0</button>'


class Tap(NamedTuple):
    painted_ms: float
    scripts_ms: float  # the part that is Python's and the patching's


def measure(bench: Bench) -> Iterator[Row]:
    ours: list[Tap] = []
    bare: list[Tap] = []
    with serve_as_pages(bench.site) as server:
        for rules in RuleSet:
            ours += _at_the_table(bench, server.url, rules)
            bare += _on_one_button(bench)
    painted = [tap.painted_ms for tap in ours]
    floor = [tap.painted_ms for tap in bare]
    for what, times in {
        f"Tap to painted at {phone.CPU_SLOWDOWN}×, {MAX_PLAYERS} players, p95": painted,
        "The same, less Python and patching": [tap.painted_ms - tap.scripts_ms for tap in ours],
        "The same on a page with one button and no game": floor,
    }.items():
        slow = p95(times)
        result = (
            f"{slow:.0f} ms, or {slow / p95(floor):.1f}× one button's"
            f" (median {median(times):.0f} ms, {len(times)} taps)"
        )
        yield Row(what, result, f"{TARGET_MS} ms, aiming for 30", slow <= TARGET_MS)


def _at_the_table(bench: Bench, url: str, rules: RuleSet) -> list[Tap]:
    players = ",".join(f"Player{number}" for number in range(MAX_PLAYERS))
    with bench.browser.new_context(viewport=phone.SCREEN) as context:
        page = context.new_page()
        page.add_init_script(STOPWATCH)
        page.goto(f"{url}?players={players}&rules={rules}&seed=1")
        phone.wait_for(page, "data-offline-ready")
        page.evaluate(NOTE_PATCHES)
        return list(_random_taps(page))


def _on_one_button(bench: Bench) -> list[Tap]:
    with bench.browser.new_context(viewport=phone.SCREEN) as context:
        page = context.new_page()
        page.set_content(ONE_BUTTON)
        page.evaluate(STOPWATCH)
        return list(_random_taps(page))


def _random_taps(page: Page) -> Iterator[Tap]:
    chance = Random(0)
    phone.slow_down(page.context, page)
    for _ in range(TAPS):
        spots: list[list[float]] = []
        for _ in range(phone.PATIENCE_MS // PAUSE_MS):
            page.wait_for_timeout(PAUSE_MS)
            if spots := page.evaluate(SPOTS):
                break
        x, y = chance.choice(spots)
        page.mouse.click(x, y)
        yield Tap(*page.evaluate("painted"))
