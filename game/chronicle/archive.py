"""The chronicles on a device. None is ever dropped to make room for another."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.chronicle.record import (
    Chronicle,
    GameResult,
    read_chronicle,
    read_result,
    write_chronicle,
)
from game.session.codec import Malformed
from game.session.documents import Migration, TooNew, read_field
from game.session.storage.document_store import DocumentStore
from game.session.storage.local_document import LocalDocument
from game.session.storage.store import Store, WriteCallback

LEDGER_MIGRATIONS: tuple[Migration, ...] = ()
LEDGER = "chronicle-ledger"
_MOST_BREAKS = 1000
_MOST_DELETED = 100


@dataclass(frozen=True)
class Ledger:
    breaks: tuple[int, ...] = ()  # when somebody asked for a new tally
    deleted: tuple[str, ...] = ()  # so that reloading a verdict does not bring one back


def read_ledger(text: str) -> Ledger:
    return read_field(text, LEDGER_MIGRATIONS, "ledger", Ledger)


class Archive:
    def __init__(self, store: Store) -> None:
        self.documents = DocumentStore(store, "chronicle", "", read_result)
        self._ledger = LocalDocument(store.local, LEDGER, "ledger", Ledger(), LEDGER_MIGRATIONS)

    def outcomes(self) -> Iterator[GameResult]:
        """Latest first."""
        return (result for name, result in self.documents.readable() if name == result.id)

    def open(self, name: str) -> Chronicle | None:
        """Raises `NotLoaded`."""
        if (text := self.documents.read(name)) is not None:
            try:
                return read_chronicle(text)
            except (Malformed, TooNew) as error:
                self.documents.mark_unreadable(name, error)
        return None

    def keep(self, chronicle: Chronicle, report: WriteCallback | None = None) -> None:
        result, text = chronicle.outcome, write_chronicle(chronicle)
        self.documents.write(result.id, text, date=result.ended_at, report=report)

    def delete(self, *names: str) -> None:
        self.documents.delete(*names)
        self._ledger.keep(
            replace(self.ledger, deleted=(*names, *self.ledger.deleted)[:_MOST_DELETED])
        )

    def add_breaks(self, *times: int) -> None:
        breaks = sorted({*self.ledger.breaks, *times})[-_MOST_BREAKS:]
        self._ledger.keep(replace(self.ledger, breaks=tuple(breaks)))

    @property
    def ledger(self) -> Ledger:
        return self._ledger.value
