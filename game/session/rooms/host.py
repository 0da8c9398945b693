"""The host's end of a room's links. It does no I/O: what it says collects in an outbox."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.session.messages import DeviceId, Refusal
from game.session.room import NO_ROOM, Room
from game.session.room_messages import Enter, Grant, Power, RoomUpdate
from game.session.rooms import proofs
from game.session.rooms.dependencies import RoomDependencies
from game.session.rooms.door import Door, refusal
from game.session.rooms.guest_link import GuestLink
from game.session.rooms.keys import device_id
from game.session.rooms.network import LinkId
from game.session.rooms.presence import Presence
from game.session.rooms.protocol import (
    HEARTBEAT_SECONDS,
    MAX_VOICE_NOTE,
    TUNNEL_HEARTBEATS,
    TUNNEL_SLACK_SECONDS,
    Admitted,
    AnswerDoor,
    Ask,
    Bequest,
    BoxCards,
    Caller,
    Cards,
    Claim,
    CloseReason,
    Endorsed,
    Farewell,
    FromHost,
    GuestRequest,
    HandHosting,
    Heartbeat,
    HeartbeatReply,
    Hello,
    Knock,
    Message,
    Outdated,
    Report,
    VoiceNote,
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
    tunnel: bool = False
    device: DeviceId | None = None  # known once it has said hello
    admitted: bool = False  # it knocked, and was let in
    deck: str = ""
    sent: RoomUpdate | None = None  # the last one; None when it needs everything
    resent: float = float("-inf")
    knocking: bool = False
    callers: tuple[Caller, ...] = ()  # as it was last told
    endorsed: bool = False
    box_offered: str = ""  # the last deck that it was told to take from its own boxes

    @property
    def slack(self) -> float:
        return TUNNEL_SLACK_SECONDS * self.tunnel

    @property
    def revision(self) -> int:
        return self.sent.revision if self.sent else 0


class RoomHost:
    def __init__(self, own: GuestLink, server: Server, deps: RoomDependencies, now: float) -> None:
        self.device, self.secret, self.epoch = own.device, own.credentials.secret, max(1, own.epoch)
        self.server = server
        self.cards = own.cards
        self.connections: dict[LinkId, Connection] = {}
        self.outbox: list[tuple[LinkId, FromHost]] = []
        self.succession: Succession | None = None
        self.heir: DeviceId | None = None  # it has been handed the room, so this host must go
        self._own, self._signer = own, deps.signer
        self._door = Door(deps.word_filter)
        self._heartbeats = 0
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

    def connect(self, link: LinkId, now: float, *, invited: bool, tunnel: bool = False) -> None:
        self.connections[link] = Connection(invited, now, tunnel)
        self._heartbeat(link, now)

    def has_greeted(self, link: LinkId) -> bool:
        return link in self.connections and bool(self.connections[link].device)

    def disconnect(self, link: LinkId) -> None:
        self.connections.pop(link, None)
        self._door.callers.pop(link, None)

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
                self._presence.hear_reply(device, stamp / 1000, now, connection.slack)
                if behind and now - connection.resent >= _RESEND_SECONDS:
                    connection.deck, connection.sent, connection.resent = deck, None, now
            case Report() as report, str(device) if self.succession:
                self.succession.reports[device] = report
            case _, str(device) if isinstance(message, GuestRequest) and not self._busy:
                self._serve(device, message, now)

    @property
    def _busy(self) -> bool:
        return self.succession is not None or self.heir is not None

    def _serve(self, device: DeviceId, request: GuestRequest, now: float) -> None:
        room = self.room
        match request:
            case Ask(asked):
                self._refuse(self.server.request(device, asked, now))
            case AnswerDoor() if room.manages(device):
                self._answer_door(request, now)
            case HandHosting(heir) if heir != self.device:
                if room.manages(device) or (device == self.device and heir == room.owner):
                    self._hand_over(device, heir, now)
            case VoiceNote(to, line, sdp) if room.voice_of(device) and room.voice_of(to):
                for link in self.links_of(to) if len(line + sdp) <= MAX_VOICE_NOTE else ():
                    self.send(link, VoiceNote(device, line, sdp))

    def _answer_door(self, answer: AnswerDoor, now: float) -> None:
        if (caller := self._door.callers.pop(link := answer.link, None)) is None:
            return
        if why := refusal(self.room, caller) if answer.admit else CloseReason.DECLINED:
            self.dismiss(link, why)
            return
        connection = self.connections[link]
        self._let_in(replace(caller, watching=caller.watching or not answer.seated), now)
        connection.admitted, connection.knocking = True, False
        self._presence.hear(caller.device, now + connection.slack)
        if connection.invited:
            self._heartbeat(link, now)
        else:
            self.send(link, Admitted(self.secret))

    def _hand_over(self, asker: DeviceId, heir: DeviceId, now: float) -> None:
        """Every hand goes with it, so nothing has to be gathered or dealt afresh."""
        if not self.links_of(heir) or heir in self.room.away:
            return
        if heir not in self.room.heirs:
            self.server.request(asker, Grant(heir, Power.DEPUTY), now)
        if not (self.room.remote or heir == self.room.owner):
            self.server.request(asker, Grant(heir, Power.CONTROLS), now)
        self.publish(now)
        self.heir, game = heir, self.server.game
        self.send(self.links_of(heir)[-1], Bequest(game.state.hands if game else {}))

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
            self._heartbeats += 1
            slow_too = self.succession or self._heartbeats % TUNNEL_HEARTBEATS == 0
            for link, known in list(self.connections.items()):
                if slow_too or not known.tunnel:
                    self._heartbeat(link, now)
        elif self.succession and now >= self._next_reminder:
            self._next_reminder = now + _REMINDER_SECONDS
            for link, known in list(self.connections.items()):
                if not (known.tunnel or known.device in (self.device, *self.succession.reports)):
                    self._heartbeat(link, now)

    def publish(self, now: float) -> None:
        if self._busy:
            return
        for link, connection in list(self.connections.items()):
            if connection.device not in (None, self.device, *self.room.devices):
                self.dismiss(link, CloseReason.EXPELLED)
        linked = {known.device for known in self.connections.values() if known.device}
        self._refuse(self.server.tick(now, self._presence.attendance(self.room, linked, now)))
        game = self.server.game
        if game and (self.cards is None or self.cards.deck is not game.state.deck):
            self.cards = Cards.of(game.state.deck)
        for link, connection in list(self.connections.items()):
            if connection.device and connection.revision != self.server.revision:
                self._send_update(link, connection, connection.device, now)
                self._endorse(link, connection, connection.device)
            if connection.callers != self._callers_for(connection):
                self._heartbeat(link, now)
        self._send_signals()

    def _send_signals(self) -> None:
        if (signals := self.server.signals) is not self._signals_sent:
            self._signals_sent = signals
            for link, connection in self.connections.items():
                if connection.device and any(
                    it.device != connection.device for it in signals.batch
                ):
                    self.send(link, signals)

    def links_of(self, device: DeviceId) -> list[LinkId]:
        return [link for link, known in self.connections.items() if known.device == device]

    def _send_update(
        self, link: LinkId, connection: Connection, device: DeviceId, now: float
    ) -> None:
        before, choices = connection.sent, self.room.choices
        update = connection.sent = self.server.room_update(device, now, before)
        if update.update and self.cards and connection.deck != self.cards.fingerprint:
            deck = connection.deck = self.cards.fingerprint
            plain = not (choices.deck.id or self.room.guest_cards)
            boxed = connection.tunnel and plain and connection.box_offered != deck
            self.send(link, BoxCards(deck, choices.box) if boxed else self.cards)
            connection.box_offered = deck
        if before and update.follows is not None and before.room == update.room:
            update = replace(update, room=NO_ROOM)
        self.send(link, replace(update, deck=connection.deck))

    def _endorse(self, link: LinkId, connection: Connection, device: DeviceId) -> None:
        mine, revision = self._own.credentials, self.server.revision
        was, connection.endorsed = connection.endorsed, device in self.room.heirs
        if connection.endorsed and not was and mine.private_key and device != self.device:
            signature = self._signer.sign(mine.private_key, proofs.as_heir(device, revision))
            word = proofs.Endorsement(mine.token, device, revision, signature)
            self.send(link, Endorsed(proofs.extended(self._own.endorsements, word)))

    def _callers_for(self, connection: Connection) -> tuple[Caller, ...]:
        callers = tuple(self._door.callers.values())
        return callers if callers and self.room.manages(connection.device or "") else ()

    def _heartbeat(self, link: LinkId, now: float) -> None:
        known = self.connections[link]
        if now - known.heard > _DEAD_LINK_SECONDS and known.device != self.device:
            self.disconnect(link)
            self.dismissed.append(link)
            return
        stamp, greeted = round(1000 * now), bool(known.device)
        known.callers = self._callers_for(known)
        heartbeat = Heartbeat(
            self.claim(now), stamp, greeted, known.revision, callers=known.callers
        )
        if not greeted:
            heartbeat = replace(heartbeat, founder=self.room.founder, knocking=known.knocking)
        if self.succession:
            heartbeat = replace(heartbeat, gathering=True, decks=tuple(self.succession.decks))
        self.send(link, heartbeat)

    def _hear_knock(self, link: LinkId, knock: Knock) -> None:
        caller = self._door.caller(self.room, link, knock.device, knock)
        if self.connections[link].invited:
            return  # it could pass a new link's ticket by, and be admitted with no proof
        if why := refusal(self.room, caller):
            self.dismiss(link, why)
        elif self.connections[link].admitted:
            self.send(link, Admitted(self.secret))  # the first was lost
        else:
            self._door.knock(caller)

    def _greet(self, link: LinkId, connection: Connection, hello: Hello, now: float) -> None:
        device = device_id(hello.token)
        links = list(self.connections)  # oldest first
        newer = (self.connections[other] for other in links[links.index(link) :])
        if any(c.device == device and now - c.heard < 2 * HEARTBEAT_SECONDS for c in newer):
            return  # a slow hello, on a link that the device has since given up for a newer one
        known = self.succession.knows(device) if self.succession else device in self.room.devices
        if not known and (self.succession or not connection.invited):
            return
        if not known and not self._admits(link, device, hello, now):
            return
        for old in self.links_of(device):
            self.connections[old].device = None
            self.send(old, Farewell(CloseReason.REPLACED))
        connection.device, connection.sent, connection.deck = device, None, hello.deck
        self._presence.hear(device, now + connection.slack)

    def _admits(self, link: LinkId, device: DeviceId, hello: Hello, now: float) -> bool:
        """For a newcomer with an invite."""
        room, connection = self.room, self.connections[link]
        caller = self._door.caller(room, link, device, hello)
        outdated = CloseReason.OLD_LINK if hello.ticket != room.ticket else None
        if why := refusal(room, caller) or outdated:
            self.dismiss(link, why)
        elif room.choices.strangers and device != self.device:
            self._door.knock(caller)
            if not connection.knocking:
                connection.knocking = True
                self._heartbeat(link, now)
        else:
            self._door.callers.pop(link, None)
            self._let_in(caller, now)
        return device in self.room.devices

    def _let_in(self, caller: Caller, now: float) -> None:
        if caller.device not in self.room.devices:
            entry = Enter(caller.name, caller.mark, seated=not caller.watching)
            self._refuse(self.server.request(caller.device, entry, now))

    def _refuse(self, refusals: Refusals) -> None:
        for device, fault in refusals:
            for link in self.links_of(device):
                self.send(link, Refusal(fault))

    def send(self, link: LinkId, message: FromHost) -> None:
        self.outbox.append((link, message))
