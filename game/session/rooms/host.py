"""The host's end of a room's links. It does no I/O: what it says collects in an outbox."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.session.messages import AddPlayer, DeviceId, Refusal
from game.session.room import Room
from game.session.room_messages import Enter, RoomUpdate
from game.session.rooms import admission
from game.session.rooms.guest_link import GuestLink
from game.session.rooms.keys import device_id
from game.session.rooms.network import LinkId
from game.session.rooms.presence import Presence
from game.session.rooms.protocol import (
    HEARTBEAT_SECONDS,
    Admitted,
    Ask,
    Cards,
    Claim,
    CloseReason,
    Farewell,
    FromHost,
    Heartbeat,
    HeartbeatReply,
    Hello,
    Knock,
    Message,
    Outdated,
    Report,
)
from game.session.rooms.succession import Succession
from game.session.server.server import Refusals, Server

# A link this quiet is dead, and holding on to it would keep its device from making a new one.
_DEAD_LINK_SECONDS = 60
# A jump beyond this is no real succession, and would only use up the numbers.
_MAX_RIVAL_LEAD = 1000
# A report that never comes costs somebody their hand, so it is asked for between heartbeats too.
_REMINDER_SECONDS = 0.5
# Sending everything again is costly, so a guest cannot ask for it at will.
_RESEND_SECONDS = 1


@dataclass
class Connection:
    invited: bool  # it came by the secret, not by the short code
    heard: float
    device: DeviceId | None = None  # known once it has said hello
    admitted: bool = False  # it knocked, and was let in
    deck: str = ""
    sent: RoomUpdate | None = None  # the last one; None when it needs everything
    resent: float = float("-inf")

    @property
    def revision(self) -> int:
        return self.sent.revision if self.sent else 0


class RoomHost:
    def __init__(self, own: GuestLink, server: Server, now: float) -> None:
        self.device, self.secret, self.epoch = own.device, own.credentials.secret, max(1, own.epoch)
        self.server = server
        self.cards = own.cards
        self.connections: dict[LinkId, Connection] = {}
        self.outbox: list[tuple[LinkId, FromHost]] = []
        self.succession: Succession | None = None
        self.callers: dict[LinkId, admission.Caller] = {}
        self.dismissed: list[LinkId] = []  # to be closed once the outbox has been sent
        self._presence = Presence(now)
        self._signals_sent = server.signals
        self._next_heartbeat = self._next_reminder = now

    @property
    def room(self) -> Room:
        return self.server.room

    @property
    def due(self) -> float:
        if self.succession:
            return min(self._next_heartbeat, self._next_reminder)
        return min(self._next_heartbeat, self.server.due or self._next_heartbeat)

    def succeed(self, succession: Succession, silent_since: float) -> None:
        """Gather the guests' reports first. `tick` then starts a server from them."""
        self.succession, self.epoch = succession, self.epoch + 1
        self._presence.watching_since = silent_since + HEARTBEAT_SECONDS  # when the next was due
        self.outbox.clear()  # those heartbeats were for the epoch before

    def claim(self, now: float) -> Claim:
        devices = self.room.devices
        rank = devices.index(self.device) if self.device in devices else len(devices)
        # Rivals who are both gathering are told apart by seat order, not by who was heard first.
        following = 1 if self.succession else self._presence.following(self.room, now)
        quorate = self.succession is None and 2 * following > len(self.room.voters)
        return Claim(quorate, following, self.epoch, rank, self.device)

    def must_yield_to(self, news: Heartbeat | Outdated, now: float) -> bool:
        """A host that most of the table still answers cannot be deposed by anyone's say-so."""
        self._presence.look(now)
        rival = news.claim if isinstance(news, Heartbeat) else Claim(False, 1, news.epoch, 0, "")
        unsure = self.succession is None and self._presence.settling(now)
        if unsure or rival.epoch > self.epoch + _MAX_RIVAL_LEAD:
            return False
        own = self.claim(now)
        # A successor is about to learn all that such a guest knows, so it cannot be outdated.
        safe = own.quorate or (self.succession is not None and isinstance(news, Outdated))
        if not safe and rival.strength > own.strength:
            return True
        if not (self.succession and isinstance(news, Heartbeat)):
            self.epoch = max(self.epoch, rival.epoch + 1)  # so that the rival's guests will follow
        return False

    def connect(self, link: LinkId, now: float, *, invited: bool) -> None:
        self.connections[link] = Connection(invited, now)
        self._heartbeat(link, now)

    def has_greeted(self, link: LinkId) -> bool:
        return link in self.connections and bool(self.connections[link].device)

    def disconnect(self, link: LinkId) -> None:
        self.connections.pop(link, None)
        self.callers.pop(link, None)

    def receive(self, link: LinkId, message: Message, now: float) -> None:
        connection = self.connections.get(link)
        if connection is None:
            return
        connection.heard = now
        match message, connection.device:
            case Knock() as knock, None:
                self._hear_knock(link, knock)
            case Hello() as hello, None:
                self._greet(link, connection, hello, now)
            case HeartbeatReply(stamp, behind, deck), str(device):
                self._presence.hear_reply(device, stamp / 1000, now)
                if behind and now - connection.resent >= _RESEND_SECONDS:
                    connection.deck, connection.sent, connection.resent = deck, None, now
            case Report() as report, str(device) if self.succession:
                self.succession.reports[device] = report
            case Ask(request), str(device) if not self.succession:
                self._refuse(self.server.request(device, request, now))

    def answer_door(self, link: LinkId, now: float, *, admit: bool) -> None:
        if (caller := self.callers.pop(link, None)) is None:
            return
        if why := admission.refusal(self.room, caller.device) if admit else CloseReason.DECLINED:
            self.dismiss(link, why)
        else:
            self._let_in(caller.device, caller, now)
            self.connections[link].admitted = True
            self._presence.hear(caller.device, now)
            self.send(link, Admitted(self.secret))

    def dismiss(self, link: LinkId, why: CloseReason) -> None:
        self.send(link, Farewell(why))
        self.disconnect(link)
        self.dismissed.append(link)

    def tick(self, now: float, appoint: Callable[[Succession], Server]) -> None:
        """Call after everything else: it publishes whatever has changed."""
        self._presence.look(now)
        if self.succession and self.succession.complete(now):
            self.server = appoint(self.succession)
            self.succession = None
        self.publish(now)
        if now >= self._next_heartbeat or now < self._next_heartbeat - HEARTBEAT_SECONDS:
            self._next_heartbeat = now + HEARTBEAT_SECONDS
            self._next_reminder = now + _REMINDER_SECONDS
            for link in list(self.connections):
                self._heartbeat(link, now)
        elif self.succession and now >= self._next_reminder:
            self._next_reminder = now + _REMINDER_SECONDS
            for link, known in list(self.connections.items()):
                if known.device not in (self.device, *self.succession.reports):
                    self._heartbeat(link, now)

    def publish(self, now: float) -> None:
        if self.succession:
            return
        for link, connection in list(self.connections.items()):
            if connection.device not in (None, self.device, *self.room.devices):
                self.dismiss(link, CloseReason.EXPELLED)
        linked = {known.device for known in self.connections.values() if known.device}
        self._refuse(self.server.tick(now, self._presence.attendance(self.room, linked, now)))
        game = self.server.game
        if game and (self.cards is None or self.cards.deck is not game.state.deck):
            self.cards = Cards.of(game.state.deck)
        for link, connection in self.connections.items():
            if connection.device and connection.revision != self.server.revision:
                connection.sent = self.server.room_update(connection.device, now, connection.sent)
                self._send_update(link, connection, connection.sent)
        if (signals := self.server.signals) is not self._signals_sent:
            self._signals_sent = signals
            for link, connection in self.connections.items():
                if connection.device and any(
                    it.device != connection.device for it in signals.batch
                ):
                    self.send(link, signals)

    def links_of(self, device: DeviceId) -> list[LinkId]:
        return [link for link, known in self.connections.items() if known.device == device]

    def _send_update(self, link: LinkId, connection: Connection, room_update: RoomUpdate) -> None:
        if room_update.update and self.cards and connection.deck != self.cards.fingerprint:
            connection.deck = self.cards.fingerprint
            self.send(link, self.cards)
        self.send(link, replace(room_update, deck=connection.deck))

    def _heartbeat(self, link: LinkId, now: float) -> None:
        known = self.connections[link]
        if now - known.heard > _DEAD_LINK_SECONDS and known.device != self.device:
            self.disconnect(link)
            self.dismissed.append(link)
            return
        stamp, greeted = round(1000 * now), bool(known.device)
        heartbeat = Heartbeat(self.claim(now), stamp, greeted, known.revision)
        if self.succession:
            heartbeat = replace(heartbeat, gathering=True, decks=tuple(self.succession.decks))
        self.send(link, heartbeat)

    def _hear_knock(self, link: LinkId, knock: Knock) -> None:
        if why := admission.refusal(self.room, knock.device):
            self.dismiss(link, why)
        elif self.connections[link].admitted:
            self.send(link, Admitted(self.secret))  # the first was lost
        elif len(self.callers) < admission.MAX_KNOCKS:
            name = admission.fit_to_show(knock.name)
            self.callers[link] = admission.Caller(link, knock.device[:20], name, knock.watching)

    def _greet(self, link: LinkId, connection: Connection, hello: Hello, now: float) -> None:
        device = device_id(hello.token)
        links = list(self.connections)  # oldest first
        newer = (self.connections[other] for other in links[links.index(link) :])
        if any(c.device == device and now - c.heard < 2 * HEARTBEAT_SECONDS for c in newer):
            return  # a slow hello, on a link that the device has since given up for a newer one
        known = self.succession.knows(device) if self.succession else device in self.room.devices
        if not known and (self.succession or not connection.invited):
            return
        if not known and (why := admission.refusal(self.room, device)):
            self.dismiss(link, why)
            return
        for old in self.links_of(device):
            self.connections[old].device = None
            self.send(old, Farewell(CloseReason.REPLACED))
        if not known:
            self._let_in(device, hello, now)
        connection.device, connection.sent, connection.deck = device, None, hello.deck
        self._presence.hear(device, now)

    def _let_in(self, device: DeviceId, asking: admission.Caller | Hello, now: float) -> None:
        """A device that cannot have the seat it asked for watches, and the host may give it one."""
        if device not in self.room.devices:
            name = admission.fit_to_show(asking.name)
            self._refuse(self.server.request(device, Enter(name), now))
            if not asking.watching:
                self.server.request(device, AddPlayer(name, 0), now)

    def _refuse(self, refusals: Refusals) -> None:
        for device, fault in refusals:
            for link in self.links_of(device):
                self.send(link, Refusal(fault))

    def send(self, link: LinkId, message: FromHost) -> None:
        self.outbox.append((link, message))
