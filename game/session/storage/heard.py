"""The bots' lines that a device has heard, so that its next games have others."""

import json
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property

from game.session.codec import Malformed
from game.session.documents import Migration, TooNew, read_field, write_document
from game.session.storage.ports import Storage

MIGRATIONS: tuple[Migration, ...] = ()
HEARD = "lines-heard"
MOST_KEPT = 2500
_UNSAVED_LINES = 20


class HeardLines:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unsaved = 0

    @cached_property
    def patterns(self) -> dict[str, int]:
        """Oldest first, with rising numbers. If they are unreadable, jokes come round sooner."""
        stored: tuple[str, ...] = ()
        with suppress(Malformed, TooNew):
            stored = read_field(
                self._storage.read(HEARD) or "", MIGRATIONS, "lines", tuple[str, ...]
            )
        return {pattern: number for number, pattern in enumerate(stored[-MOST_KEPT:])}

    def note(self, patterns: Iterable[str]) -> None:
        for pattern in patterns:
            number = next(reversed(self.patterns.values()), 0) + 1
            self.patterns.pop(pattern, None)
            self.patterns[pattern] = number
        self._unsaved += 1
        if self._unsaved >= _UNSAVED_LINES:
            self.save()

    def save(self) -> None:
        if self._unsaved:
            self._unsaved = 0
            lines = json.dumps([*self.patterns][-MOST_KEPT:], separators=(",", ":"))
            self._storage.write(HEARD, write_document(MIGRATIONS, lines=lines))
