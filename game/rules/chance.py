"""Chance that is the same on every Python: a hash of the seed and a counter."""

from bisect import bisect
from collections.abc import Callable, Sequence
from dataclasses import replace
from hashlib import blake2b
from itertools import accumulate
from typing import TypeVar

from game.model.state import State

T = TypeVar("T")


def _digest(seed: str, label: int | str) -> bytes:
    return blake2b(f"{seed}/{label}".encode(), digest_size=16).digest()


def roll(seed: str, label: int | str, sides: int) -> int:
    return int.from_bytes(_digest(seed, label)) % sides


def pick(
    state: State,
    options: Sequence[T],
    count: int,
    weigh: Callable[[Sequence[T]], list[int]] | None = None,
) -> tuple[State, tuple[T, ...]]:
    """Up to `count` of the options, at random and without repeats. `weigh` gives their odds."""
    left = list(options)

    def place(number: int) -> int:
        if weigh is None:
            return roll(state.seed, number, len(left))
        bounds = list(accumulate(weigh(left)))
        return bisect(bounds, roll(state.seed, number, bounds[-1]))

    rolls = range(state.draws, state.draws + min(count, len(left)))
    picked = tuple(left.pop(place(number)) for number in rolls)
    return replace(state, draws=rolls.stop), picked


def next_seed(seed: str) -> str:
    """A seed whose draws nobody can predict from those of the one before."""
    return _digest(seed, "next").hex()
