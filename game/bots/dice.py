"""Decisions by chance. The same dice and label always give the same answer."""

from collections.abc import Callable, Iterable, Mapping
from typing import Self, TypeVar

from game.rules.chance import roll

T = TypeVar("T")


class LoadedDice(str):
    """Dice that lean away from the lines which a device has heard. They change no move."""

    __slots__ = ("heard",)
    heard: Mapping[str, int]  # each pattern, with a number that is greater for the more recent

    def __new__(cls, dice: str, heard: Mapping[str, int]) -> Self:
        loaded = super().__new__(cls, dice)
        loaded.heard = heard
        return loaded


def happens(dice: str, label: str, percent: float) -> bool:
    return roll(dice, label, 100) < percent


def best(dice: str, options: Iterable[T], worth: Callable[[T], float], whim: float = 0.01) -> T:
    """The option that is worth most, once each has had up to `whim` added by chance."""
    return max(
        enumerate(options),
        key=lambda pair: worth(pair[1]) + whim * roll(dice, f"best/{pair[0]}", 1000) / 1000,
    )[1]
