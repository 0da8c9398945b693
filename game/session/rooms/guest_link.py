"""A client at the end of a link: whom it follows, and what it believes. It does no I/O."""

import json
from dataclasses import dataclass, replace

from game.model.events import Event
from game.session.client import Client
from game.session.codec import Malformed, encode
from game.session.messages import DeviceId, Refusal, Update
from game.session.room import NO_ROOM, GuestCard
from game.session.room_messages import RoomUpdate
from game.session.rooms import protocol
from game.session.rooms.keys import browser_mark, device_id, is_secret
from game.session.rooms.network import LinkId
from game.session.rooms.proofs import MAX_ENDORSEMENTS, Endorsement
from game.session.signals import Signals
from game.session.validation import check_update

# Only after this much silence from its host will a guest listen to another.
LOYALTY_SECONDS = 5
# Far more than any host's epoch can rise while a guest is away, and far from the last number.
MAX_EPOCH_JUMP = 10**9
# A report must fit the limit on a guest's message, however much has been typed.
_REPORTED_BYTES = 40_000
_EVENT_BYTES = 130
_MOST_SIGNALS = 64  # waiting for the screen


@dataclass(frozen=True)
class Credentials:
    """A device's way into one room. With a typed code, the secret comes once it is admitted."""

    token: str
    name: str
    secret: str = ""
    code: str = ""
    watching: bool = False  # it has a name, but wants no seat
    private_key: str = ""  # whose public key is the token
    identity: str = ""  # its browser's
    pin: DeviceId = ""  # the host that the invite names
    ticket: str = ""  # the invite's

    @property
    def device(self) -> DeviceId:
        return device_id(self.token)


