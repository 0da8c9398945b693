"""Chance that is the same on every Python: a hash of the seed and a counter."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import blake2b
from typing import TypeVar

from game.model.state import State

T = TypeVar("T")


def _digest(seed: str, label: int | str) -> bytes:
    return blake2b(f"{seed}/{label}".encode(), digest_size=16).digest()


def roll(seed: str, label: int | str, sides: int) -> int:
    return int.from_bytes(_digest(seed, label)) % sides


def pick(state: State, options: Sequence[T], count: int) -> tuple[State, tuple[T, ...]]:
    """Up to `count` of the options, at random and without repeats."""
    left = list(options)
    rolls = range(state.draws, state.draws + min(count, len(left)))
    picked = tuple(left.pop(roll(state.seed, number, len(left))) for number in rolls)
    return replace(state, draws=rolls.stop), picked


def next_seed(seed: str) -> str:
    """A seed whose draws nobody can predict from those of the one before."""
    return _digest(seed, "next").hex()
