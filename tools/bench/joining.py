"""How long 16 devices take to be all joined: our star against stock Trystero's mesh."""

import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tools.bench.bench import Bench, Row
from tools.rig.devices import Device, serve_devices, serve_script
from tools.rig.relay import Relay
from tools.site.project import NODE_MODULES

DEVICES = 16
TARGET = 0.25
# The pages start together and time themselves, so that driving them is not measured.
HEAD_START_SECONDS = 2
PATIENCE_MS = 300_000
JOIN = """([tuning, links, start]) => {
  setTimeout(() => device.network.tune(tuning), start - Date.now());
  const timer = setInterval(() => {
    if (device.linkCount() < links) return;
    window.joinedAt = Date.now();
    clearInterval(timer);
  }, 25);
}"""


def measure(bench: Bench) -> Iterator[Row]:
    with (
        TemporaryDirectory() as scratch,
        serve_devices(bench.site) as star_url,
        serve_script(_bundle_mesh(Path(scratch))) as mesh_url,
    ):
        # In turns, so that a busy spell on the machine falls on both.
        runs = [
            (_seconds(bench, star_url, links=1), _seconds(bench, mesh_url, links=DEVICES - 1))
            for _ in range(bench.runs)
        ]
    star, mesh = map(median, zip(*runs, strict=True))
    result = f"{star / mesh:.2f}× ({star:.1f} s against {mesh:.1f} s, median of {bench.runs})"
    what = f"{DEVICES} devices joined, against stock Trystero's mesh"
    yield Row(what, result, f"{TARGET}× or less", star / mesh <= TARGET)


def _seconds(bench: Bench, url: str, links: int) -> float:
    """Until the first device has a link to everybody, and each of the others has `links`."""
    with ExitStack() as stack:
        relay = stack.enter_context(Relay())
        pages = [
            stack.enter_context(bench.browser.new_context()).new_page() for _ in range(DEVICES)
        ]
        for page in pages:
            page.goto(url)
        start = (time.time() + HEAD_START_SECONDS) * 1000
        for page in pages:
            role, wanted = ("hub", DEVICES - 1) if page is pages[0] else ("spoke", links)
            page.evaluate(JOIN, [Device(page, [relay.url]).tuning(room=role), wanted, start])
        ends: list[float] = [
            page.wait_for_function("window.joinedAt", polling=200, timeout=PATIENCE_MS).json_value()
            for page in pages
        ]
    return (max(ends) - start) / 1000


def _bundle_mesh(folder: Path) -> Path:
    source, bundle = Path(__file__).with_name("mesh.js"), folder / "mesh.js"
    options = ("--bundle", "--minify", "--format=esm", "--log-level=error", f"--outfile={bundle}")
    subprocess.run([NODE_MODULES / ".bin" / "esbuild", source, *options], check=True)
    return bundle
