"""The devices that this one can talk to directly, by a wire or by a link that a relay made."""

from collections.abc import Callable
from dataclasses import dataclass

from game.session.pairing.notes import (
    MAX_PEERS,
    Letter,
    Note,
    PeerName,
    Status,
    read_note,
    write_note,
)
from game.session.pairing.wires import Wire
from game.session.rooms.network import LinkId, Role

NOTES_A_MINUTE = 600
# A sleeping phone looks connected and carries nothing, so a letter goes by several.
_CARRIERS = 3


@dataclass(eq=False)
class Neighbour:
    post: Callable[[str], None]
    wire: Wire | None = None
    status: Status | None = None
    told: Status | None = None
    # A wire outlives the room's links on it. Either end ends one by raising this number.
    session: int = 0
    link: LinkId | None = None
    rests_until: float | None = None
    _minute: int = 0
    _notes: int = 0

    @property
    def name(self) -> PeerName | None:
        return self.status.name if self.status else None

    @property
    def role(self) -> Role | None:
        return self.status.role if self.status else None

    @property
    def peers(self) -> tuple[PeerName, ...]:
        return self.status.peers if self.status else ()

    @property
    def healthy(self) -> bool:
        return self.wire is None or self.wire.healthy

    def read(self, text: str, now: float) -> Note | None:
        minute = int(now // 60)
        self._minute, self._notes = minute, (self._notes + 1 if minute == self._minute else 1)
        return read_note(text) if self._notes <= NOTES_A_MINUTE else None

    def tell(self, status: Status) -> None:
        if status != self.told:
            self.told = status
            self.post(write_note(status))


class Neighbours(dict[LinkId, Neighbour]):
    """Oldest first."""

    def reachable(self) -> dict[PeerName, Neighbour]:
        """The best way to each device. Wires come first, since they show that it is nearby."""
        best: dict[PeerName, Neighbour] = {}
        for neighbour in sorted(self.values(), key=lambda n: n.wire is None):
            if neighbour.status and neighbour.healthy:
                best.setdefault(neighbour.status.name, neighbour)
        return best

    def present(self) -> tuple[PeerName, ...]:
        return tuple(name for name, n in self.reachable().items() if n.role)[:MAX_PEERS]

    def carriers(self, name: PeerName) -> list[Neighbour]:
        reachable = self.reachable()
        if name in reachable:
            return [reachable[name]]
        return [n for n in reachable.values() if name in n.peers][:_CARRIERS]

    def send(self, letter: Letter) -> None:
        for carrier in self.carriers(letter.to):
            carrier.post(write_note(letter))

    def pass_on(self, letter: Letter, source: Neighbour) -> None:
        """One step only, and only for whoever wrote it."""
        if letter.sender == source.name and letter.to in self.reachable():
            self.send(letter)
