"""The chronicles on a device. None is ever dropped to make room for another."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from game.chronicle.record import (
    Chronicle,
    GameResult,
    read_chronicle,
    read_result,
    write_chronicle,
)
from game.session.codec import Malformed, dumps
from game.session.documents import Migration, TooNew, read_field, write_document
from game.session.storage.document_store import DocumentStore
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
        self._storage = store.local
        self._unsaved_ledger: Ledger | None = None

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
        self._amend(replace(self.ledger, deleted=(*names, *self.ledger.deleted)[:_MOST_DELETED]))

    def add_breaks(self, *times: int) -> None:
        breaks = sorted({*self.ledger.breaks, *times})[-_MOST_BREAKS:]
        self._amend(replace(self.ledger, breaks=tuple(breaks)))

    @property
    def ledger(self) -> Ledger:
        return self._unsaved_ledger or self._stored_ledger() or Ledger()

    def _stored_ledger(self) -> Ledger | None:
        """None if there is one that cannot be read, which is then left alone."""
        if (text := self._storage.read(LEDGER)) is None:
            return Ledger()
        with suppress(Malformed, TooNew):
            return read_ledger(text)
        return None

    def _amend(self, ledger: Ledger) -> None:
        text = write_document(LEDGER_MIGRATIONS, ledger=dumps(ledger, Ledger))
        failed = self._stored_ledger() is None or self._storage.write(LEDGER, text)
        self._unsaved_ledger = ledger if failed else None
