"""Ten times the deck, or ten times the moves, may cost ten times the CPU time and the memory."""

import gc
import tracemalloc
from functools import partial
from time import thread_time

from game.model.table import RuleSet
from tests.soak.running import Case, scaled
from tests.soak.workloads import WORKLOADS, Size

TIMES = 10
LIMIT = 15  # which leaves room for noise; work that grows with the square would show as 100
USUAL_CARDS, USUAL_MOVES = 200, 200
TRIES = 3


def cases(scale):
    """Seed 0 is a classic game, and seed 1 a scored one."""
    scale = min(scale, 1)
    grow = partial(_grow, scaled(USUAL_CARDS, scale, 30), scaled(USUAL_MOVES, scale, 6))
    return [
        Case(f"growth/{grown}/{name}", partial(grow, prepare, grown), scaled(2, scale), 600, 2048)
        for grown in ("deck", "length")
        for name, prepare in WORKLOADS.items()
    ]


def _grow(cards, moves, prepare, grown, seed):
    rules = list(RuleSet)[seed % 2]
    if grown == "deck":
        usual, large = Size(rules, cards, moves), Size(rules, TIMES * cards, moves)
    else:
        cards *= TIMES if rules is RuleSet.SCORED else 1  # a scored game ends with its Excuses
        usual, large = Size(rules, cards, moves), Size(rules, cards, TIMES * moves)
    ratios = compare(partial(prepare, usual), partial(prepare, large))
    return {f"{rules} {what} ×": ratio for what, ratio in ratios.items()}


def compare(usual, large):
    """Each prepares some work and returns it. Tries alternate, so that both meet the same load."""
    tries = [(_seconds(usual()), _seconds(large())) for _ in range(TRIES)]
    least_usual, least_large = map(min, zip(*tries, strict=True))
    ratios = {"time": least_large / least_usual, "memory": _peak(large()) / _peak(usual())}
    ratios = {what: round(ratio, 1) for what, ratio in ratios.items()}
    assert max(ratios.values()) <= LIMIT, f"{TIMES} times the work cost {ratios}"
    return ratios


def _seconds(work):
    """By the clock of the thread, since that of the process is coarse while a cap is set."""
    gc.disable()  # a collection costs as much as everything else in the process weighs
    try:
        began = thread_time()
        work()
        return thread_time() - began
    finally:
        gc.enable()


def _peak(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
