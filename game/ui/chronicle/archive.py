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
        summarise = lru_cache(2 * MAX_CHRONICLES)(read_outcome)
        self.drawer = Drawer(storage, "chronicle", "", summarise)
        # What could not be stored lasts as long as the tab, and can still be read and exported.
        self.unsaved: dict[str, tuple[Chronicle, Setback]] = {}
        self._unsaved_ledger: Ledger | None = None

    def outcomes(self) -> list[Outcome]:
        """Latest first."""
        stored = {name: outcome for name, outcome in self.drawer.readable() if name == outcome.id}
        held = {name: chronicle.outcome for name, (chronicle, _) in self.unsaved.items()}
        return sorted((stored | held).values(), key=lambda outcome: -outcome.ended_at)

    def unreadable(self) -> dict[str, Unreadable]:
        return {k: v for k, v in self.drawer.contents().items() if isinstance(v, Unreadable)}

    def text(self, name: str) -> str | None:
        held = self.unsaved.get(name)
        return write_chronicle(held[0]) if held else self.drawer.read(name)

    def open(self, name: str) -> Chronicle | None:
        try:
            return read_chronicle(text) if (text := self.text(name)) is not None else None
        except (Malformed, TooNew) as error:
            self.drawer.mark_unreadable(name, error)
            return None

    def keep(self, chronicle: Chronicle) -> Setback | None:
        name = chronicle.outcome.id
        self.unsaved.pop(name, None)
        if setback := self.store(chronicle):
            self.unsaved[name] = chronicle, setback
        return setback

    def store(self, chronicle: Chronicle) -> Setback | None:
        name, text = chronicle.outcome.id, write_chronicle(chronicle)
        others = [len(self.drawer.read(other) or "") for other in self._names() if other != name]
        if len(others) >= MAX_CHRONICLES or sum(others) + len(text) > MAX_CHARACTERS:
            return Setback.LIMIT
        # Browsers do not tell how much room is left, so the room to be spared is held meanwhile.
        trouble = self._storage.write(_SPARE, " " * SPARE_CHARACTERS)
        trouble = trouble or self.drawer.write(name, text)
        self._storage.remove(_SPARE)
        return Setback(trouble) if trouble else None

    def withdraw(self, name: str) -> None:
        self.unsaved.pop(name, None)
        self.drawer.delete(name)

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

    def _names(self) -> list[str]:
        return list(self.drawer.contents())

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
