"""Who gets into a room. An invite link is enough; a typed code also needs the host's yes."""

from contextlib import suppress
from dataclasses import dataclass

from game.model.faults import IllegalMove
from game.model.names import name_fault, tidy
from game.session.messages import AddPlayer, DeviceId
from game.session.rooms.network import LinkId
from game.session.rooms.protocol import Knock, Parting
from game.session.rooms.room import MAX_DEVICES, Room, Watcher
from game.session.rooms.steward import Steward

MAX_KNOCKS = 8


@dataclass(frozen=True)
class Caller:
    link: LinkId
    device: DeviceId
    name: str


def refusal(room: Room, device: DeviceId) -> Parting | None:
    if device in room.banned:
        return Parting.EXPELLED
    if device in room.devices:
        return None
    if room.choices.locked:
        return Parting.LOCKED
    return Parting.FULL if len(room.devices) >= MAX_DEVICES and not _stale_watcher(room) else None


def caller(link: LinkId, knock: Knock) -> Caller:
    return Caller(link, knock.device[:20], _fit_to_show(knock.name))


def let_in(steward: Steward, device: DeviceId, name: str, now: float) -> None:
    """A device that cannot have the seat it asked for watches, and the host may give it one."""
    room, name = steward.room, _fit_to_show(name)
    if device in room.devices:
        return
    if len(room.devices) >= MAX_DEVICES:
        room = room.without_watcher(_stale_watcher(room))
    steward.room = room.with_watcher(Watcher(device, name))
    with suppress(IllegalMove):
        steward.obey(device, AddPlayer(name, 0), now)


def _fit_to_show(name: str) -> str:
    return "" if name_fault(name, ()) else tidy(name)


def _stale_watcher(room: Room) -> DeviceId:
    return next((w.device for w in room.watchers if w.device in room.overdue), "")
