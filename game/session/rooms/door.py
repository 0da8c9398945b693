"""The host's door: who is let in at once, who waits for an answer, and who is turned away."""

from collections.abc import Callable

from game.model.names import clean_name, name_fault
from game.session.messages import DeviceId
from game.session.room import Room
from game.session.rooms.network import LinkId
from game.session.rooms.protocol import MAX_KNOCKS, Caller, CloseReason, Hello, Knock
from game.session.word_filter import WordFilter

_ID_LENGTH = 20


class Door:
    def __init__(self, word_filter: Callable[[], WordFilter]) -> None:
        self.callers: dict[LinkId, Caller] = {}
        self._word_filter = word_filter

    def caller(self, room: Room, link: LinkId, device: DeviceId, asking: Knock | Hello) -> Caller:
        name = clean_name(asking.name)
        name = "" if name_fault(name, ()) else name
        name = self._word_filter().fit_name(name) if room.choices.strangers else name
        return Caller(link, device[:_ID_LENGTH], name, asking.watching, asking.mark[:_ID_LENGTH])

    def knock(self, caller: Caller) -> None:
        """Past the limit it is not heard, and knocks again at the next heartbeat."""
        if len(self.callers) < MAX_KNOCKS:
            self.callers[caller.link] = caller


def refusal(room: Room, caller: Caller) -> CloseReason | None:
    if caller.device in room.devices:
        return None
    if caller.device in room.banned or caller.mark in room.banned:
        return CloseReason.EXPELLED
    if room.choices.locked:
        return CloseReason.LOCKED
    return CloseReason.FULL if room.full and not room.stale_watcher else None
