"""The host's end of a room's links. It does no I/O: what it says collects in an outbox."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.model.faults import IllegalMove
from game.session.messages import DeviceId, Refusal
from game.session.rooms import door
from game.session.rooms.keys import device_id
from game.session.rooms.network import LinkId
from game.session.rooms.presence import Presence
from game.session.rooms.protocol import (
    BEAT_SECONDS,
    Admitted,
    Ask,
    Beat,
    Claim,
    Farewell,
    FromHost,
    Hello,
    Knock,
    Message,
    Outdated,
    Parting,
    Pulse,
    Report,
    RoomRequest,
)
from game.session.rooms.publisher import Connection, Publisher
from game.session.rooms.room import Room
from game.session.rooms.steward import Steward
from game.session.rooms.succession import Succession

# A link this quiet is dead, and holding on to it would keep its device from making a new one.
_DEAD_LINK_SECONDS = 60
# A jump beyond this is no real succession, and would only use up the numbers.
_MAX_RIVAL_LEAD = 1000
# A report that never comes costs somebody their hand, so it is asked for between beats too.
_REMINDER_SECONDS = 0.5


@dataclass(frozen=True)
class Reign:
    device: DeviceId
    secret: str
    epoch: int


class RoomHost:
    def __init__(self, reign: Reign, steward: Steward, publisher: Publisher, now: float) -> None:
        self.device, self.secret, self.epoch = reign.device, reign.secret, reign.epoch
        self.steward = steward
        self.publisher = publisher
        self.succession: Succession | None = None
        self.callers: dict[LinkId, door.Caller] = {}
        self.dismissed: list[LinkId] = []  # to be closed once the outbox has been sent
        self._presence = Presence(now)
        self._next_beat = self._next_reminder = now
        self._changed = True

    @property
    def room(self) -> Room:
        return self.steward.room

    @property
    def due(self) -> float:
        if self.succession:
            return min(self._next_beat, self._next_reminder)
        pacer = self.steward.pacer
        return min(self._next_beat, (pacer and pacer.due) or self._next_beat)

    def succeed(self, succession: Succession, silent_since: float) -> None:
        """Gather the guests' reports first. `tick` then appoints a steward from them."""
        self.succession, self.epoch = succession, self.epoch + 1
        self._presence.watching_since = silent_since + BEAT_SECONDS  # when the next was due
        self.publisher.outbox.clear()  # those beats were for the epoch before

    def claim(self, now: float) -> Claim:
        devices = self.room.devices
        rank = devices.index(self.device) if self.device in devices else len(devices)
        # Rivals who are both gathering are told apart by seat order, not by who was heard first.
        following = 1 if self.succession else self._presence.following(self.room, now)
        quorate = self.succession is None and 2 * following > len(self.room.voters)
        return Claim(quorate, following, self.epoch, rank, self.device)

    def must_yield_to(self, news: Beat | Outdated, now: float) -> bool:
        """A host that most of the table still answers cannot be deposed by anyone's say-so."""
        self._presence.look(now)
        rival = news.claim if isinstance(news, Beat) else Claim(False, 1, news.epoch, 0, "")
        unsure = self.succession is None and self._presence.settling(now)
        if unsure or rival.epoch > self.epoch + _MAX_RIVAL_LEAD:
            return False
        own = self.claim(now)
        # A successor is about to learn all that such a guest knows, so it cannot be outdated.
        safe = own.quorate or (self.succession is not None and isinstance(news, Outdated))
        if not safe and rival.strength > own.strength:
            return True
        if not (self.succession and isinstance(news, Beat)):
            self.epoch = max(self.epoch, rival.epoch + 1)  # so that the rival's guests will follow
        return False

    def connect(self, link: LinkId, now: float, *, invited: bool) -> None:
        self.publisher.connections[link] = Connection(invited, now)
        self._beat(link, now)

    def disconnect(self, link: LinkId) -> None:
        self.publisher.connections.pop(link, None)
        self.callers.pop(link, None)

    def receive(self, link: LinkId, message: Message, now: float) -> None:
        connection = self.publisher.connections.get(link)
        if connection is None:
            return
        connection.heard = now
        match message, connection.device:
            case Knock() as knock, None:
                self._hear_knock(link, knock)
            case Hello() as hello, None:
                self._greet(link, connection, hello, now)
            case Pulse(stamp, behind, deck), str(device):
                self._presence.hear_echo(device, stamp / 1000, now)
                if behind:
                    self.publisher.start_over(link, deck, now)
            case Report() as report, str(device) if self.succession:
                self.succession.reports[device] = report
            case Ask(request), str(device) if not self.succession:
                self._obey(link, device, request, now)

    def answer_door(self, link: LinkId, now: float, *, admit: bool) -> None:
        if (caller := self.callers.pop(link, None)) is None:
            return
        if why := door.refusal(self.room, caller.device) if admit else Parting.DECLINED:
            self.dismiss(link, why)
        else:
            door.let_in(self.steward, caller.device, caller.name, now)
            self.publisher.connections[link].admitted = True
            self._presence.hear(caller.device, now)
            self._changed = True
            self._say(link, Admitted(self.secret))

    def dismiss(self, link: LinkId, why: Parting) -> None:
        self.take_leave(link, why)
        self.disconnect(link)
        self.dismissed.append(link)

    def take_leave(self, link: LinkId, why: Parting) -> None:
        self._say(link, Farewell(why))

    def tick(self, now: float, appoint: Callable[[Succession], tuple[Steward, int]]) -> None:
        """Call after everything else: it publishes whatever has changed."""
        self._presence.look(now)
        if self.succession and self.succession.complete(now):
            self.steward, self.publisher.revision = appoint(self.succession)
            self.succession = None
        self.publish(now)
        if now >= self._next_beat or now < self._next_beat - BEAT_SECONDS:
            self._next_beat = now + BEAT_SECONDS
            self._next_reminder = now + _REMINDER_SECONDS
            for link in list(self.publisher.connections):
                self._beat(link, now)
        elif self.succession and now >= self._next_reminder:
            self._next_reminder = now + _REMINDER_SECONDS
            for link, known in list(self.publisher.connections.items()):
                if known.device not in (self.device, *self.succession.reports):
                    self._beat(link, now)

    def publish(self, now: float) -> None:
        if self.succession:
            return
        steward, publisher, before = self.steward, self.publisher, self.room
        if pacer := steward.pacer:
            self._changed |= pacer.tick(now, self.room.choices)
            while pacer.outranked:
                device, fault = pacer.outranked.pop()
                publisher.outbox += ((link, Refusal(fault)) for link in publisher.links_of(device))
        for link, connection in list(publisher.connections.items()):
            if connection.device not in (None, self.device, *self.room.devices):
                self.dismiss(link, Parting.EXPELLED)
        linked = {known.device for known in publisher.connections.values() if known.device}
        steward.room = self._presence.marked(self.room, linked, now)
        publisher.publish(steward, now, changed=self._changed or steward.room is not before)
        self._changed = False

    def _beat(self, link: LinkId, now: float) -> None:
        known = self.publisher.connections[link]
        if now - known.heard > _DEAD_LINK_SECONDS and known.device != self.device:
            self.disconnect(link)
            self.dismissed.append(link)
            return
        beat = Beat(self.claim(now), round(1000 * now), bool(known.device), known.revision or 0)
        if self.succession:
            beat = replace(beat, gathering=True, decks=tuple(self.succession.decks))
        self._say(link, beat)

    def _hear_knock(self, link: LinkId, knock: Knock) -> None:
        if why := door.refusal(self.room, knock.device):
            self.dismiss(link, why)
        elif self.publisher.connections[link].admitted:
            self._say(link, Admitted(self.secret))  # the first was lost
        elif len(self.callers) < door.MAX_KNOCKS:
            self.callers[link] = door.caller(link, knock)

    def _greet(self, link: LinkId, connection: Connection, hello: Hello, now: float) -> None:
        device = device_id(hello.token)
        links = list(self.publisher.connections)  # oldest first
        newer = (self.publisher.connections[other] for other in links[links.index(link) :])
        if any(c.device == device and now - c.heard < 2 * BEAT_SECONDS for c in newer):
            return  # a slow hello, on a link that the device has since given up for a newer one
        known = self.succession.knows(device) if self.succession else device in self.room.devices
        if not known and (self.succession or not connection.invited):
            return
        if not known and (why := door.refusal(self.room, device)):
            self.dismiss(link, why)
            return
        for old in self.publisher.links_of(device):
            self.publisher.connections[old].device = None
            self.take_leave(old, Parting.REPLACED)
        if not known:
            door.let_in(self.steward, device, hello.name, now)
        connection.device, connection.revision, connection.deck = device, None, hello.deck
        self._presence.hear(device, now)
        self._changed |= not known

    def _obey(self, link: LinkId, device: DeviceId, request: RoomRequest, now: float) -> None:
        pacer = self.steward.pacer
        if pacer:
            pacer.round_trips = self._presence.round_trips
            if pacer.cutting_in(device, request) is None:
                self._changed |= pacer.settle()  # the cut-in came first
        try:
            self._changed |= self.steward.obey(device, request, now)
        except IllegalMove as refused:
            self._say(link, Refusal(refused.fault))

    def _say(self, link: LinkId, message: FromHost) -> None:
        self.publisher.outbox.append((link, message))
