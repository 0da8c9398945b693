"""A game in progress: its state, its public log and the way back."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from game.model.cards import Deck
from game.model.events import Event, PleaJudged, Undone, Upheld
from game.model.faults import Fault, IllegalMove
from game.model.state import State
from game.rules.chance import next_seed
from game.rules.referee import Outcome, Setup, start

UNDO_DEPTH = 10


@dataclass(frozen=True)
class Snapshot:
    state: State
    log_length: int


@dataclass
class Game:
    state: State
    log: list[Event]
    history: list[Snapshot] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._upheld = Upheld()

    @property
    def story(self) -> list[Event]:
        """The log, less what was undone."""
        return self._upheld.of(self.log)

    @classmethod
    def start(cls, deck: Deck, setup: Setup, seed: str) -> "Game":
        state, events = start(deck, setup, seed)
        return cls(state, list(events))

    def advance(self, outcome: Outcome, *, by_bot: bool = False) -> None:
        """Undo goes back to before a person's move, since a bot would only move again."""
        state, events = outcome
        if not by_bot:
            self.history = [*self.history, Snapshot(self.state, len(self.log))][-UNDO_DEPTH:]
        if any(isinstance(event, PleaJudged) and event.card for event in events):
            self.history = []  # or a minion could draw for their life until it went well
        self.state = state
        self.log.extend(events)

    def reword(self, change: Callable[[Event], Event]) -> bool:
        """Every event keeps its position. If any differs, the log is a new list."""
        log = [change(event) for event in self.log]
        if differs := log != self.log:
            self.log, self._upheld = log, Upheld()
        return differs

    def undo(self) -> None:
        """The seed changes, so cards that were glimpsed say nothing about the next draw."""
        if not self.history:
            raise IllegalMove(Fault.NOTHING_TO_UNDO)
        snapshot = self.history.pop()
        self.state = replace(snapshot.state, seed=next_seed(self.state.seed))
        self.log.append(Undone(snapshot.log_length))
