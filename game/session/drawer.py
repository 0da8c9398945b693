"""Stored documents of one kind, each under a key of its own, so that none overwrites another."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.session.codec import Malformed
from game.session.documents import TooNew
from game.session.storage import Storage, Trouble

T = TypeVar("T")

_TAB = "tab:"


@dataclass(frozen=True)
class Unreadable:
    newer: bool
    detail: str = ""

    @classmethod
    def because(cls, error: Malformed | TooNew) -> "Unreadable":
        return cls(isinstance(error, TooNew), str(error))


class Drawer(Generic[T]):
    """`summarise` reads as much of a document as a list of them needs."""

    def __init__(
        self, storage: Storage, kind: str, tab: str, summarise: Callable[[str], T]
    ) -> None:
        self.kind = kind
        self._storage = storage
        self._prefix = f"{kind}:"
        self._tab = tab
        self._summarise = summarise
        self._failed_to_open: dict[str, Unreadable] = {}

    def contents(self) -> dict[str, T | Unreadable]:
        keys = (key for key in self._storage.list_keys() if key.startswith(self._prefix))
        names = sorted(key.removeprefix(self._prefix) for key in keys)
        return {name: self._describe(name) for name in names}

    def readable(self) -> list[tuple[str, T]]:
        return [(k, v) for k, v in self.contents().items() if not isinstance(v, Unreadable)]

    def read(self, name: str) -> str | None:
        return self._storage.read(self._prefix + name)

    def write(self, name: str, text: str) -> Trouble | None:
        return self._storage.write(self._prefix + name, text)

    def mark_unreadable(self, name: str, error: Malformed | TooNew) -> None:
        self._failed_to_open[name] = Unreadable.because(error)

    def delete(self, name: str) -> None:
        self._storage.remove(self._prefix + name)
        self._storage.remove(_TAB + name)

    def claim(self, name: str) -> None:
        """The tab that opened a document last is the only one that may write it."""
        if self._storage.write(_TAB + name, self._tab):
            self._storage.remove(_TAB + name)  # or an old claim would lock this tab out

    def owns(self, name: str) -> bool:
        return self._storage.read(_TAB + name) in (self._tab, None)

    def _describe(self, name: str) -> T | Unreadable:
        try:
            return self._failed_to_open.get(name) or self._summarise(self.read(name) or "")
        except (Malformed, TooNew) as error:
            return Unreadable.because(error)
