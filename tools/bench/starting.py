"""How soon the game starts, against other built sites or a one-line page on stock PyScript."""

import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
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
STOPWATCH = """addEventListener("py:ready", () => window.pythonAt = performance.now(), true);
new MutationObserver(() => window.readyAt ??= performance.now())
  .observe(document, {subtree: true, attributeFilter: ["data-ready"]})"""
TIMES = """[performance.timeOrigin, pythonAt, readyAt,
  performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? readyAt]"""
AGAINST_ANOTHER = 1.1


@dataclass(frozen=True)
class Visit:
    painted: float
    ready: float
    in_game: float  # the last part of `ready`: the game's imports and its first draw
    sent: int


def measure(bench: Bench) -> Iterator[Row]:
    with TemporaryDirectory() as scratch:
        others = bench.against or [_stock_site(Path(scratch, "stock"))]
        for kind, visits_to, of_stock in (("First", first_visits, 0.5), ("Next", next_visits, 0.3)):
            ours, *rest = visits_to(bench, [bench.site, *others])
            target = AGAINST_ANOTHER if bench.against else of_stock
            for other, theirs in zip(others, rest, strict=True):
                yield _ratio(f"{kind} visit, against {other.name}", ours, theirs, target)
            if kind == "First":
                sent, painted = median(v.sent for v in ours) / 1e6, median(v.painted for v in ours)
                beside = ", ".join(f"{median(v.sent for v in theirs) / 1e6:.2f}" for theirs in rest)
                yield Row("Sent before ready", f"{sent:.2f} MB ({beside})", "4.7 MB", sent <= 4.7)
                yield Row("To a usable home page", f"{painted:.2f} s", "1 s", painted <= 1)


def _ratio(what: str, ours: list[Visit], theirs: list[Visit], target: float) -> Row:
    ratios = [mine.ready / other.ready for mine, other in zip(ours, theirs, strict=True)]
    times = " against ".join(
        f"{median(v.ready for v in visits):.2f} s ({median(v.in_game for v in visits):.2f} in game)"
        for visits in (ours, theirs)
    )
    spread = f"{len(ratios)} turns, {min(ratios):.2f} to {max(ratios):.2f}"
    result = f"{median(ratios):.2f}× ({spread}): {times}"
    return Row(what, result, f"{target}×", median(ratios) <= target)


def first_visits(bench: Bench, sites: Sequence[Path]) -> list[list[Visit]]:
    def visit(site: Path) -> Visit:
        with new_device(bench, site) as (context, server):
            return _visit(context, server, stay=False)

    return _in_turns([partial(visit, site) for site in sites], bench.runs)


def next_visits(bench: Bench, sites: Sequence[Path]) -> list[list[Visit]]:
    with ExitStack() as stack:
        devices = [stack.enter_context(new_device(bench, site)) for site in sites]
        visitors = [partial(_visit, *it, stay=(it[1].folder / "sw.js").exists()) for it in devices]
        _in_turns(visitors, 1)  # the first visits
        return _in_turns(visitors, bench.runs)


def _in_turns(visitors: Sequence[Callable[[], Visit]], runs: int) -> list[list[Visit]]:
    """There and back, so that a busy spell on the machine falls on all alike."""
    visits: dict[Callable[[], Visit], list[Visit]] = {visitor: [] for visitor in visitors}
    for run in range(runs):
        for visitor in reversed(visitors) if run % 2 else visitors:
            visits[visitor].append(visitor())
    return list(visits.values())


@contextmanager
def new_device(bench: Bench, site: Path) -> Iterator[tuple[BrowserContext, Pages]]:
    for file in filter(Path.is_file, site.resolve().rglob("*")):
        if file.suffix != ".map":
            body_of(file)  # compressed now, and not while the page waits
    with (
        serve_as_pages(site, phone.BITS_A_SECOND) as server,
        bench.browser.new_context(viewport=phone.SCREEN) as context,
    ):
        context.add_init_script(STOPWATCH)
        yield context, server


def _visit(context: BrowserContext, server: Pages, *, stay: bool) -> Visit:
    """With `stay`, it lasts until the site is saved for offline play."""
    with context.new_page() as page:
        phone.slow_down(context, page)
        server.sent.clear()
        page.goto(server.url, wait_until="commit")
        phone.wait_for(page, "data-ready")
        origin, python, ready, painted = (time / 1000 for time in page.evaluate(TIMES))
        sent = sum(size for when, size in server.sent if when <= origin + ready)
        if stay:
            phone.wait_for(page, "data-offline-ready")
        return Visit(painted, ready, ready - python, sent)


def _stock_site(folder: Path) -> Path:
    shutil.copytree(PYSCRIPT / "dist", folder / "pyscript")
    shutil.copytree(PYODIDE, folder / "pyodide")
    (folder / "index.html").write_text(STOCK_PAGE, encoding="utf-8")
    return folder
