"""Everything that the devices in a room say to each other."""

from dataclasses import dataclass
from enum import StrEnum

from game.model.cards import Deck
from game.session.codec import dumps
from game.session.messages import DeviceId, Refusal, Update
from game.session.room import Room
from game.session.room_messages import RoomRequest, RoomUpdate
from game.session.rooms.keys import fingerprint
from game.session.signals import Signals

# Raise this whenever a message or a rule changes, so that old and new devices do not mix.
VERSION = 2

HEARTBEAT_SECONDS = 2
AWAY_SECONDS = 7
TAKEOVER_SECONDS = 11
CARRY_ON_SECONDS = 20


# From a host


@dataclass(frozen=True)
class Claim:
    """A host's case for being the host: how many devices answer it, and whether that is most."""

    quorate: bool
    following: int
    epoch: int
    rank: int
    device: DeviceId

    @property
    def strength(self) -> tuple[int, int, int, str]:
        return self.following, self.epoch, -self.rank, self.device


@dataclass(frozen=True)
class Heartbeat:
    """Sent on every link. The answers to it repair whatever else was lost."""

    claim: Claim
    stamp: int
    greeted: bool = False
    revision: int = 0
    gathering: bool = False
    decks: tuple[str, ...] = ()  # while gathering: those that it could read a report in


@dataclass(frozen=True)
class Cards:
    fingerprint: str
    deck: Deck

    @classmethod
    def of(cls, deck: Deck) -> "Cards":
        return cls(fingerprint(dumps(deck, Deck)), deck)


@dataclass(frozen=True)
class Pictures:
    images: tuple[str, ...]


@dataclass(frozen=True)
class Admitted:
    secret: str


class CloseReason(StrEnum):
    LOCKED = "locked"
    FULL = "full"
    DECLINED = "declined"
    EXPELLED = "expelled"
    FOLDED = "folded"
    REPLACED = "replaced"  # the same device has connected from somewhere else
    ABDICATED = "abdicated"  # the host is leaving, and the room goes on


@dataclass(frozen=True)
class Farewell:
    why: CloseReason


# From a guest


@dataclass(frozen=True)
class Knock:
    """A short code can be guessed, so the token is not sent to whoever answers on it."""

    device: DeviceId
    name: str
    watching: bool = False


@dataclass(frozen=True)
class Hello:
    token: str
    name: str
    deck: str
    watching: bool = False  # it asks for no seat


@dataclass(frozen=True)
class HeartbeatReply:
    stamp: int
    behind: bool = False
    deck: str = ""


@dataclass(frozen=True)
class Report:
    """A guest's last view, for a successor to rebuild the game from. In a lobby it has no deck."""

    epoch: int
    revision: int
    room: Room
    deck: str = ""
    update: Update | None = None


@dataclass(frozen=True)
class Outdated:
    """Tells a host that the room has moved on to a later epoch."""

    epoch: int


@dataclass(frozen=True)
class WantPictures:
    keys: tuple[str, ...]


@dataclass(frozen=True)
class Ask:
    request: RoomRequest


FromHost = Heartbeat | Cards | Pictures | RoomUpdate | Signals | Refusal | Admitted | Farewell
FromGuest = Knock | Hello | HeartbeatReply | Report | Outdated | WantPictures | Ask
Message = FromHost | FromGuest
