"""Time for waits: it never runs backwards, and it counts the time that the device slept."""

from collections.abc import Callable

# Below this, the two clocks differ only by rounding and drift.
_JUMP_SECONDS = 1


class SteadyClock:
    """A browser's monotonic clock may stop during sleep, which only the date then shows."""

    def __init__(self, monotonic: Callable[[], float], date: Callable[[], float]) -> None:
        self._monotonic, self._date = monotonic, date
        self._offset = self._gap = date() - monotonic()

    def now(self) -> float:
        ticks = self._monotonic()
        gap = self._date() - ticks
        if gap - self._gap > _JUMP_SECONDS:
            self._offset += gap - self._gap
        self._gap = gap
        return ticks + self._offset
