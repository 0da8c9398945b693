"""One small document in the browser's quick storage. One that cannot be read is left alone."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Generic, TypeVar

from game.session.codec import Malformed, dumps
from game.session.documents import Migration, TooNew, read_field, write_document
from game.session.storage.ports import Storage

T = TypeVar("T")


class LocalDocument(Generic[T]):
    def __init__(
        self, storage: Storage, key: str, field: str, empty: T, migrations: Sequence[Migration]
    ) -> None:
        self._storage, self._key, self._field = storage, key, field
        self._empty, self._migrations = empty, migrations
        self._unsaved: T | None = None

    @property
    def value(self) -> T:
        """Read afresh, since another tab may have changed it."""
        return self._unsaved or self._stored() or self._empty

    def keep(self, value: T) -> bool:
        """False if it is held only in memory."""
        text = write_document(self._migrations, **{self._field: dumps(value, type(value))})
        failed = self._stored() is None or self._storage.write(self._key, text)
        self._unsaved = value if failed else None
        return not failed

    def read(self, text: str) -> T:
        """Raises `Malformed` or `TooNew`."""
        return read_field(text, self._migrations, self._field, type(self._empty))

    def _stored(self) -> T | None:
        if (text := self._storage.read(self._key)) is None:
            return self._empty
        with suppress(Malformed, TooNew):
            return self.read(text)
        return None
