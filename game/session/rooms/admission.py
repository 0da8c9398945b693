"""Who gets into a room. An invite link is enough; a typed code also needs the host's yes."""

from dataclasses import dataclass

from game.model.names import clean_name, name_fault
from game.session.messages import DeviceId
from game.session.room import Room
from game.session.rooms.network import LinkId
from game.session.rooms.protocol import CloseReason

MAX_KNOCKS = 8


@dataclass(frozen=True)
class Caller:
    link: LinkId
    device: DeviceId
    name: str
    watching: bool = False


def refusal(room: Room, device: DeviceId) -> CloseReason | None:
    if device in room.banned:
        return CloseReason.EXPELLED
    if device in room.devices:
        return None
    if room.choices.locked:
        return CloseReason.LOCKED
    return CloseReason.FULL if room.full and not room.stale_watcher else None


def fit_to_show(name: str) -> str:
    name = clean_name(name)
    return "" if name_fault(name, ()) else name
