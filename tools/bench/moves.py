"""What a move costs in a room of 8 devices: the time until all have drawn it, and the bytes."""

import re
import time
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import mean, median

from playwright.sync_api import Page

from game.model.table import RuleSet
from tools.bench import phone
from tools.bench.bench import Bench, Row, p95
from tools.rig.devices import PATIENCE_MS, serve_folder
from tools.rig.relay import Relay
from tools.rig.traffic import RECORDER

DEVICES = 8
MOVES_A_RUN = 50
TARGET_MS = 150
TARGET_BYTES = 8000
# Late moves carry more points and discards than early ones, but only up to a bound.
MAX_GROWTH = 1.25
# Nobody taps again before they have seen what the last tap did.
PAUSE_SECONDS = 0.4
_WATCHER = Path(__file__).with_name("moves.js").read_text(encoding="utf-8")
# These change only the device that they are tapped on.
_NOT_MOVES = re.compile(r"card-.*|onward|say-story")
_CUT_INS = ("interrupt", "no-way")


@dataclass(frozen=True)
class Move:
    control: str
    ms: float
    received: list[int]  # by each guest so far


def measure(bench: Bench) -> Iterator[Row]:
    with ExitStack() as stack:
        pages = gather(bench, stack, DEVICES)
        for rules in RuleSet:
            pages[0].click(f"#rules-{rules}")
            games = list(play_games(pages, MOVES_A_RUN * bench.runs))
            yield from _time_rows(rules, [move for game in games for move in game])
            yield from _size_rows(rules, max(games, key=len))


def open_page(bench: Bench, stack: ExitStack, url: str) -> Page:
    # Real phones would each animate on a graphics chip of their own, not on these cores.
    context = bench.browser.new_context(viewport=phone.SCREEN, reduced_motion="reduce")
    page = stack.enter_context(context).new_page()
    page.set_default_timeout(PATIENCE_MS)
    page.add_init_script(f"{RECORDER}{{{_WATCHER}}}")
    page.goto(url)
    return page


def gather(bench: Bench, stack: ExitStack, devices: int) -> list[Page]:
    site, relay = stack.enter_context(serve_folder(bench.site)), stack.enter_context(Relay())
    address = f"{site}?host&name=Host&seed=1&box=both&relay={relay.url}&ice=none"
    host = open_page(bench, stack, address)
    invite = host.get_attribute("[data-invite]", "data-invite")
    pages = [host]
    for number in range(1, devices):
        pages.append(open_page(bench, stack, f"{invite}&name=Guest{number}"))
        pages[-1].wait_for_selector("#lobby .qr svg")
    for page in pages:  # or a first visit's saving for offline play would be timed too
        phone.wait_for(page, "data-offline-ready")
    return pages


def play_games(pages: list[Page], count: int) -> Iterator[list[Move]]:
    """As many as `count` moves take."""
    chance = Random(1)
    while count:
        pages[0].click("#start")
        moves = list(_play(pages, count, chance))
        count -= len(moves)
        yield moves
        _back_to_the_lobby(pages)


def _play(pages: list[Page], count: int, chance: Random) -> Iterator[Move]:
    """Random taps, but for the Look, which would soon end the game."""
    made = 0
    while made < count and not pages[0].locator("[data-screen=verdict]").count():
        page = chance.choice(pages)
        offered = page.evaluate("bench.onward()")
        controls = [name for name in offered if not name.startswith("look")]
        if not controls:
            continue
        start = page.evaluate("id => bench.tap(id)", control := chance.choice(controls))
        time.sleep(PAUSE_SECONDS)  # Playwright's questions would take the pages' time too
        if not _NOT_MOVES.fullmatch(control) and not page.locator("#sheet").count():
            made += 1
            yield await_move(pages, made, control, start)


def await_move(pages: list[Page], number: int, control: str, start: float) -> Move:
    drawn = [page.evaluate(f"bench.drawn({number}, {PATIENCE_MS})") for page in pages]
    if not all(drawn):
        raise RuntimeError(f"Move {number}, a tap on #{control}, did not reach every screen.")
    times, received = zip(*drawn, strict=True)
    return Move(control, max(times) - start, list(received[1:]))


def _back_to_the_lobby(pages: list[Page]) -> None:
    host = pages[0]
    if not host.locator("[data-screen=verdict]").count():
        host.click("#menu")
        host.click("#end-game")
        host.click("#confirm-yes")
    host.click("#new-game")
    for page in pages:
        page.wait_for_selector("#lobby")
        page.evaluate("bench.forget()")


def _time_rows(rules: str, moves: list[Move]) -> Iterator[Row]:
    times = [move.ms for move in moves]
    slow = p95(times)
    result = f"p95 {slow:.0f} ms, median {median(times):.0f} ms, of {len(times)} moves"
    # The host holds a cut-in back on purpose, for a nearer rival on a slower link.
    if len(others := [move.ms for move in moves if move.control not in _CUT_INS]) < len(times):
        result += f" (p95 {p95(others):.0f} ms without cut-ins)"
    what = f"Tap to all {DEVICES} screens updated, {rules}"
    yield Row(what, result, f"p95 under {TARGET_MS} ms", slow < TARGET_MS)


def _size_rows(rules: str, moves: list[Move]) -> Iterator[Row]:
    """Heartbeats between two moves count too."""
    sizes = [
        max(after - before for before, after in zip(one.received, two.received, strict=True))
        for one, two in pairwise(moves)
    ]
    result = f"at most {max(sizes):,}, mean {mean(sizes):,.0f}"
    what = f"Bytes a guest receives for a move, {rules}"
    yield Row(what, result, f"under {TARGET_BYTES:,}", max(sizes) < TARGET_BYTES)
    third = len(sizes) // 3
    growth = median(sizes[-third:]) / median(sizes[:third])
    what = f"Those bytes in the last third of the moves against the first, {rules}"
    yield Row(what, f"{growth:.2f}×", f"under {MAX_GROWTH}×", growth < MAX_GROWTH)
