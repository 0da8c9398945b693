import argparse
import os
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

from game.server import is_site
from tools.bench import (
    bots,
    decks,
    invited,
    joining,
    judge,
    memory,
    moves,
    reacting,
    solo,
    starting,
    storage,
    tapping,
    tunnels,
    voice,
)
from tools.bench.bench import HEADING, Bench, Row
from tools.chromium import QUIET_CHROMIUM, find_chromium
from tools.rig.namespace import require_inside
from tools.site.project import ROOT

MEASUREMENTS: dict[str, Callable[[Bench], Iterable[Row]]] = {
    "starting": starting.measure,
    "tapping": tapping.measure,
    "memory": memory.measure,
    "joining": joining.measure,
    "moves": moves.measure,
    "reacting": reacting.measure,
    "invited": invited.measure,
    "tunnels": tunnels.measure,
    "voice": voice.measure,
    "bots": bots.measure,
    "judge": judge.measure,
    "solo": solo.measure,
    "decks": decks.measure,
    "storage": storage.measure,
}

# Chromium keeps optimised WebAssembly in some profiles and not in others, which decides a third of
# a start. Two profiles can be compared only if neither does.
NO_WASM_CACHE = (
    "--js-flags=--wasm-caching-threshold=2000000000 --wasm-caching-hard-threshold=2000000000"
)

parser = argparse.ArgumentParser(prog="python -m tools.bench", description="Measure the game.")
parser.add_argument("names", nargs="*", help=f"default: {' '.join(MEASUREMENTS)}")
parser.add_argument("--site", type=Path, default=ROOT / "_site", help="default: _site")
parser.add_argument("--runs", type=int, default=3, help="how many to take the median of")
parser.add_argument(
    "--against",
    type=Path,
    action="append",
    default=[],
    metavar="DIR",
    help="compare `starting` and `tapping` with this built site, in turns; may be repeated",
)
options = parser.parse_args()
for site in options.against:
    if not is_site(site):
        parser.error(f"{site} is not a built site")
if unknown := set(options.names) - MEASUREMENTS.keys():
    parser.error(f"no measurement is named {', '.join(sorted(unknown))}")

require_inside()
with sync_playwright() as playwright:
    path = find_chromium(playwright)
    open_profile = partial(
        playwright.chromium.launch_persistent_context,
        executable_path=path,
        args=[*QUIET_CHROMIUM, NO_WASM_CACHE],
    )
    with playwright.chromium.launch(executable_path=path, args=QUIET_CHROMIUM) as browser:
        print(f"Chromium {browser.version}, {os.cpu_count()} cores\n\n{HEADING}", flush=True)
        bench = Bench(browser, options.site, options.runs, open_profile, options.against)
        for name in options.names or MEASUREMENTS:
            for row in MEASUREMENTS[name](bench):
                print(row, flush=True)
