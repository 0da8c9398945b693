"""How long a tap takes to show, at the fullest table."""

from collections.abc import Iterator
from random import Random
from statistics import median, quantiles

from game.model.players import MAX_PLAYERS
from game.model.table import RuleSet
from tools.bench import phone
from tools.bench.bench import Bench, Row
from tools.pages import serve_as_pages

TAPS = 100
PAUSE_MS = 150
# A message that is posted as a frame begins arrives once that frame has been painted.
STOPWATCH = """addEventListener("click", ({timeStamp}) => {
  const {port1, port2} = new MessageChannel();
  window.painted = new Promise(done => port1.onmessage = () => done(performance.now() - timeStamp));
  requestAnimationFrame(() => port2.postMessage(0));
}, true)"""
SPOTS = """[...document.querySelectorAll("[data-play], #rematch")].flatMap(control => {
  const box = control.getBoundingClientRect();
  const spot = [box.left + box.width / 2, box.top + box.height / 2];
  return control.contains(document.elementFromPoint(...spot)) ? [spot] : [];
})"""


def measure(bench: Bench) -> Iterator[Row]:
    with serve_as_pages(bench.site) as server:
        times = [time for rules in RuleSet for time in _taps(bench, server.url, rules)]
    slow = quantiles(times, n=20)[-1]
    result = f"{slow:.0f} ms (median {median(times):.0f} ms, {len(times)} taps)"
    what = f"Tap to painted at {phone.CPU_SLOWDOWN}×, {MAX_PLAYERS} players, p95"
    yield Row(what, result, "50 ms, aiming for 30", slow <= 50)


def _taps(bench: Bench, url: str, rules: RuleSet) -> Iterator[float]:
    players = ",".join(f"Player{number}" for number in range(MAX_PLAYERS))
    chance = Random(0)
    with bench.browser.new_context(viewport=phone.SCREEN) as context:
        page = context.new_page()
        page.add_init_script(STOPWATCH)
        page.goto(f"{url}?players={players}&rules={rules}&seed=1")
        phone.wait_for(page, "data-offline-ready")
        phone.slow_down(context, page)
        for _ in range(TAPS):
            spots: list[list[float]] = []
            for _ in range(phone.PATIENCE_MS // PAUSE_MS):
                page.wait_for_timeout(PAUSE_MS)
                if spots := page.evaluate(SPOTS):
                    break
            x, y = chance.choice(spots)
            page.mouse.click(x, y)
            yield page.evaluate("painted")
