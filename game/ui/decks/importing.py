"""One import under way: it fetches and installs what the readers ask for."""

from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import urlsplit

from game.decks.drafts import Reading
from game.decks.fetching import import_address
from game.decks.limits import MAX_FILE_BYTES, too_big
from game.decks.links import unpack
from game.decks.problems import Code, Problem, Refused
from game.decks.steps import Get, Install, Steps
from game.ui.core.device import Device
from game.ui.core.pen import Pen
from game.ui.core.ports.deck_tools import FETCH_SECONDS, Failure, Mishap
from game.ui.decks.places import SHARED
from game.ui.decks.wording import describe

TOO_BIG = too_big().problem
_STATUSES = {401: "private", 403: "private", 404: "missing", 410: "missing"}


@dataclass(frozen=True)
class Setback:
    """Something other than the deck itself is at fault."""

    key: str
    site: str = ""
    status: int = 0


class Import:
    def __init__(self, device: Device, begin: Callable[[], Steps[Reading]]) -> None:
        self._device, self._begin = device, begin
        self.start()

    def start(self) -> None:
        self.outcome: Reading | Problem | Setback | None = None
        self.step: Get | Install | None = None
        self._setback: Setback | None = None
        self._steps = self._begin()
        self._advance(None)

    def catch_up(self) -> None:
        if self.outcome is None and isinstance(self.step, Install):
            state = self._device.library(self.step.library)
            if state == "ready":
                self._advance(None)
            elif state == "failed":
                self.outcome = Setback("no_library")

    def _advance(self, answer: bytes | None) -> None:
        try:
            self.step = self._steps.send(answer)
        except StopIteration as end:
            self.outcome = end.value
        except Refused as refusal:
            unreachable = refusal.problem.code is Code.UNREACHABLE
            self.outcome = self._setback if unreachable and self._setback else refusal.problem
        else:
            if isinstance(self.step, Get):
                self._fetch(self.step.url)
            self.catch_up()

    def _fetch(self, url: str) -> None:
        def report(answer: bytes | Failure) -> None:
            if isinstance(answer, bytes):
                self._setback = None
                self._advance(answer)
            elif answer.mishap is Mishap.TOO_BIG:
                self.outcome = TOO_BIG
            else:
                # The first failure tells most: what follows it is guesses at a wiki's API.
                if self._setback is None or answer.mishap is Mishap.SLOW:
                    self._setback = _setback(url, answer)
                self._advance(None)

        if self._setback and self._setback.key == Mishap.SLOW:
            self._advance(None)  # one wait for a silent server is enough
        else:
            self._device.deck_tools.fetch(url, MAX_FILE_BYTES, report)


def from_address(address: str) -> Steps[Reading]:
    """One of our own links holds its deck, and needs no fetch."""
    _, shared, packed = address.strip().partition(f"#{SHARED}")
    return unpack(packed) if shared else (yield from import_address(address.strip()))


def explain(pen: Pen, trouble: Problem | Setback) -> str:
    if isinstance(trouble, Problem):
        return describe(trouble, pen.language)
    key = f"decks.setback.{trouble.key}"
    return pen.text(key, site=trouble.site, status=trouble.status, seconds=FETCH_SECONDS)


def _setback(url: str, failure: Failure) -> Setback:
    key = _STATUSES.get(failure.status, failure.mishap)
    return Setback(key, urlsplit(url).netloc, failure.status)
