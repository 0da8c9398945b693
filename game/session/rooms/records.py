"""What a device stores about a room, so that a reload finds its seat, or its whole game, again."""

from dataclasses import dataclass, field, replace

from game.session.codec import Malformed, dumps
from game.session.documents import Migration, open_document, read_field, write_document
from game.session.game import Game
from game.session.room import Room
from game.session.rooms.guest_link import Credentials
from game.session.rooms.proofs import Endorsement
from game.session.rooms.services import Services
from game.session.storage.document_store import DocumentStore
from game.session.storage.ports import StorageFailure
from game.session.storage.saves import SaveWriter, check_game, decode_game
from game.session.storage.store import Store
from game.session.validation import check_table

MIGRATIONS: tuple[Migration, ...] = ()
# A guest's record holds nothing that the host does not, so only the latest few are kept.
_GUEST_RECORDS = 5
_REMATCH_MS = 12 * 60 * 60 * 1000  # how long a room is kept after its last verdict
_STALE = "stale:"


@dataclass(frozen=True)
class Record:
    credentials: Credentials = field(metadata={"stored_as": "ticket"})
    services: Services
    saved_at: int = 0
    hosting: bool = False
    epoch: int = 0
    revision: int = 0
    room: Room | None = None
    idle: bool = False  # no game is in play
    moves: int = 0
    endorsements: tuple[Endorsement, ...] = ()

    @property
    def finished(self) -> bool:
        return self.idle and bool(self.room and self.room.games)


def read_record(text: str) -> Record:
    record = read_field(text, MIGRATIONS, "record", Record)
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


class RoomStore(DocumentStore[Record]):
    def __init__(self, store: Store, tab: str) -> None:
        super().__init__(store, "room", tab, read_record)
        self._writer: SaveWriter | None = None

    def save(self, record_id: str, record: Record, game: Game | None) -> None:
        if game is None or self._writer is None or self._writer.game is not game:
            self._writer = SaveWriter(game) if game else None
        others_play = record.hosting and record.room and {*record.room.seated} - {record.room.host}

        def report(failure: StorageFailure | None) -> None:
            if failure:
                self.store.on_failure(self.key(record_id), failure)
            if failure and others_play:
                self.store.local.write(_STALE + record_id, "")
            else:
                self.store.local.remove(_STALE + record_id)

        game_text = self._writer.write(None) if self._writer else "null"
        self.write(record_id, _text(record, game_text), report=report)

    def read(self, name: str) -> str | None:
        """A host that could not save comes back as a guest, or it would turn the game back."""
        record = self.summary(name)
        if isinstance(record, Record) and self.store.local.read(_STALE + name) is not None:
            return _text(replace(record, hosting=False, revision=0), "null")
        return super().read(name)

    def delete(self, *names: str) -> None:
        super().delete(*names)
        for name in names:
            self.store.local.remove(_STALE + name)

    def prune(self) -> None:
        """A room in which this device hosts an unfinished game stays until it is closed."""
        records, too_old = list(self.readable()), self.store.date() - _REMATCH_MS
        minor = [name for name, record in records if record.idle or not record.hosting]
        over = [name for name, record in records if record.finished and record.saved_at < too_old]
        self.delete(*over, *minor[_GUEST_RECORDS:])


def _text(record: Record, game: str) -> str:
    return write_document(MIGRATIONS, record=dumps(record, Record), game=game)
