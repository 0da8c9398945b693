"""What a device stores about a room, so that a reload finds its seat, or its whole game, again."""

from dataclasses import dataclass

from game.session.codec import Malformed, decode, dumps
from game.session.documents import Migration, TooNew, current_format, open_document
from game.session.game import Game
from game.session.rooms.following import Ticket
from game.session.rooms.room import Room
from game.session.rooms.services import BadService, Services
from game.session.saves import SaveWriter, check_game, decode_game
from game.session.shelf import Unreadable
from game.session.soundness import check_table
from game.session.storage import Storage, Trouble

MIGRATIONS: tuple[Migration, ...] = ()
_ROOM = "room:"
# A guest's record holds nothing that the host does not, so only the latest few are kept.
_GUEST_RECORDS = 5


@dataclass(frozen=True)
class Record:
    ticket: Ticket
    services: Services
    saved_at: int = 0
    hosting: bool = False
    epoch: int = 0
    revision: int = 0
    room: Room | None = None


def read_record(text: str) -> Record:
    record: Record = decode(open_document(text, MIGRATIONS).get("record"), Record)
    try:
        Services.parse(record.services.relay, record.services.ice)
    except BadService as error:
        raise Malformed("services") from error
    if not (record.room.within_limits() if record.room else not record.hosting):
        raise Malformed("room")
    return record


def read_room_game(text: str, record: Record) -> Game | None:
    """A host's whole game. A guest's has only that device's hands, and no seed."""
    document = open_document(text, MIGRATIONS).get("game")
    if document is None:
        return None
    game = decode_game(document)
    if record.hosting:
        check_game(game)
    check_table(game.state.table)
    return game


class RoomShelf:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._writer: SaveWriter | None = None

    def read(self, record_id: str) -> str | None:
        return self._storage.read(_ROOM + record_id)

    def contents(self) -> dict[str, Record | Unreadable]:
        ids = (key[len(_ROOM) :] for key in self._storage.list_keys() if key.startswith(_ROOM))
        return {record_id: self._describe(record_id) for record_id in sorted(ids)}

    def records(self) -> list[tuple[str, Record]]:
        """Latest first."""
        readable = [(k, v) for k, v in self.contents().items() if isinstance(v, Record)]
        return sorted(readable, key=lambda entry: -entry[1].saved_at)

    def write(self, record_id: str, record: Record, game: Game | None) -> Trouble | None:
        if game is None or self._writer is None or self._writer.game is not game:
            self._writer = SaveWriter(game) if game else None
        text = (
            f'{{"format":{current_format(MIGRATIONS)},"record":{dumps(record, Record)},'
            f'"game":{self._writer.write(None) if self._writer else "null"}}}'
        )
        return self._storage.write(_ROOM + record_id, text)

    def delete(self, record_id: str) -> None:
        self._storage.remove(_ROOM + record_id)

    def prune(self) -> None:
        """Rooms that this device hosts stay until they are closed, unless no game was started."""
        minor = [k for k, r in self.records() if not (r.hosting and r.room and r.room.games)]
        for record_id in minor[_GUEST_RECORDS:]:
            self.delete(record_id)

    def _describe(self, record_id: str) -> Record | Unreadable:
        try:
            return read_record(self.read(record_id) or "")
        except (Malformed, TooNew) as error:
            return Unreadable.because(error)
