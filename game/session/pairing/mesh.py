"""A `Network` of relayed and paired links together. The room cannot tell them apart."""

from collections.abc import Callable, Mapping
from functools import partial

from game.session.pairing.connections import Connections
from game.session.pairing.introductions import Introductions
from game.session.pairing.neighbours import Neighbour, Neighbours
from game.session.pairing.notes import MARK, Letter, PeerName, Status
from game.session.pairing.wires import Wires
from game.session.rooms.keys import secret_channel
from game.session.rooms.network import (
    Channel,
    Closed,
    LinkEvent,
    LinkId,
    Network,
    Opened,
    Progress,
    Received,
    Role,
)
from game.session.rooms.services import Services

# A link that the room has dropped returns after this pause, as it would through a relay.
REST_SECONDS = 2
# Two healthy wires to one device are both kept this long, in case the older is about to stall.
TWIN_SECONDS = 15


class Mesh:
    def __init__(
        self, relayed: Network, connections: Connections, name: PeerName, clock: Callable[[], float]
    ) -> None:
        self.relayed = relayed
        self.wires = Wires(connections)
        self.in_use = False  # until somebody pairs, a room hears nothing of all this
        self._name = name
        self._clock = clock
        self._neighbours = Neighbours()
        self._introductions = Introductions(name, self.wires, self._neighbours)
        self._channel: Channel = ""
        self._role: Role | None = None
        self._discreet = False
        self._events: list[LinkEvent] = []

    def tune(self, services: Services, channels: Mapping[Channel, Role]) -> None:
        """With no channels the wires stay, so that a slip of the Back button costs no pairing."""
        self.relayed.tune(services, channels)
        self._discreet = services.turn_only
        secret = (channel for channel in channels if channel.startswith(secret_channel("")))
        self._channel = next(secret, self._channel)
        if (role := channels.get(self._channel)) is not self._role:
            self._role = role
            for neighbour in self._neighbours.values():
                self._begin_session(neighbour, neighbour.session + 1)
        self._settle(self._clock())

    def redial(self) -> None:
        self.relayed.redial()

    def send(self, link: LinkId, text: str) -> None:
        if neighbour := self._wired(link):
            neighbour.post(f"{neighbour.session} {text}")
        else:
            self.relayed.send(link, text)

    def drop(self, link: LinkId) -> None:
        if neighbour := self._wired(link):
            neighbour.rests_until = self._clock() + REST_SECONDS
            self._unlink(neighbour)
        else:
            self.relayed.drop(link)

    def take_events(self) -> list[LinkEvent]:
        now = self._clock()
        for event in self.relayed.take_events():
            self._hear_relayed(event, now)
        for wire, event in self.wires.take_events(now):
            if isinstance(event, Received):
                self._hear_wire(self._neighbours[wire.id], event.text, now)
            else:
                self.in_use = True
                self._neighbours[wire.id] = Neighbour(partial(self.wires.send, wire), wire)
        if self.in_use:
            self._settle(now)
        events, self._events = self._events, []
        return events

    def busy(self) -> bool:
        return self.relayed.busy()

    def progress(self) -> Progress:
        paired = any(n.wire and n.healthy for n in self._neighbours.values())
        progress = self.relayed.progress()
        return Progress.SEARCHING if paired and progress.blocked_here else progress

    def _hear_relayed(self, event: LinkEvent, now: float) -> None:
        match event:
            case Received(link, text) if text.startswith(MARK):
                if neighbour := self._neighbours.get(link):
                    self.in_use = True
                    self._hear_note(neighbour, text, now)
                return
            # Wires show a device's address, which is what `turn-only` is there to hide.
            case Opened(link, channel, tunnel=False) if (
                channel == self._channel and not self._discreet
            ):
                self._neighbours[link] = Neighbour(partial(self.relayed.send, link))
            case Closed(link):
                self._neighbours.pop(link, None)
        self._events.append(event)

    def _hear_wire(self, neighbour: Neighbour, text: str, now: float) -> None:
        if text.startswith(MARK):
            self._hear_note(neighbour, text, now)
        elif neighbour.link and text.startswith(heading := f"{neighbour.session} "):
            self._events.append(Received(neighbour.link, text.removeprefix(heading)))

    def _hear_note(self, neighbour: Neighbour, text: str, now: float) -> None:
        match neighbour.read(text, now):
            case Status() as status if neighbour.name in (None, status.name):
                neighbour.status = status
                if status.session > neighbour.session:
                    self._begin_session(neighbour, status.session)
                self._link_if_due(neighbour)
            case Letter() as letter if letter.to == self._name:
                self._introductions.read(letter, now)
            case Letter() as letter:
                self._neighbours.pass_on(letter, neighbour)

    def _settle(self, now: float) -> None:
        self._shed_wires(now)
        present = self._neighbours.present()
        for neighbour in self._neighbours.values() if self.in_use else ():
            if neighbour.rests_until is not None and now >= neighbour.rests_until:
                neighbour.rests_until = None
                self._begin_session(neighbour, neighbour.session + 1)
            neighbour.tell(Status(self._name, self._role, present, neighbour.session))
            self._link_if_due(neighbour)
        if self._role:
            self._introductions.tick(self._role, now)

    def _shed_wires(self, now: float) -> None:
        reachable = self._neighbours.reachable()
        for key, neighbour in list(self._neighbours.items()):
            if (wire := neighbour.wire) is None:
                continue
            best = reachable.get(neighbour.name or "", neighbour)
            if best is not neighbour and best.wire:
                settled = now - (wire.opened or now) >= TWIN_SECONDS
                if wire.stalled or (settled and self._name < (best.name or "")):
                    self.wires.close(wire)
            if wire.closed:
                self._unlink(neighbour)
                del self._neighbours[key]

    def _link_if_due(self, neighbour: Neighbour) -> None:
        roles = (self._role, neighbour.role)
        if None in roles or Role.HUB not in roles or neighbour.rests_until is not None:
            self._unlink(neighbour)
        elif neighbour.wire and neighbour.link is None:
            neighbour.link = f"{neighbour.wire.id}.{neighbour.session}"
            self._events.append(Opened(neighbour.link, self._channel, neighbour.wire.binding))

    def _begin_session(self, neighbour: Neighbour, session: int) -> None:
        self._unlink(neighbour)
        neighbour.session = session

    def _unlink(self, neighbour: Neighbour) -> None:
        if neighbour.link:
            self._events.append(Closed(neighbour.link))
        neighbour.link = None

    def _wired(self, link: LinkId) -> Neighbour | None:
        neighbour = self._neighbours.get(link.partition(".")[0])
        return neighbour if neighbour and neighbour.link == link else None
