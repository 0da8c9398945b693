"""The chronicles on a device. None is ever dropped to make room for another."""

from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from weakref import WeakKeyDictionary

from game.session.codec import Malformed, decode, dumps
from game.session.documents import Migration, TooNew, current_format, open_document
from game.session.drawer import Drawer, Unreadable
from game.session.storage import Storage
from game.ui.chronicle.record import (
    Chronicle,
    Outcome,
    read_chronicle,
    read_outcome,
    write_chronicle,
)
from game.ui.shell import Shell

MAX_CHRONICLES = 100
MAX_CHARACTERS = 1_000_000  # a fifth of what most browsers allow a site
SPARE_CHARACTERS = 250_000  # must still be free afterwards, for saved games
LEDGER_MIGRATIONS: tuple[Migration, ...] = ()
_LEDGER, _SPARE = "chronicle-ledger", "chronicle-spare"


class Setback(StrEnum):
    BLOCKED = "blocked"
    FULL = "full"
    LIMIT = "limit"


@dataclass(frozen=True)
class Ledger:
    breaks: tuple[int, ...] = ()  # when somebody asked for a new tally
    deleted: tuple[str, ...] = ()  # so that reloading a verdict does not bring one back


class Archive:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._outcome_of = lru_cache(2 * MAX_CHRONICLES)(read_outcome)
        self._damage: dict[str, Malformed] = {}  # by text; it shows only when one is opened
        self._drawer = Drawer(storage, "chronicle", "", self._summarise)
        # What could not be stored lasts as long as the tab, and can still be read and exported.
        self.unsaved: dict[str, tuple[Chronicle, Setback]] = {}
        self._unsaved_ledger: Ledger | None = None

    def outcomes(self) -> list[Outcome]:
        """Latest first."""
        stored = {name: outcome for name, outcome in self._drawer.readable() if name == outcome.id}
        held = {name: chronicle.outcome for name, (chronicle, _) in self.unsaved.items()}
        return sorted((stored | held).values(), key=lambda outcome: -outcome.ended_at)

    def unreadable(self) -> dict[str, Unreadable]:
        return {k: v for k, v in self._drawer.contents().items() if isinstance(v, Unreadable)}

    def text(self, name: str) -> str | None:
        held = self.unsaved.get(name)
        return write_chronicle(held[0]) if held else self._drawer.read(name)

    def open(self, name: str) -> Chronicle | None:
        if (text := self.text(name)) is not None:
            try:
                return read_chronicle(text)
            except Malformed as error:
                self._damage[text] = error
            except TooNew:
                pass  # its summary says so too
        return None

    def keep(self, chronicle: Chronicle) -> Setback | None:
        name = chronicle.outcome.id
        self.unsaved.pop(name, None)
        if setback := self.store(chronicle):
            self.unsaved[name] = chronicle, setback
        return setback

    def store(self, chronicle: Chronicle) -> Setback | None:
        name, text = chronicle.outcome.id, write_chronicle(chronicle)
        names = self._drawer.contents().keys() - {name}
        others = [len(self._drawer.read(other) or "") for other in names]
        if len(others) >= MAX_CHRONICLES or sum(others) + len(text) > MAX_CHARACTERS:
            return Setback.LIMIT
        # Browsers do not tell how much room is left, so the room to be spared is held meanwhile.
        trouble = self._storage.write(_SPARE, " " * SPARE_CHARACTERS)
        trouble = trouble or self._drawer.write(name, text)
        self._storage.remove(_SPARE)
        return Setback(trouble) if trouble else None

    def withdraw(self, name: str) -> None:
        self.unsaved.pop(name, None)
        self._drawer.delete(name)

    def delete(self, *names: str) -> None:
        for name in names:
            self.withdraw(name)
        self._amend(replace(self.ledger, deleted=(*names, *self.ledger.deleted)[:MAX_CHRONICLES]))
        for chronicle, _ in list(self.unsaved.values()):
            self.keep(chronicle)

    def add_breaks(self, *times: int) -> None:
        breaks = sorted({*self.ledger.breaks, *times})[-MAX_CHRONICLES:]
        self._amend(replace(self.ledger, breaks=tuple(breaks)))

    @property
    def ledger(self) -> Ledger:
        return self._unsaved_ledger or self._stored_ledger() or Ledger()

    def _summarise(self, text: str) -> Outcome:
        if text in self._damage:
            raise self._damage[text]
        return self._outcome_of(text)

    def _stored_ledger(self) -> Ledger | None:
        """None if there is one that cannot be read, which is then left alone."""
        if (text := self._storage.read(_LEDGER)) is None:
            return Ledger()
        with suppress(Malformed, TooNew):
            ledger: Ledger = decode(open_document(text, LEDGER_MIGRATIONS).get("ledger"), Ledger)
            return ledger
        return None

    def _amend(self, ledger: Ledger) -> None:
        text = f'{{"format":{current_format(LEDGER_MIGRATIONS)},"ledger":{dumps(ledger, Ledger)}}}'
        failed = self._stored_ledger() is None or self._storage.write(_LEDGER, text)
        self._unsaved_ledger = ledger if failed else None


_archives: WeakKeyDictionary[Shell, Archive] = WeakKeyDictionary()


def archive_of(shell: Shell) -> Archive:
    if shell not in _archives:
        _archives[shell] = Archive(shell.device.storage)
    return _archives[shell]
