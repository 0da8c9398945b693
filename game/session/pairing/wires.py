"""This device's direct connections, from the first description to the last packet."""

from dataclasses import dataclass
from itertools import count

from game.session.codec import Malformed
from game.session.pairing.connections import ConnectionEvent, Connections, Described, Stalled
from game.session.pairing.sdp import Description, read_sdp, write_sdp
from game.session.rooms.network import Closed, LinkEvent, LinkId, Opened

# How long a connection that carries nothing goes on trying: for a code, or a phone out of range.
PATIENCE_SECONDS = 15 * 60
MAX_WIRES = 200


@dataclass(eq=False)
class Wire:
    id: LinkId
    expires: float
    local: Description | None = None
    opened: float | None = None  # when
    binding: str = ""
    stalled: bool = False
    closed: bool = False

    @property
    def healthy(self) -> bool:
        return self.opened is not None and not self.stalled and not self.closed


class Wires:
    def __init__(self, connections: Connections) -> None:
        self._connections = connections
        self._wires: dict[LinkId, Wire] = {}
        self._numbers = count(1)

    def offer(self, expires: float) -> Wire:
        wire = self._add(expires)
        self._connections.offer(wire.id)
        return wire

    def answer(self, offer: Description, expires: float) -> Wire:
        wire = self._add(expires)
        self._connections.answer(wire.id, write_sdp(offer, offer=True))
        return wire

    def accept(self, wire: Wire, answer: Description) -> None:
        self._connections.accept(wire.id, write_sdp(answer, offer=False))

    def send(self, wire: Wire, text: str) -> None:
        self._connections.send(wire.id, text)

    def close(self, wire: Wire) -> None:
        wire.closed = True
        if self._wires.pop(wire.id, None):
            self._connections.close(wire.id)

    def close_all(self) -> None:
        for wire in list(self._wires.values()):
            self.close(wire)

    def take_events(self, now: float) -> list[tuple[Wire, LinkEvent]]:
        """Openings and texts. All else that happens shows on the wires themselves."""
        events = [
            (wire, passed)
            for event in self._connections.take_events()
            if (wire := self._wires.get(event.link)) and (passed := self._handle(wire, event, now))
        ]
        for wire in list(self._wires.values()):
            if wire.healthy:
                wire.expires = now + PATIENCE_SECONDS
            elif now >= wire.expires:
                self.close(wire)
        return events

    def _handle(self, wire: Wire, event: ConnectionEvent, now: float) -> LinkEvent | None:
        match event:
            case Described(_, sdp):
                try:
                    wire.local = read_sdp(sdp)
                except Malformed:
                    self.close(wire)
            case Stalled(_, stalled):
                wire.stalled = stalled
            case Closed():
                self.close(wire)
            case Opened(binding=binding):
                wire.opened, wire.binding = now, binding
                return event
            case _:
                return event
        return None

    def _add(self, expires: float) -> Wire:
        if len(self._wires) >= MAX_WIRES:
            self.close(min(reversed(self._wires.values()), key=lambda w: (w.healthy, w.expires)))
        wire = Wire(f"wire-{next(self._numbers)}", expires)
        self._wires[wire.id] = wire
        return wire
