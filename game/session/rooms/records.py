"""What a device stores about a room, so that a reload finds its seat, or its whole game, again."""

from dataclasses import dataclass

from game.session.codec import Malformed, decode, dumps
from game.session.documents import Migration, current_format, open_document
from game.session.drawer import Drawer
from game.session.game import Game
from game.session.room import Room
from game.session.rooms.following import Ticket
from game.session.rooms.services import Services
from game.session.saves import SaveWriter, check_game, decode_game
from game.session.soundness import check_table
from game.session.storage import Storage, Trouble

MIGRATIONS: tuple[Migration, ...] = ()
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
    idle: bool = False  # no game is in play


def read_record(text: str) -> Record:
    record: Record = decode(open_document(text, MIGRATIONS).get("record"), Record)
    record.services.check()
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


class RoomShelf(Drawer[Record]):
    def __init__(self, storage: Storage, tab: str) -> None:
        super().__init__(storage, "room", tab, read_record)
        self._writer: SaveWriter | None = None

    def records(self) -> list[tuple[str, Record]]:
        """Latest first."""
        return sorted(self.readable(), key=lambda entry: -entry[1].saved_at)

    def file(self, record_id: str, record: Record, game: Game | None) -> Trouble | None:
        if game is None or self._writer is None or self._writer.game is not game:
            self._writer = SaveWriter(game) if game else None
        text = (
            f'{{"format":{current_format(MIGRATIONS)},"record":{dumps(record, Record)},'
            f'"game":{self._writer.write(None) if self._writer else "null"}}}'
        )
        return self.write(record_id, text)

    def prune(self) -> None:
        """A room in which this device hosts an unfinished game stays until it is closed."""
        minor = [k for k, r in self.records() if r.idle or not r.hosting]
        for record_id in minor[_GUEST_RECORDS:]:
            self.delete(record_id)
