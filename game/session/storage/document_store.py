"""Stored documents of one kind, each under a key of its own, so that none overwrites another."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.session.codec import Malformed
from game.session.documents import TooNew
from game.session.storage import parts
from game.session.storage.ports import IndexEntry, StorageFailure
from game.session.storage.store import Store, WriteCallback

T = TypeVar("T")

_TAB = "tab:"
_BEFORE_LABEL = re.compile(r'\{"format":\d+,"\w+":')


@dataclass(frozen=True)
class Unreadable:
    newer: bool
    detail: str = ""

    @classmethod
    def because(cls, error: Malformed | TooNew) -> "Unreadable":
        return cls(isinstance(error, TooNew), str(error))


class DocumentStore(Generic[T]):
    """A document's label is its format and first field, which is what `summarise` is given."""

    def __init__(self, store: Store, kind: str, tab: str, summarise: Callable[[str], T]) -> None:
        self.kind = kind
        self.store = store
        self._prefix = f"{kind}:"
        self._tab = tab
        self._summarise = summarise
        self._without_cards = parts.CardsRemover(store)
        self._summaries: dict[str, tuple[IndexEntry, T | Unreadable]] = {}

    def key(self, name: str) -> str:
        return self._prefix + name

    def entry(self, name: str) -> IndexEntry | None:
        return self.store.entry(self.key(name))

    def unsaved(self, name: str) -> StorageFailure | None:
        return self.store.unsaved.get(self.key(name))

    def names(self) -> list[str]:
        """Latest first."""
        entries = sorted(self.store.entries(self.kind).values(), key=lambda e: (-e.saved_at, e.key))
        return [entry.key.removeprefix(self._prefix) for entry in entries]

    def summary(self, name: str) -> T | Unreadable | None:
        if (entry := self.entry(name)) is None:
            return None
        if entry not in self._summaries.get(name, ()):
            try:
                self._summaries[name] = entry, self._summarise(entry.label)
            except (Malformed, TooNew) as error:
                self.mark_unreadable(name, error)
        return self._summaries[name][1]

    def readable(self) -> Iterator[tuple[str, T]]:
        """Latest first."""
        for name in self.names():
            if (summary := self.summary(name)) and not isinstance(summary, Unreadable):
                yield name, summary

    def unreadable(self) -> dict[str, Unreadable]:
        summaries = ((name, self.summary(name)) for name in self.names())
        return {name: why for name, why in summaries if isinstance(why, Unreadable)}

    def read(self, name: str) -> str | None:
        """Its cards still refer to their pictures. Raises `NotLoaded`."""
        if self.entry(name) is None:
            return None
        return parts.with_cards(self.store, self.store.read(self.key(name)) or "")

    def write(
        self,
        name: str,
        text: str,
        *,
        label: str = "",
        date: int = 0,
        report: WriteCallback | None = None,
    ) -> None:
        label, text = label or _label_of(text), self._without_cards(text)
        needs = parts.parts_named_in(text)
        entry = IndexEntry(self.key(name), len(text), date or self.store.date(), label, needs)
        self.store.write(entry, text, report)

    def mark_unreadable(self, name: str, error: Malformed | TooNew) -> None:
        if entry := self.entry(name):
            self._summaries[name] = entry, Unreadable.because(error)

    def delete(self, *names: str) -> None:
        self.store.delete(map(self.key, names))
        for name in names:
            self.store.local.remove(_TAB + name)

    def claim(self, name: str) -> None:
        """The tab that opened a document last is the only one that may write it."""
        if self.store.local.write(_TAB + name, self._tab):
            self.store.local.remove(_TAB + name)  # or an old claim would lock this tab out

    def owns(self, name: str) -> bool:
        return self.store.local.read(_TAB + name) in (self._tab, None)


def _label_of(text: str) -> str:
    start = _BEFORE_LABEL.match(text)
    assert start, "a document begins with its format"
    return text[: json.JSONDecoder().raw_decode(text, start.end())[1]] + "}"
