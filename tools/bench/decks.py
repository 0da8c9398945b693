"""Whether the deck screens stay quick with the largest deck, against one of a box's size."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Page

from game.decks.limits import MAX_CARDS
from tools.bench.bench import Bench, Row
from tools.rig.devices import PATIENCE_MS, serve_folder

BOX_SIZE = 121
TARGET = 2
# Each letter is handled and laid out before the next.
TYPE = """([id, text]) => [...text].map((_, at) => {
  const field = document.getElementById(id), start = performance.now();
  field.value = text.slice(0, at + 1);
  field.dispatchEvent(new Event("input", {bubbles: true}));
  document.body.offsetHeight;
  return performance.now() - start;
})"""


def measure(bench: Bench) -> Iterator[Row]:
    with serve_folder(bench.site) as url:
        runs = [
            [_milliseconds(bench, url, size) for size in (MAX_CARDS, BOX_SIZE)]
            for _ in range(bench.runs)
        ]
    for what in runs[0][0]:
        large, small = (median(run[size][what] for run in runs) for size in (0, 1))
        result = f"{large / small:.1f}× ({large:.0f} ms against {small:.0f} ms)"
        name = f"A letter typed in {what}, {MAX_CARDS:,} cards against {BOX_SIZE}"
        yield Row(name, result, f"{TARGET}× or less", large / small <= TARGET)


def _milliseconds(bench: Bench, url: str, size: int) -> dict[str, float]:
    with bench.browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.goto(f"{url}#decks/import")
        rows = (f"Hobbit {n}\tHe was at lunch, and can name {n} witnesses." for n in range(size))
        page.fill("#pasted", "\n".join(("Title\tText", *rows)))
        page.click("#read")
        page.click("#deck-keep")
        searching = _typing(page, "search", "hobbit lunch")
        page.click("#card-0")
        return {"the search": searching, "the editor": _typing(page, "card-title", "A Toll Goose")}


def _typing(page: Page, field: str, text: str) -> float:
    page.focus(f"#{field}")
    return float(median(page.evaluate(TYPE, [field, text])))
