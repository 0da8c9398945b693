"""What a client asks of the server about the game, and what it is told."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.model.cards import Mission
from game.model.events import Event
from game.model.faults import Fault
from game.model.moves import Move
from game.model.players import Seat
from game.model.reasons import Reason
from game.model.table import Table
from game.model.view import Hand

DeviceId = str

MAX_SPEECH_LENGTH = 280
MAX_SPEECHES = 2000  # in one game


@dataclass(frozen=True)
class Play:
    """Several seats at once is for a shared device, where one tap passes for everybody."""

    prompt: int
    moves: Mapping[Seat, Move]


@dataclass(frozen=True)
class Undo:
    prompt: int


@dataclass(frozen=True)
class PickMission:
    prompt: int
    mission: Mission


@dataclass(frozen=True)
class LightFuse:
    """Zero seconds puts it out."""

    seconds: int


@dataclass(frozen=True)
class Say:
    seat: Seat
    text: str


@dataclass(frozen=True)
class SayAloud:
    seat: Seat
    vote: bool = False


@dataclass(frozen=True)
class Vote:
    """For every voter at this device."""

    aye: bool


@dataclass(frozen=True)
class GiveReason:
    """For the Look that has just landed."""

    reason: Reason


@dataclass(frozen=True)
class Acclaim:
    """A vote for the best excuse."""

    seat: Seat
    excuse: str  # the card's id


@dataclass(frozen=True)
class Hurry:
    """`heard` is the length of the log, so that two taps at once skip only one pause."""

    heard: int


@dataclass(frozen=True)
class AddBot:
    pass


@dataclass(frozen=True)
class StandIn:
    """Let a bot play this seat."""

    seat: Seat


@dataclass(frozen=True)
class TakeBack:
    seat: Seat


@dataclass(frozen=True)
class AddPlayer:
    name: str
    avatar: int  # or the next that is free


@dataclass(frozen=True)
class RemovePlayer:
    seat: Seat


@dataclass(frozen=True)
class SitAfter:
    """Where a latecomer will sit."""

    seat: Seat
    after: Seat


@dataclass(frozen=True)
class Adjourn:
    pass


@dataclass(frozen=True)
class Rematch:
    overlord: Seat


Speech = Say | SayAloud | Vote | GiveReason
GameRequest = Play | Undo | PickMission | LightFuse | Hurry | Speech | Acclaim | SitAfter
Request = GameRequest | AddPlayer | RemovePlayer | AddBot | StandIn | TakeBack | Adjourn | Rematch


@dataclass(frozen=True)
class Countdown:
    """Time left rather than a deadline, because no two phones agree on the time."""

    serial: int
    seconds: int
    left_ms: int


@dataclass(frozen=True)
class Update:
    """The whole view for one device, and the log from `log_start` on."""

    prompt: int
    table: Table
    hands: Mapping[Seat, Hand]
    log_start: int
    events: tuple[Event, ...]
    can_undo: bool = False
    countdown: Countdown | None = None
    undo_since: int | None = None  # the position in the log that Undo would go back to


@dataclass(frozen=True)
class Refusal:
    fault: Fault
