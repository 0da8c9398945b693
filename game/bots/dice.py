"""Decisions by chance. The same dice and label always give the same answer."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from game.rules.chance import roll

T = TypeVar("T")


def happens(dice: str, label: str, percent: float) -> bool:
    return roll(dice, label, 100) < percent


def best(dice: str, options: Iterable[T], worth: Callable[[T], float], whim: float = 0.01) -> T:
    """The option that is worth most, once each has had up to `whim` added by chance."""
    return max(
        enumerate(options),
        key=lambda pair: worth(pair[1]) + whim * roll(dice, f"best/{pair[0]}", 1000) / 1000,
    )[1]
