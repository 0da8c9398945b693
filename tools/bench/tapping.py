"""How long a tap takes to show at the fullest table, in turns with other sites and a bare page."""

from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page

from game.model.players import MAX_PLAYERS
from game.model.table import RuleSet
from tools.bench import phone
from tools.bench.bench import Bench, Row, p95
from tools.pages import serve_as_pages

TAPS_A_RUN = 50  # under each rule set
TAPS_A_TURN = 10
PAUSE_MS = 150
SETTLING_MS = 1000  # for one page's animations, before the next page's turn
TARGET = 0.75  # of the p95 of commit 8e7f31e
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
    sites = (bench.site, *bench.against)
    ours, *others, bare = taps = [list[Tap]() for _ in (*sites, ONE_BUTTON)]
    for rules in RuleSet:
        with ExitStack() as stack:
            pages = [_table(bench, stack, site, rules) for site in sites]
            tappers = [timed_turns(page) for page in (*pages, _one_button(bench, stack))]
            for _ in range(bench.runs * TAPS_A_RUN // TAPS_A_TURN):
                for timed, tapper in zip(taps, tappers, strict=True):
                    timed.extend(next(tapper))
    what = f"Tap to painted at {phone.CPU_SLOWDOWN}×, {MAX_PLAYERS} players, p95 of {len(ours)}"
    yield Row(f"{what}, against one button", _compared(ours, bare), "", is_met=True)
    for site, theirs in zip(bench.against, others, strict=True):
        met = _slowest(ours) <= TARGET * _slowest(theirs)
        yield Row(f"The same, against {site}", _compared(ours, theirs), f"{TARGET}× 8e7f31e", met)


def _slowest(taps: list[Tap]) -> float:
    return p95([tap.painted_ms for tap in taps])


def _compared(ours: list[Tap], theirs: list[Tap]) -> str:
    def told(taps: list[Tap]) -> str:
        painted, scripts = map(median, zip(*taps, strict=True))
        return f"{_slowest(taps):.0f} ms (median {painted:.0f}, scripts {scripts:.0f})"

    return f"{_slowest(ours) / _slowest(theirs):.2f}×: {told(ours)} against {told(theirs)}"


def _new_page(bench: Bench, stack: ExitStack) -> Page:
    return stack.enter_context(bench.browser.new_context(viewport=phone.SCREEN)).new_page()


def _table(bench: Bench, stack: ExitStack, site: Path, rules: RuleSet) -> Page:
    players = ",".join(f"Player{number}" for number in range(MAX_PLAYERS))
    return timed_page(bench, stack, site, f"players={players}&rules={rules}&seed=1")


def timed_page(bench: Bench, stack: ExitStack, site: Path, query: str) -> Page:
    server, page = stack.enter_context(serve_as_pages(site)), _new_page(bench, stack)
    page.add_init_script(STOPWATCH)
    page.goto(f"{server.url}?{query}")
    phone.wait_for(page, "data-offline-ready")
    page.evaluate(NOTE_PATCHES)
    return page


def _one_button(bench: Bench, stack: ExitStack) -> Page:
    page = _new_page(bench, stack)
    page.set_content(ONE_BUTTON)
    page.evaluate(STOPWATCH)
    return page


def timed_turns(page: Page) -> Iterator[list[Tap]]:
    """Chromium slows a page by keeping a core busy, so it is slowed only during its turn."""
    chance, devtools = Random(0), page.context.new_cdp_session(page)
    while True:
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": phone.CPU_SLOWDOWN})
        taps = [_random_tap(page, chance) for _ in range(TAPS_A_TURN)]
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        page.wait_for_timeout(SETTLING_MS)
        yield taps


def _random_tap(page: Page, chance: Random) -> Tap:
    spots: list[list[float]] = []
    for _ in range(phone.PATIENCE_MS // PAUSE_MS):
        page.wait_for_timeout(PAUSE_MS)
        if spots := page.evaluate(SPOTS):
            break
    x, y = chance.choice(spots)
    page.mouse.click(x, y)
    return Tap(*page.evaluate("painted"))
