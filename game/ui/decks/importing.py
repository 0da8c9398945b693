"""One import under way: it fetches and installs what the readers ask for."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from urllib.parse import urlsplit

from game.decks.corrections import Choices
from game.decks.drafts import Reading
from game.decks.fetching import import_address
from game.decks.limits import MAX_FILE_BYTES, too_big
from game.decks.links import unpack
from game.decks.problems import Code, Problem, Refused
from game.decks.steps import Get, Install, Steps
from game.ui.core.device import Device
from game.ui.core.pen import Pen
from game.ui.core.ports.deck_tools import FETCH_SECONDS, Failure, FailureCause
from game.ui.decks.places import SHARED
from game.ui.decks.wording import describe

TOO_BIG = too_big().problem
_STATUSES = {401: "private", 403: "private", 404: "missing", 410: "missing"}


@dataclass(frozen=True)
class ImportFailure:
    """Something other than the deck itself is at fault."""

    key: str
    site: str = ""
    status: int = 0


class Import:
    def __init__(self, device: Device, begin: Callable[[], Steps[Reading]]) -> None:
        self._device, self._begin = device, begin
        self.outcome: Reading | Problem | ImportFailure | None = None
        self.start()

    def start(self) -> None:
        self.reading: Reading | None = None  # the latest, which stays while the next is made
        self._run(self._begin())

    def choose(self, choices: Choices) -> Problem | None:
        """Reads the same source again. If that is refused, it says why and nothing changes."""
        if not (self.reading and self.reading.revise and self.outcome):
            return None
        self._run(self.reading.revise(choices))
        if isinstance(refusal := self.outcome, Problem):
            self.outcome = self.reading
            return refusal
        return None

    def _run(self, steps: Steps[Reading]) -> None:
        self.outcome = None
        self.step: Get | Install | None = None
        self._import_failure: ImportFailure | None = None
        self._steps = steps
        self._advance(None)

    def catch_up(self) -> None:
        if self.outcome is None and isinstance(self.step, Install):
            state = self._device.library(self.step.library)
            if state == "ready":
                self._advance(None)
            elif state == "failed":
                self.outcome = ImportFailure("no_library")

    def _advance(self, answer: bytes | None) -> None:
        try:
            self.step = self._steps.send(answer)
        except StopIteration as end:
            self.outcome = self.reading = end.value
        except Refused as refusal:
            self.outcome = _cause(refusal.problem, self._import_failure)
        else:
            if isinstance(self.step, Get):
                self._fetch(self.step.url)
            self.catch_up()

    def _fetch(self, url: str) -> None:
        def report(answer: bytes | Failure) -> None:
            if isinstance(answer, bytes):
                self._import_failure = None
                self._advance(answer)
            elif answer.cause is FailureCause.TOO_BIG:
                self.outcome = TOO_BIG
            else:
                # The first failure tells most: what follows it is guesses at a wiki's API.
                if self._import_failure is None or answer.cause is FailureCause.SLOW:
                    self._import_failure = _import_failure(url, answer)
                self._advance(None)

        if self._import_failure and self._import_failure.key == FailureCause.SLOW:
            self._advance(None)  # one wait for a silent server is enough
        else:
            self._device.deck_tools.fetch(url, MAX_FILE_BYTES, report)


def _cause(problem: Problem, failure: ImportFailure | None) -> Problem | ImportFailure:
    if not failure or problem.code not in (Code.UNREACHABLE, Code.WIKI_DOWN):
        return problem
    # A working wiki lets any site read its API. It is the error page in its place that does not.
    is_down = problem.code is Code.WIKI_DOWN and failure.key == FailureCause.FORBIDDEN
    return replace(failure, key="wiki_down") if is_down else failure


def from_address(address: str, choices: str = "") -> Steps[Reading]:
    """One of our own links holds its deck, and needs no fetch."""
    _, shared, packed = address.strip().partition(f"#{SHARED}")
    chosen = Choices.parse(choices)
    if shared:
        return unpack(packed, chosen)
    return (yield from import_address(address.strip(), chosen))


def explain(pen: Pen, failure: Problem | ImportFailure) -> str:
    if isinstance(failure, Problem):
        return describe(failure, pen.language)
    key = f"decks.setback.{failure.key}"
    return pen.text(key, site=failure.site, status=failure.status, seconds=FETCH_SECONDS)


def _import_failure(url: str, failure: Failure) -> ImportFailure:
    key = _STATUSES.get(failure.status, failure.cause)
    return ImportFailure(key, urlsplit(url).netloc, failure.status)
