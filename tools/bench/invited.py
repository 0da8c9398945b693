"""A guest's first visit: how long after Python is ready they have their seat."""

from collections.abc import Iterator
from contextlib import ExitStack
from statistics import median
from urllib.parse import urlsplit

from tools.bench import phone
from tools.bench.bench import Bench, Row
from tools.bench.moves import gather
from tools.bench.starting import new_device

TARGET = 1.1
SEATED = """new MutationObserver(() => {
  if (document.querySelector("[data-link=linked]")) window.seatedAt ??= performance.now();
}).observe(document, {subtree: true, childList: true})"""


def measure(bench: Bench) -> Iterator[Row]:
    with ExitStack() as stack:
        [host] = gather(bench, stack, 1)
        invite = urlsplit(host.get_attribute("[data-invite]", "data-invite") or "").fragment
        visits = [_visit(bench, invite, f"Guest{run}") for run in range(bench.runs)]
    ratio = median(seated / ready for ready, seated in visits)
    ready, seated = (median(times) / 1000 for times in zip(*visits, strict=True))
    result = f"{ratio:.2f}× ({seated:.2f} s against {ready:.2f} s, median of {bench.runs})"
    what = "A guest's first visit: seated, against `data-ready`"
    yield Row(what, result, f"{TARGET}×", ratio <= TARGET)


def _visit(bench: Bench, invite: str, name: str) -> tuple[float, float]:
    with new_device(bench, bench.site) as (context, server), context.new_page() as page:
        page.add_init_script(SEATED)
        phone.slow_down(context, page)
        page.goto(f"{server.url}#{invite}", wait_until="commit")
        page.fill("#name", name)
        page.keyboard.press("Enter")
        phone.wait_for(page, "data-offline-ready")
        page.wait_for_selector("[data-link=linked]")
        ready, seated = page.evaluate("[readyAt, seatedAt]")
        return ready, seated
