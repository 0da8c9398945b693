"""What a measurement is given, and what it gives back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import quantiles

from playwright.sync_api import Browser, BrowserContext


@dataclass(frozen=True)
class Bench:
    browser: Browser
    site: Path
    runs: int
    open_profile: Callable[[Path], BrowserContext]  # another browser, on that folder
    against: Sequence[Path] = ()  # other built sites


@dataclass(frozen=True)
class Row:
    what: str
    result: str
    target: str
    is_met: bool

    def __str__(self) -> str:
        return f"| {self.what} | {self.result} | {self.target} | {'yes' if self.is_met else 'NO'} |"


HEADING = "| Measurement | Result | Target | Met |\n|---|---|---|---|"


def p95(times: Sequence[float]) -> float:
    """Inclusive, so that a short run never reports more than its slowest time."""
    return quantiles(times, n=20, method="inclusive")[-1]
