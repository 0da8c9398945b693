"""Where a device keeps things. Either place may be blocked or full, and play goes on regardless."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol


class StorageFailure(StrEnum):
    BLOCKED = "blocked"
    FULL = "full"


class Storage(Protocol):
    """For a few small things that are needed at once, such as the settings."""

    def read(self, key: str) -> str | None: ...

    def write(self, key: str, value: str) -> StorageFailure | None:
        """A failed write leaves the old value in place."""

    def remove(self, key: str) -> None: ...

    def list_keys(self) -> list[str]: ...


@dataclass(frozen=True)
class IndexEntry:
    """What is known of a stored text without reading it. Field names are stored."""

    key: str  # KIND:NAME
    size: int
    saved_at: int  # milliseconds since 1970; it rises with every write of this key
    label: str = ""  # as much of the text as a list needs
    needs: tuple[str, ...] = ()  # the keys of the parts that it refers to
    source: str = ""  # the digest of the `Storage` item that it began as, if it did


# By key. None deletes.
Changes = Mapping[str, tuple[IndexEntry, str] | None]


class Database(Protocol):
    """For everything else. Its entries are at hand; texts come later, never during a call."""

    def entries(self, prefix: str) -> list[IndexEntry]: ...

    def fetch(self, keys: Sequence[str], report: Callable[[Mapping[str, str]], None]) -> None:
        """What cannot be read is left out."""

    def commit(self, changes: Changes, report: Callable[[StorageFailure | None], None]) -> None:
        """All of them or none. Commits and fetches take effect in the order of their calls."""

    def watch(self, report: Callable[[Sequence[str]], None]) -> None:
        """`report` is told the keys that another tab has changed."""


class MemoryDatabase:
    """Lasts as long as the page. `later` runs a function after the current call has returned."""

    def __init__(self, later: Callable[[Callable[[], None]], object]) -> None:
        self.items: dict[str, tuple[IndexEntry, str]] = {}
        self._later = later

    def entries(self, prefix: str) -> list[IndexEntry]:
        return [entry for key, (entry, _) in self.items.items() if key.startswith(prefix)]

    def fetch(self, keys: Sequence[str], report: Callable[[Mapping[str, str]], None]) -> None:
        texts = {key: self.items[key][1] for key in keys if key in self.items}
        self._later(lambda: report(texts))

    def commit(self, changes: Changes, report: Callable[[StorageFailure | None], None]) -> None:
        for key, item in changes.items():
            if item:
                self.items[key] = item
            else:
                self.items.pop(key, None)
        self._later(lambda: report(None))

    def watch(self, report: Callable[[Sequence[str]], None]) -> None:
        """No other tab can reach it."""
