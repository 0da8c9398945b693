"""What a client asks of the server about the room, and what it is told."""

from dataclasses import dataclass
from enum import StrEnum

from game.model.players import Seat
from game.session.messages import DeviceId, Request, Update
from game.session.room import Choices, Room, Voice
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


class Power(StrEnum):
    CONTROLS = "controls"
    DEPUTY = "deputy"
    VOICE = "voice"
    CARDS = "cards"  # a seat, which only `RemovePlayer` takes away


@dataclass(frozen=True)
class Grant:
    device: DeviceId
    power: Power
    on: bool = True


@dataclass(frozen=True)
class Mute:
    device: DeviceId
    on: bool = True


@dataclass(frozen=True)
class Rename:
    """A seat or, with none, a spectator."""

    device: DeviceId
    seat: Seat | None
    name: str


@dataclass(frozen=True)
class NewLink:
    ticket: str


@dataclass(frozen=True)
class SetVoice:
    """How this device stands in the voice chat. None leaves it."""

    voice: Voice | None


@dataclass(frozen=True)
class AddCard:
    """The sender makes up `key`, and knows the card by it when the room has it."""

    key: str
    title: str
    text: str = ""


@dataclass(frozen=True)
class StrikeCard:
    key: str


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
Moderation = Grant | Mute | Rename | NewLink
RoomRequest = Request | _AboutTheRoom | Moderation | SetVoice | AddCard | StrikeCard | Signal


@dataclass(frozen=True)
class Enter:
    """Made for a device that has passed the door. It is no `RoomRequest`, so none can send it."""

    name: str
    mark: str = ""
    seated: bool = False  # if a seat can be had


@dataclass(frozen=True)
class RoomUpdate:
    """`follows` is the revision whose log this one extends; None if it has the whole log."""

    revision: int
    follows: int | None
    room: Room  # on a link, `NO_ROOM` if it is as in the update that this one follows
    deck: str = ""
    update: Update | None = None
