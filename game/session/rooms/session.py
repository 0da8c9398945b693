"""A room as the interface sees it, kept in storage so that a reload carries on."""

from dataclasses import dataclass
from math import inf

from game.model.cards import Deck
from game.model.faults import Fault
from game.model.phases import Verdict
from game.model.state import State
from game.session.game import Game
from game.session.local import LocalSession, SaveSlot
from game.session.messages import DeviceId, Update
from game.session.room import Choices, Room
from game.session.room_messages import Depart, RoomRequest, RoomUpdate
from game.session.rooms.connection import ConnectionMonitor
from game.session.rooms.dependencies import RoomDependencies
from game.session.rooms.guest_link import Credentials, GuestLink
from game.session.rooms.network import Progress
from game.session.rooms.peer import RoomPeer
from game.session.rooms.protocol import AnswerDoor, Caller, Cards, CloseReason, HandHosting
from game.session.rooms.records import Record, RoomStore, read_room_game
from game.session.rooms.services import Services
from game.session.signals import Talking, Typing

_TICK_SECONDS = 1.0
# A guest's copy only matters if the host vanishes too, so it can wait for a quiet moment.
_QUIET_SECONDS = 0.5
_LONGEST_UNSAVED_SECONDS = 10


@dataclass(frozen=True)
class RoomSlot:
    """Where a device keeps its record of a room."""

    rooms: RoomStore
    record_id: str


class RoomSession(RoomPeer):
    open_hands = False

    def __init__(
        self, deps: RoomDependencies, slot: RoomSlot, credentials: Credentials, now: float
    ) -> None:
        super().__init__(deps, GuestLink(credentials, now), slot.rooms.store)
        self.slot = slot
        self.monitor = ConnectionMonitor(self, now)
        self.ended: CloseReason | None = None
        self._seen: object = None
        self._saved_at = now
        self._save_at: float | None = None
        self._copy: Game | None = None
        slot.rooms.claim(slot.record_id)

    def open_room(self, choices: Choices, seed: str, now: float) -> None:
        mine = self.credentials
        founder = mine.device if mine.private_key else ""
        room = Room(mine.device, choices=choices, founder=founder, owner=mine.device)
        self.become_host(room, None, now, seed)

    def restore(self, record: Record, text: str, now: float) -> None:
        """Raises `Malformed` or `TooNew`."""
        game, client = read_room_game(text, record), self.client
        client.epoch, client.endorsements, update = record.epoch, record.endorsements, None
        if record.room and game:
            deck, mine = game.state.deck, record.room.members_on(self.credentials.device)
            hands = {member.seat: game.state.view(member.seat).hand for member in mine}
            client.cards = Cards.of(deck)
            update = Update(0, game.state.table, hands, 0, tuple(game.log))
        if record.room:
            client.accept(RoomUpdate(record.revision, None, record.room, update=update), now)
        if record.room and record.hosting:
            self.become_host(record.room, game, now)
        elif record.room and record.room.host != client.device:
            client.expect(record.room.host)

    @property
    def credentials(self) -> Credentials:
        return self.client.credentials

    @property
    def room(self) -> Room | None:
        return self.client.room

    @property
    def deck(self) -> Deck | None:
        return self.client.cards.deck if self.client.cards else None

    @property
    def services(self) -> Services:
        return self.deps.services

    @property
    def progress(self) -> Progress:
        return self.deps.network.progress()

    @property
    def keeps_the_game(self) -> bool:
        return self.host is not None

    @property
    def manages(self) -> bool:
        return self.room is not None and self.room.manages(self.client.device)

    @property
    def foldable(self) -> bool:
        """A successor has no game to fold until it has gathered the guests' reports."""
        return self.host is not None and self.host.succession is None

    @property
    def callers(self) -> tuple[Caller, ...]:
        return self.client.callers

    def send(self, request: RoomRequest, now: float) -> bool:
        if not (sent := self.ask(request, now)) and not isinstance(request, Typing | Talking):
            self.client.refusals.append(Fault.NOT_CONNECTED)
        self.tick(now)
        return sent

    def answer_door(self, caller: Caller, now: float, *, admit: bool, seated: bool = True) -> None:
        self.tell(AnswerDoor(caller.link, admit, seated), now)

    def hand_hosting(self, device: DeviceId, now: float) -> None:
        self.tell(HandHosting(device), now)

    def tick(self, now: float) -> float | None:
        """Returns when to tick again."""
        if not self.ended and not self._owned:
            self._end(CloseReason.REPLACED)
        if self.ended:
            return None
        self.exchange(now)
        self.monitor.tick(now)
        if (close_reason := self.client.close_reason) and close_reason.ends_the_stay:
            self._end(close_reason)
            return None
        self._save_if_due(now)
        host_due = self.host.due if self.host else inf
        others = self.pictures.due, self.thinner.due, self._save_at or inf
        return min(now + _TICK_SECONDS, host_due, *others)

    def leave(self, now: float) -> None:
        self.ask(Depart(), now)
        if self.host:
            self.host.publish(now)
        self.step_down(now)
        self._end(CloseReason.ABDICATED)

    def fold(self, slot: SaveSlot, now: float) -> LocalSession | None:
        """Close the room for everyone. Its game, if it has one, goes on here."""
        game = self.host.server.game if self.host else None
        self.step_down(now, CloseReason.FOLDED)
        self._end(CloseReason.FOLDED)  # first, since the save may need the space that this frees
        return LocalSession.adopt(game, slot, now) if game else None

    def save(self, now: float) -> None:
        host, client = self.host, self.client
        self._seen, self._saved_at, self._save_at = self._version(), now, None
        if self.ended or not self._owned or (host and host.succession):
            return
        record = Record(
            self.credentials,
            self.deps.services,
            self.slot.rooms.store.date(),
            hosting=host is not None,
            epoch=host.epoch if host else client.epoch,
            revision=client.revision,
            room=client.room,
            idle=not client.playing or isinstance(client.table.phase, Verdict),
            moves=client.table.moves if client.playing else 0,
            endorsements=client.endorsements,
        )
        game = host.server.game if host else self._guest_copy()
        self.slot.rooms.save(self.slot.record_id, record, game)

    @property
    def _owned(self) -> bool:
        return self.slot.rooms.owns(self.slot.record_id)

    def _version(self) -> object:
        client = self.client
        return self.credentials, self.host, client.epoch, client.revision, client.endorsements

    def _save_if_due(self, now: float) -> None:
        if (version := self._version()) != self._seen:
            urgent = self.host is not None or self._seen is None
            self._seen = version
            quiet = min(now + _QUIET_SECONDS, self._saved_at + _LONGEST_UNSAVED_SECONDS)
            self._save_at = now if urgent else quiet
        if self._save_at is not None and now >= self._save_at:
            self.save(now)

    def _guest_copy(self) -> Game | None:
        client, cards = self.client, self.client.cards
        if not client.playing or cards is None:
            return None
        state = State(cards.deck, client.table, client.latest.hands, seed="")
        if self._copy is None or self._copy.log is not client.log:
            self._copy = Game(state, client.log)
        self._copy.state = state
        return self._copy

    def _end(self, why: CloseReason) -> None:
        self.ended = why
        self.close()
        if why is not CloseReason.REPLACED:
            self.slot.rooms.delete(self.slot.record_id)
