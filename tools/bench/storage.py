"""Whether a device stays quick after months of use, against an empty one."""

import json
from base64 import b64encode
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import BrowserContext, Page

from game.ui.core.ports.deck_tools import MAX_OWN_IMAGE
from tools.bench import phone
from tools.bench.bench import Bench, Row
from tools.bench.starting import STOPWATCH
from tools.pages import serve_as_pages
from tools.site.project import ROOT

PHOTOS, GAMES, CHRONICLES = 500, 200, 1000
TARGET = 1.2
SAMPLES = ROOT / "tests/samples"
# Opening and closing a sheet draws the whole home page. Each is laid out before the next.
TAPS = """async () => {
  const times = [];
  for (let tap = 0; tap < 60; tap++) {
    await new Promise((resolve) => setTimeout(resolve, 150));
    const start = performance.now();
    document.getElementById(tap % 2 ? "close-sheet" : "credits").click();
    document.body.offsetHeight;
    times.push(performance.now() - start);
  }
  return times;
}"""
COUNT_WRITES = """() => {
  const {put} = IDBObjectStore.prototype;
  window.written = 0;
  IDBObjectStore.prototype.put = function (value, key) {
    written += JSON.stringify(value).length;
    return put.call(this, value, key);
  };
}"""


def measure(bench: Bench) -> Iterator[Row]:
    with serve_as_pages(bench.site) as server, ExitStack() as stack:
        full, empty = (_profile(bench, stack, server.url) for _ in range(2))
        written = _fill(full.new_page(), server.url)
        runs = [[_visit(c, server.url) for c in (full, empty)] for _ in range(bench.runs)]
    load = f"{PHOTOS} photos, {GAMES} games and {CHRONICLES:,} chronicles"
    for place, what in enumerate(("The start", "A tap on the home page")):
        used, new = (median(run[device][place] for run in runs) for device in (0, 1))
        result = f"{used / new:.2f}× an empty device's ({used:.0f} ms against {new:.0f} ms)"
        yield Row(f"{what}, with {load}", result, f"{TARGET}×", used / new <= TARGET)
    what = f"Written for a first move, with {PHOTOS} photos"
    yield Row(what, f"{written:,} characters", "20,000", written <= 20_000)


def _profile(bench: Bench, stack: ExitStack, url: str) -> BrowserContext:
    """On disk, since a private context keeps its database in memory."""
    folder = stack.enter_context(TemporaryDirectory())
    context = stack.enter_context(bench.open_profile(Path(folder)))
    context.add_init_script(STOPWATCH)
    page = context.new_page()
    page.goto(url)
    phone.wait_for(page, "data-offline-ready")
    page.close()
    return context


def _fill(page: Page, url: str) -> int:
    """Through the game's own screens. Returns what a move then writes."""
    page.set_default_timeout(phone.PATIENCE_MS)
    page.goto(f"{url}#storage")
    phone.wait_for(page, "data-ready")
    _give(page, "#restore-file", _backup())
    page.get_by_text(f"{GAMES + CHRONICLES} items restored.").wait_for()
    page.goto(f"{url}#decks/import")
    _give(page, "#deck-file", _album())
    for control in ("deck-keep", "deck-play", "play-setup", "crown-0"):
        page.click(f"#{control}")
    for place, name in enumerate(("Ana", "Bo", "Cy")):
        page.fill(f"#name-{place}", name)
    page.click("#start")
    page.wait_for_timeout(3000)
    page.evaluate(COUNT_WRITES)
    page.click("#question-1")
    written: int = page.wait_for_function("() => written").json_value()
    page.wait_for_timeout(500)
    page.close()
    return written


def _give(page: Page, control: str, content: str) -> None:
    file: Any = {"name": "file.json", "mimeType": "text/plain", "buffer": content.encode()}
    page.set_input_files(control, file)


def _visit(context: BrowserContext, url: str) -> tuple[float, float]:
    page = context.new_page()
    page.set_viewport_size(phone.SCREEN)
    phone.slow_down(context, page)
    page.goto(url, wait_until="commit")
    phone.wait_for(page, "data-offline-ready")
    times = page.evaluate("readyAt"), median(page.evaluate(TAPS))
    page.close()
    return times


def _album() -> str:
    noise = (Random(n).randbytes(MAX_OWN_IMAGE * 3 // 4 - 30) for n in range(PHOTOS))
    images = (f"data:image/webp;base64,{b64encode(photo).decode()}" for photo in noise)
    cards = [{"title": f"Cousin {n}", "image": image} for n, image in enumerate(images)]
    return json.dumps({"name": "Family", "excuses": cards})


def _backup() -> str:
    save = (SAMPLES / "save-1-classic.json").read_text(encoding="utf-8").strip()
    chronicle = json.loads((SAMPLES / "chronicle-1.json").read_bytes())
    items = [{"key": f"game:g{n}", "text": save} for n in range(GAMES)]
    for n in range(CHRONICLES):
        chronicle["outcome"] |= {"id": f"c{n}", "ended_at": 1_700_000_000_000 + n * 20_000_000}
        text = json.dumps(chronicle, separators=(",", ":"))
        items.append({"key": f"chronicle:c{n}", "text": text})
    header = {"format": 1, "backup": "yes-your-darkness", "items": len(items), "extras": {}}
    return "\n".join(map(json.dumps, (header, *items)))
