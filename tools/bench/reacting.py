"""How much a move is slowed when every device of a full room reacts as fast as it may."""

import time
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import count
from statistics import median

from playwright.sync_api import Page

from game.model.players import MAX_PLAYERS
from game.session.signals import REACTION_GAP_SECONDS
from tools.bench.bench import Bench, Row
from tools.bench.moves import await_move, gather

MOVES_A_TURN = 5
TURNS_A_RUN = 3
TARGET = 1.2
# Longer than a move takes, and out of step with the reactions.
PAUSE_SECONDS = 1.37
_START = """([gap, offset]) => setTimeout(() => {
  window.cheering = setInterval(() => document.querySelector("[data-react]").click(), gap);
}, offset)"""
_RISEN = 'document.querySelectorAll(".rising").length'


def measure(bench: Bench) -> Iterator[Row]:
    quiet: list[float] = []
    loud: list[float] = []
    with ExitStack() as stack:
        pages = gather(bench, stack, MAX_PLAYERS)
        moves = _moves(pages)
        for _ in range(TURNS_A_RUN * bench.runs):
            quiet += (next(moves) for _ in range(MOVES_A_TURN))
            _start_reacting(pages)
            loud += (next(moves) for _ in range(MOVES_A_TURN))
            _stop_reacting(pages)
    ratio = median(loud) / median(quiet)
    result = f"{ratio:.2f}×: median {median(loud):.0f} ms against {median(quiet):.0f}"
    what = f"A move on all {MAX_PLAYERS} screens while they react, against none ({len(loud)} each)"
    yield Row(what, result, f"under {TARGET}×", ratio < TARGET)


def _moves(pages: list[Page]) -> Iterator[float]:
    """Laying a card and taking it back, which can go on for ever and changes every screen."""
    host = pages[0]
    for control in ("crown-0", "start", "seat-1"):
        host.click(f"#{control}")
    pages[1].click(".hand-excuses button")
    for number in count():
        told = number % 2 == 0
        for page in pages:
            page.evaluate("bench.forget()")
        if told and not pages[1].locator("#tell:enabled").count():
            pages[1].click(".hand-excuses button")
        control = "tell" if told else "undo"
        start = (pages[1] if told else host).evaluate("id => bench.tap(id)", control)
        time.sleep(PAUSE_SECONDS)
        yield await_move(pages, 1 + told, control, start).ms


def _start_reacting(pages: list[Page]) -> None:
    """The speaker has no such buttons."""
    gap = 1000 * REACTION_GAP_SECONDS + 20
    for number, page in enumerate(pages):
        if page.locator("[data-react]").count():
            page.evaluate(_START, [gap, number * gap / len(pages)])
    time.sleep(3 * REACTION_GAP_SECONDS)
    if pages[1].evaluate(_RISEN) < len(pages) - 1:
        raise RuntimeError("The reactions did not reach the speaker's screen.")


def _stop_reacting(pages: list[Page]) -> None:
    for page in pages:
        page.evaluate("clearInterval(window.cheering)")
    time.sleep(3 * REACTION_GAP_SECONDS)
