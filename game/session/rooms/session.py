"""A room as the interface sees it, kept in storage so that a reload carries on."""

from dataclasses import dataclass

from game.model.faults import Fault
from game.model.phases import Verdict
from game.model.state import State
from game.session.game import Game
from game.session.local import LocalSitting, Slot
from game.session.messages import Update
from game.session.room import Choices, Room
from game.session.room_messages import Bulletin, Depart, RoomRequest
from game.session.rooms.admission import Caller
from game.session.rooms.connection import Watch
from game.session.rooms.dependencies import Kit
from game.session.rooms.guest_link import Follower, Ticket
from game.session.rooms.network import Progress
from game.session.rooms.peer import Node
from game.session.rooms.protocol import Cards, Parting
from game.session.rooms.records import Record, RoomShelf, read_room_game
from game.session.rooms.services import Services

_TICK_SECONDS = 1.0
# A guest's copy only matters if the host vanishes too, so it can wait for a quiet moment.
_QUIET_SECONDS = 0.5
_LONGEST_UNSAVED_SECONDS = 10


@dataclass(frozen=True)
class Berth:
    """Where a device keeps its record of a room."""

    rooms: RoomShelf
    record_id: str


class RoomSitting(Node):
    open_hands = False

    def __init__(self, kit: Kit, berth: Berth, ticket: Ticket, now: float) -> None:
        super().__init__(kit, Follower(ticket, now), berth.rooms.store)
        self.guest = self.follower
        self.berth = berth
        self.watch = Watch(self, now)
        self.ended: Parting | None = None
        self._seen: object = None
        self._saved_at = now
        self._save_at: float | None = None
        self._copy: Game | None = None
        berth.rooms.claim(berth.record_id)

    def open_room(self, choices: Choices, seed: str, now: float) -> None:
        self.reign(Room(self.ticket.device, choices=choices), None, now, seed)

    def restore(self, record: Record, text: str, now: float) -> None:
        """Raises `Malformed` or `TooNew`."""
        game, follower = read_room_game(text, record), self.follower
        follower.epoch, update = record.epoch, None
        if record.room and game:
            deck, mine = game.state.deck, record.room.members_on(self.ticket.device)
            hands = {member.seat: game.state.view(member.seat).hand for member in mine}
            follower.cards = Cards.of(deck)
            update = Update(0, game.state.table, hands, 0, tuple(game.log))
        if record.room:
            follower.accept(Bulletin(record.revision, None, record.room, update=update), now)
        if record.room and record.hosting:
            self.reign(record.room, game, now)

    @property
    def ticket(self) -> Ticket:
        return self.follower.ticket

    @property
    def room(self) -> Room | None:
        return self.follower.room

    @property
    def services(self) -> Services:
        return self.kit.services

    @property
    def progress(self) -> Progress:
        return self.kit.network.progress()

    @property
    def manages(self) -> bool:
        return self.host is not None

    @property
    def foldable(self) -> bool:
        """A successor has no game to fold until it has gathered the guests' reports."""
        return self.host is not None and self.host.succession is None

    @property
    def callers(self) -> list[Caller]:
        return list(self.host.callers.values()) if self.host else []

    def send(self, request: RoomRequest, now: float) -> bool:
        sent = self.ask(request, now)
        if not sent:
            self.guest.refusals.append(Fault.NOT_CONNECTED)
        self.tick(now)
        return sent

    def answer_door(self, caller: Caller, now: float, *, admit: bool) -> None:
        if self.host:
            self.host.answer_door(caller.link, now, admit=admit)

    def tick(self, now: float) -> float | None:
        """Returns when to tick again."""
        if not self.ended and not self._owned:
            self._end(Parting.REPLACED)
        if self.ended:
            return None
        self.exchange(now)
        self.watch.tick(now)
        if (parting := self.follower.parting) and parting is not Parting.ABDICATED:
            self._end(parting)
            return None
        self._save_if_due(now)
        host = self.host
        return min(
            now + _TICK_SECONDS,
            self.pictures.due,
            self._save_at or float("inf"),
            host.due if host else float("inf"),
        )

    def leave(self, now: float) -> None:
        self.ask(Depart(), now)
        if self.host:
            self.host.publish(now)
        self.step_down(now)
        self._end(Parting.ABDICATED)

    def fold(self, slot: Slot, now: float) -> LocalSitting | None:
        """Close the room for everyone. Its game, if it has one, goes on here."""
        game = self.host.server.game if self.host else None
        self.step_down(now, Parting.FOLDED)
        self._end(Parting.FOLDED)  # first, since the save may need the space that this frees
        return LocalSitting.adopt(game, slot, now) if game else None

    def save(self, now: float) -> None:
        host, follower = self.host, self.follower
        self._seen, self._saved_at, self._save_at = self._version(), now, None
        if self.ended or not self._owned or (host and host.succession):
            return
        record = Record(
            self.ticket,
            self.kit.services,
            self.berth.rooms.store.date(),
            hosting=host is not None,
            epoch=host.epoch if host else follower.epoch,
            revision=follower.revision,
            room=follower.room,
            idle=not follower.playing or isinstance(follower.table.phase, Verdict),
            moves=follower.table.moves if follower.playing else 0,
        )
        game = host.server.game if host else self._guest_copy()
        self.berth.rooms.file(self.berth.record_id, record, game)

    @property
    def _owned(self) -> bool:
        return self.berth.rooms.owns(self.berth.record_id)

    def _version(self) -> object:
        follower = self.follower
        return self.ticket, self.manages, follower.epoch, follower.revision

    def _save_if_due(self, now: float) -> None:
        if (version := self._version()) != self._seen:
            urgent = self.manages or self._seen is None
            self._seen = version
            quiet = min(now + _QUIET_SECONDS, self._saved_at + _LONGEST_UNSAVED_SECONDS)
            self._save_at = now if urgent else quiet
        if self._save_at is not None and now >= self._save_at:
            self.save(now)

    def _guest_copy(self) -> Game | None:
        guest, cards = self.follower, self.follower.cards
        if not guest.playing or cards is None:
            return None
        state = State(cards.deck, guest.table, guest.latest.hands, seed="")
        if self._copy is None or self._copy.log is not guest.log:
            self._copy = Game(state, guest.log)
        self._copy.state = state
        return self._copy

    def _end(self, why: Parting) -> None:
        self.ended = why
        self.close()
        if why is not Parting.REPLACED:
            self.berth.rooms.delete(self.berth.record_id)
