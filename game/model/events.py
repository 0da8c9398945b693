"""Public facts, in the past tense. None of them reveals a card that is still in a hand."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from game.model.cards import Action, CardType, Excuse, Mission, Text
from game.model.marks import Marking
from game.model.players import Name, Seat
from game.model.reasons import Reason

MOMENT_SECONDS = 3.5  # how long a `Moment` fills a room's screens


@dataclass(frozen=True)
class Joined:
    seat: Seat
    name: Name
    avatar: int
    expelled: bool = False  # set afterwards, by the host


@dataclass(frozen=True)
class Left:
    seat: Seat


@dataclass(frozen=True)
class Crowned:
    seat: Seat


@dataclass(frozen=True)
class MissionSet:
    mission: Mission | None


@dataclass(frozen=True)
class PlanSet:
    plan: tuple[Excuse, ...]


@dataclass(frozen=True)
class Questioned:
    seat: Seat


@dataclass(frozen=True)
class Told:
    seat: Seat
    excuse: Excuse


@dataclass(frozen=True)
class Blamed:
    seat: Seat
    target: Seat
    action: Action | None
    type: CardType | None = None


@dataclass(frozen=True)
class Interrupted:
    seat: Seat
    target: Seat
    action: Action
    excuse: Excuse | None = None


@dataclass(frozen=True)
class Contradicted:
    """No Way was played."""

    seat: Seat
    target: Seat
    action: Action
    excuse: Excuse


@dataclass(frozen=True)
class Swapped:
    seat: Seat
    target: Seat


@dataclass(frozen=True)
class Withered:
    """A Look landed; `looks` is the new count."""

    seat: Seat
    reason: Reason
    looks: int


@dataclass(frozen=True)
class PleaJudged:
    """`card` is the Action turned up, if the Overlord was moved."""

    seat: Seat
    spared: bool
    card: Action | None = None


@dataclass(frozen=True)
class RoundBegan:
    round: int
    overlord: Seat


@dataclass(frozen=True)
class Discarded:
    seat: Seat
    actions: tuple[Action, ...]


@dataclass(frozen=True)
class Challenged:
    seat: Seat
    action: Action
    type: CardType


@dataclass(frozen=True)
class Confiscated:
    seat: Seat
    excuse: Excuse


@dataclass(frozen=True)
class Silenced:
    seat: Seat
    interrupt: Action
    action: Action


@dataclass(frozen=True)
class Faltered:
    """Scored: a Look is on its way, unless Mercy stops it."""

    seat: Seat
    reason: Reason


@dataclass(frozen=True)
class Begged:
    seat: Seat
    action: Action


@dataclass(frozen=True)
class MercyDenied:
    seat: Seat
    action: Action


@dataclass(frozen=True)
class MercyStood:
    seat: Seat


@dataclass(frozen=True)
class Ended:
    culprits: tuple[Seat, ...]
    winners: tuple[Seat, ...]


@dataclass(frozen=True)
class Said:
    """Something typed. The rules take no notice of it."""

    seat: Seat
    text: str


@dataclass(frozen=True)
class Quipped:
    """A bot's line. `patterns` names its moulds, so that none is used twice.

    `text` has the languages at hand. The fields after it are enough to word it in any other.
    """

    seat: Seat
    text: Text
    patterns: tuple[str, ...] = ()
    # For each pattern, what its slots stand for: a place in `cards`, "mission", or "=" and a word.
    slots: tuple[Mapping[str, str], ...] = ()
    cards: tuple[Excuse, ...] = ()
    mission: Mission | None = None
    marking: Marking | None = None  # what the Overlord made of the words that this answers

    @property
    def kept_text(self) -> Text:
        """What is stored and sent: one language, which outlasts any change to the moulds."""
        return dict(islice(self.text.items(), 1)) if self.slots else self.text


@dataclass(frozen=True)
class Spoke:
    """A story was told aloud to a bot Overlord. With `vote`, the table will say how good it was."""

    seat: Seat
    vote: bool = False
    deleted: bool = False  # it stands in the place of a `Said` that the host has deleted


@dataclass(frozen=True)
class Polled:
    seat: Seat
    aye: bool


@dataclass(frozen=True)
class Tallied:
    seat: Seat
    ayes: int
    noes: int


@dataclass(frozen=True)
class Explained:
    """The reason for a Look that had already landed."""

    seat: Seat
    reason: Reason


@dataclass(frozen=True)
class Acclaimed:
    """A device's vote for the best excuse, which `seat` played. Only its last vote counts."""

    voter: str
    seat: Seat
    excuse: Excuse
    laughs: int = 0


@dataclass(frozen=True)
class Substituted:
    """A bot took over the seat, or gave it back."""

    seat: Seat
    bot: bool


@dataclass(frozen=True)
class Undone:
    """The Overlord took back everything from this position of the log onward."""

    since: int


Talk = Said | Quipped | Spoke | Polled | Tallied | Explained | Acclaimed
Moment = Withered | PleaJudged | MercyStood  # big enough to take over the screen
TableEvent = Joined | Left | Substituted | Crowned | Ended | Talk | Undone
SharedEvent = Questioned | Told | Blamed | Interrupted | Withered
ClassicEvent = MissionSet | Contradicted | Swapped | PleaJudged
RoundEvent = PlanSet | RoundBegan | Discarded | Challenged | Confiscated | Silenced
MercyEvent = Faltered | Begged | MercyDenied | MercyStood
Event = TableEvent | SharedEvent | ClassicEvent | RoundEvent | MercyEvent


class Upheld:
    """The events of a growing log that were not undone. A late reason is put into its Look."""

    def __init__(self) -> None:
        self._events: list[Event] = []
        self._positions: list[int] = []
        self._read = 0

    def of(self, log: Sequence[Event]) -> list[Event]:
        for position, event in enumerate(log[self._read :], self._read):
            if isinstance(event, Undone):
                kept = bisect_left(self._positions, event.since)
                del self._events[kept:], self._positions[kept:]
            elif isinstance(event, Explained):
                self._explain(event.reason)
            else:
                self._events.append(event)
                self._positions.append(position)
        self._read = len(log)
        return self._events

    def _explain(self, reason: Reason) -> None:
        for at in reversed(range(len(self._events))):
            if isinstance(look := self._events[at], Withered):
                self._events[at] = replace(look, reason=reason)
                return


def standing(log: Sequence[Event]) -> list[Event]:
    return Upheld().of(log)


def typed_mission(log: Sequence[Event]) -> str | None:
    """What an Overlord who invents the mission last typed before the first question."""
    overlord, inventing, text = None, False, None
    for event in log:
        match event:
            case Crowned(seat):
                overlord = seat
            case MissionSet(mission):
                inventing, text = mission is None, None
            case Said(seat) if inventing and seat == overlord:
                text = event.text
            case Questioned():
                break
    return text
