"""Everything that the devices in a room say to each other."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from game.decks.boxes import Box
from game.model.cards import Deck
from game.model.players import Name, Seat
from game.model.view import Hand
from game.session.codec import dumps
from game.session.messages import DeviceId, Refusal, Update
from game.session.room import Room
from game.session.room_messages import RoomRequest, RoomUpdate
from game.session.rooms.keys import fingerprint
from game.session.rooms.network import LinkId
from game.session.rooms.proofs import Endorsement, HostProof
from game.session.signals import Signals

# Raise this whenever a message or a rule changes, so that old and new devices do not mix.
VERSION = 4

HEARTBEAT_SECONDS = 2
AWAY_SECONDS = 7
TAKEOVER_SECONDS = 11
CARRY_ON_SECONDS = 20
MAX_KNOCKS = 8
MAX_VOICE_NOTE = 16_000  # characters
# A tunnel gets one heartbeat in so many, and every wait above is longer there by the slack.
TUNNEL_HEARTBEATS = 3
TUNNEL_SLACK_SECONDS = 6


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
class Caller:
    """Somebody at the door."""

    link: LinkId
    device: DeviceId
    name: Name
    watching: bool = False
    mark: str = ""


@dataclass(frozen=True)
class Heartbeat:
    """Sent on every link. The answers to it repair whatever else was lost."""

    claim: Claim
    stamp: int
    greeted: bool = False
    revision: int = 0
    gathering: bool = False
    decks: tuple[str, ...] = ()  # while gathering: those that it could read a report in
    proof: HostProof | None = None  # until it is greeted
    founder: DeviceId = ""  # likewise
    knocking: bool = False  # this guest is waiting at the door
    callers: tuple[Caller, ...] = ()  # for a guest with the controls


@dataclass(frozen=True)
class Cards:
    fingerprint: str
    deck: Deck

    @classmethod
    def of(cls, deck: Deck) -> "Cards":
        return cls(fingerprint(dumps(deck, Deck)), deck)


@dataclass(frozen=True)
class BoxCards:
    """Spares a tunnel the cards that every device has. A guest whose box differs asks again."""

    fingerprint: str
    box: Box


@dataclass(frozen=True)
class Endorsed:
    """For an heir to show, should it come to host."""

    endorsements: tuple[Endorsement, ...]


@dataclass(frozen=True)
class Bequest:
    """Host from now on. It follows the last update, and holds what that did not."""

    hands: Mapping[Seat, Hand]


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
    OLD_LINK = "old_link"  # the host has issued a new one
    ABDICATED = "abdicated"  # the host is leaving, and the room goes on
    HANDED_OVER = "handed_over"  # another device is about to host

    @property
    def ends_the_stay(self) -> bool:
        return self not in (CloseReason.ABDICATED, CloseReason.HANDED_OVER)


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
    mark: str = ""


@dataclass(frozen=True)
class Hello:
    token: str
    name: str
    deck: str
    watching: bool = False  # it asks for no seat
    mark: str = ""
    ticket: str = ""
    signature: str = ""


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


@dataclass(frozen=True)
class AnswerDoor:
    link: LinkId
    admit: bool
    seated: bool = True  # if the caller asked for a seat


@dataclass(frozen=True)
class HandHosting:
    device: DeviceId


# From either


@dataclass(frozen=True)
class VoiceNote:
    """An offer or an answer between two voices. `device` is whom it is for, and then whom from."""

    device: DeviceId
    line: str
    sdp: str


_Deal = Cards | BoxCards | Pictures
_Door = Admitted | Farewell | Endorsed | Bequest
FromHost = Heartbeat | _Deal | RoomUpdate | Signals | Refusal | _Door | VoiceNote
GuestRequest = Ask | AnswerDoor | HandHosting | VoiceNote
FromGuest = Knock | Hello | HeartbeatReply | Report | Outdated | WantPictures | GuestRequest
Message = FromHost | FromGuest
