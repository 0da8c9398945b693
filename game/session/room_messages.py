"""What a client asks of the server about the room, and what it is told."""

from dataclasses import dataclass

from game.model.players import Seat
from game.session.messages import DeviceId, Request, Update
from game.session.room import Choices, Room
from game.session.signals import Signal


@dataclass(frozen=True)
class Choose:
    choices: Choices


@dataclass(frozen=True)
class MoveUp:
    seat: Seat


@dataclass(frozen=True)
class NextAvatar:
    seat: Seat


@dataclass(frozen=True)
class GiveSeat:
    seat: Seat
    device: DeviceId


@dataclass(frozen=True)
class Expel:
    device: DeviceId


@dataclass(frozen=True)
class Start:
    pass


@dataclass(frozen=True)
class ToLobby:
    pass


@dataclass(frozen=True)
class Depart:
    pass


_AboutTheRoom = Choose | MoveUp | NextAvatar | GiveSeat | Expel | Start | ToLobby | Depart
RoomRequest = Request | _AboutTheRoom | Signal


@dataclass(frozen=True)
class Enter:
    """Made for a device that has passed the door. It is no `RoomRequest`, so none can send it."""

    name: str


@dataclass(frozen=True)
class RoomUpdate:
    """`follows` is the revision whose log this one extends; None if it has the whole log."""

    revision: int
    follows: int | None
    room: Room
    deck: str = ""
    update: Update | None = None
