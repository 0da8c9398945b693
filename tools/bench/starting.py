"""How soon the game starts, against a one-line page on stock PyScript and Pyodide."""

import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext

from tools.bench import phone
from tools.bench.bench import Bench, Row
from tools.pages import Pages, body_of, serve_as_pages
from tools.site.project import PYODIDE, PYSCRIPT

STOCK_PAGE = """<!doctype html>
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
import js; js.document.documentElement.setAttribute("data-ready", "")
</script>"""
# The page times itself, so that driving it is not measured.
STOPWATCH = """new MutationObserver(() => window.readyAt ??= performance.now())
  .observe(document, {subtree: true, attributeFilter: ["data-ready"]})"""
TIMES = """[performance.timeOrigin, readyAt,
  performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? readyAt]"""


@dataclass(frozen=True)
class Visit:
    painted: float
    ready: float
    sent: int


def measure(bench: Bench) -> Iterator[Row]:
    with TemporaryDirectory() as scratch:
        stock = _stock_site(Path(scratch))
        # In turns, so that a busy spell on the machine falls on both.
        runs = [(*_visits(bench, bench.site), *_visits(bench, stock)) for _ in range(bench.runs)]
    first, later, stock_first, stock_later = zip(*runs, strict=True)
    yield _ratio("First visit, to `data-ready`", first, stock_first, reach=0.5, aim=0.35)
    yield _ratio("Next visit", later, stock_later, reach=0.3, aim=0.15)
    sent, stock_sent = (median(v.sent for v in visits) / 1e6 for visits in (first, stock_first))
    result = f"{sent:.2f} MB (stock: {stock_sent:.2f} MB)"
    yield Row("Sent before ready", result, "5.5 MB, aiming for 4.6", sent <= 5.5)
    painted = median(visit.painted for visit in first)
    yield Row("First visit, to a usable home page", f"{painted:.2f} s", "1 s", painted <= 1)


def _ratio(
    what: str, ours: tuple[Visit, ...], stock: tuple[Visit, ...], reach: float, aim: float
) -> Row:
    mine, theirs = (median(visit.ready for visit in visits) for visits in (ours, stock))
    result = f"{mine / theirs:.2f}× ({mine:.1f} s against {theirs:.1f} s, median of {len(ours)})"
    return Row(what, result, f"{reach}× stock, aiming for {aim}×", mine / theirs <= reach)


def _visits(bench: Bench, site: Path) -> tuple[Visit, Visit]:
    for file in filter(Path.is_file, site.resolve().rglob("*")):
        if file.suffix != ".map":
            body_of(file)  # compressed now, and not while the page waits
    with (
        serve_as_pages(site, phone.BITS_A_SECOND) as server,
        bench.browser.new_context(viewport=phone.SCREEN) as context,
    ):
        context.add_init_script(STOPWATCH)
        first = _visit(context, server)
        if site == bench.site:
            phone.wait_for(context.pages[0], "data-offline-ready")
        context.pages[0].close()
        return first, _visit(context, server)


def _visit(context: BrowserContext, server: Pages) -> Visit:
    page = context.new_page()
    phone.slow_down(context, page)
    server.sent.clear()
    page.goto(server.url, wait_until="commit")
    phone.wait_for(page, "data-ready")
    origin, ready, painted = (time / 1000 for time in page.evaluate(TIMES))
    return Visit(painted, ready, sum(size for when, size in server.sent if when <= origin + ready))


def _stock_site(folder: Path) -> Path:
    shutil.copytree(PYSCRIPT / "dist", folder / "pyscript")
    shutil.copytree(PYODIDE, folder / "pyodide")
    (folder / "index.html").write_text(STOCK_PAGE, encoding="utf-8")
    return folder