class GuestLink(Client):
    def __init__(self, credentials: Credentials, now: float) -> None:
        super().__init__(credentials.device)
        self.credentials = credentials
        self.epoch = 0
        self.cards: protocol.Cards | None = None
        self.link: LinkId | None = None
        self.heard = now
        self.current = False  # whether what it knows came over `link`
        self.gathering = False
        self.close_reason: protocol.CloseReason | None = None
        self.knocking = False
        self.callers: tuple[protocol.Caller, ...] = ()
        self.endorsements: tuple[Endorsement, ...] = ()
        self.voice_notes: list[protocol.VoiceNote] = []
        self.tunnel = False  # whether its last link to a host was one
        self._host = credentials.pin
        self._mark = ""
        self._host_epoch = 0  # becomes `epoch` once that host has told us something

    def silence(self, now: float) -> float:
        """For how long its host has been silent, less what is usual in a tunnel."""
        return now - self.heard - protocol.TUNNEL_SLACK_SECONDS * self.tunnel

    def expect(self, host: DeviceId) -> None:
        self._host = host

    def loyal(self, now: float) -> bool:
        """It outlasts the link, since a host that reloads is back in a moment."""
        recent = self.silence(now) < LOYALTY_SECONDS
        return bool(self._host) and self.close_reason is None and recent

    def lose(self, link: LinkId | None) -> None:
        if link == self.link:
            self.link, self.current, self.gathering, self.callers = None, False, False, ()

    def follow_nobody(self) -> None:
        self.lose(self.link)
        self._host = ""

    def receive(
        self, link: LinkId, message: protocol.Message, now: float, *, tunnel: bool = False
    ) -> list[protocol.FromGuest]:
        """Returns the answers, for the same link."""
        if isinstance(message, protocol.Heartbeat):
            return self._hear_heartbeat(link, message, now, tunnel=tunnel)
        if link != self.link:
            return []
        self.heard = now
        match message:
            case protocol.Cards():
                if self.cards is None or message.deck != self.cards.deck:
                    self.forget_game()  # it could not be saved or reported with these
                self.cards = message
            case RoomUpdate() if self.credentials.secret:
                return self._hear_update(message, now)
            case protocol.Admitted(secret) if is_secret(secret) and not self.credentials.secret:
                self.credentials = replace(self.credentials, secret=secret)
                return [self._hello()]
            case protocol.Farewell(why):
                self.close_reason = why
                self.lose(link)
            case _:
                self._note(message)
        return []

    def _note(self, message: protocol.Message) -> None:
        match message:
            case Signals(batch) if self.current:
                others = (relayed for relayed in batch if relayed.device != self.device)
                self.signals = [*self.signals, *others][-_MOST_SIGNALS:]
            case Refusal(fault):
                self.refusals.append(fault)
            case protocol.Endorsed(endorsements):
                self.endorsements = endorsements[-MAX_ENDORSEMENTS:]
            case protocol.VoiceNote():
                self.voice_notes = [*self.voice_notes, message][-_MOST_SIGNALS:]

    def report(self, *, whole_log: bool = False) -> protocol.Report | None:
        if self.room is None:
            return None
        if not self.playing:
            return protocol.Report(self.epoch, self.revision, self.room)
        log = self.log
        cards = json.dumps(encode(self.room.guest_cards, tuple[GuestCard, ...]), ensure_ascii=False)
        start = 0 if whole_log else _reportable_from(log, _REPORTED_BYTES - len(cards))
        update = replace(self.latest, log_start=start, events=tuple(log[start:]))
        return protocol.Report(self.epoch, self.revision, self.room, self._deck, update)

    @property
    def _deck(self) -> str:
        return self.cards.fingerprint if self.cards else ""

    def _hello(self) -> protocol.Hello:
        mine = self.credentials
        mark = self._mark
        return protocol.Hello(mine.token, mine.name, self._deck, mine.watching, mark, mine.ticket)

    def _hear_heartbeat(
        self, link: LinkId, heartbeat: protocol.Heartbeat, now: float, *, tunnel: bool
    ) -> list[protocol.FromGuest]:
        epoch = heartbeat.claim.epoch
        wanted = self.link is None or (self.tunnel and not tunnel)
        returning = wanted and heartbeat.claim.device == self._host
        rival = link != self.link and self.loyal(now) and not returning
        if rival or 0 < self.epoch < epoch - MAX_EPOCH_JUMP:
            return [protocol.HeartbeatReply(0)]  # keeps the link open, in case it is needed later
        if epoch < self.epoch:
            return [protocol.Outdated(self.epoch)]
        if link != self.link:
            self.link, self.current, self.close_reason, self.tunnel = link, False, None, tunnel
        self.heard, self.gathering, self._host_epoch = now, heartbeat.gathering, epoch
        self._host = heartbeat.claim.device
        self.knocking, self.callers = heartbeat.knocking, heartbeat.callers[: protocol.MAX_KNOCKS]
        mine = self.credentials
        if not heartbeat.greeted:
            self._mark = browser_mark(mine.identity, heartbeat.founder)
        if not mine.secret:
            return [protocol.Knock(mine.device, mine.name, mine.watching, self._mark)]
        if self.current:
            self.epoch = epoch
        self.current &= heartbeat.greeted and heartbeat.revision == self.revision
        reply = protocol.HeartbeatReply(heartbeat.stamp, not self.current, self._deck)
        report = self.report() if heartbeat.gathering else None
        if report and report.deck not in heartbeat.decks:
            report = replace(report, update=None)
        return [reply if heartbeat.greeted else self._hello(), *([report] if report else [])]

    def _hear_update(self, room_update: RoomUpdate, now: float) -> list[protocol.FromGuest]:
        update, follows = room_update.update, room_update.follows
        continues = follows is None or (self.current and follows == self.revision)
        if not continues or (update and not (self.cards and room_update.deck == self._deck)):
            self.current = False
            return [protocol.HeartbeatReply(0, behind=True, deck=self._deck)]
        if follows is not None and room_update.room == NO_ROOM and self.room:
            room_update = replace(room_update, room=self.room)
        if not room_update.room.within_limits() or (update and not self._is_valid(update)):
            return []
        self.epoch, self.current, self.gathering = self._host_epoch, True, False
        self.accept(room_update, now)
        return []

    def _is_valid(self, update: Update) -> bool:
        try:
            check_update(update)
        except Malformed:
            return False
        return update.log_start <= len(self.log)


def _reportable_from(log: list[Event], room: int) -> int:
    for start in range(len(log), 0, -1):
        text = getattr(log[start - 1], "text", "")
        room -= _EVENT_BYTES + len(str(text).encode())
        if room < 0:
            return start
    return 0
