"""What has been typed and not yet saved or sent. It outlasts its form, and a reload."""

import json
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from game.session.codec import Malformed, decode, encode
from game.session.documents import Migration, TooNew, current_format, open_document
from game.session.storage.ports import Storage

T = TypeVar("T")

MIGRATIONS: tuple[Migration, ...] = ()
MAX_DRAFTS = 20
MAX_LENGTH = 50_000  # characters of one stored draft, which has room for a card's own picture
_INDEX = "index"  # the names of the others, with the one changed longest ago first


class FormDrafts:
    def __init__(self, storage: Storage, on_too_long: Callable[[], object]) -> None:
        self._storage = storage
        self._on_too_long = on_too_long
        self._unstored: dict[str, str] = {}  # what storage would not take

    def open(self, name: str, start: T) -> "FormDraft[T]":
        """`start` is what the form holds if there is no draft: text, or a frozen dataclass."""
        return FormDraft(self, name, start)

    def has(self, name: str) -> bool:
        return name in self._names()

    def read(self, name: str, kind: Any) -> Any:
        text = self._unstored.get(name) or self._storage.read(_key(name))
        try:
            return decode(open_document(text, MIGRATIONS).get("value"), kind) if text else None
        except (Malformed, TooNew):
            return None

    def write(self, name: str, value: object) -> None:
        if (names := self._names())[-1:] != [name]:
            names = [*(other for other in names if other != name), name]
            for oldest in names[:-MAX_DRAFTS]:
                self._erase(oldest)
            self._put(_INDEX, tuple(names[-MAX_DRAFTS:]), tuple[str, ...])
        self._put(name, value, type(value))

    def remove(self, name: str) -> None:
        self._erase(name)
        if name in (names := self._names()):
            if others := tuple(other for other in names if other != name):
                self._put(_INDEX, others, tuple[str, ...])
            else:
                self._erase(_INDEX)

    def _names(self) -> list[str]:
        return list(self.read(_INDEX, tuple[str, ...]) or ())

    def _put(self, name: str, value: object, kind: Any) -> None:
        document = {"format": current_format(MIGRATIONS), "value": encode(value, kind)}
        text = json.dumps(document, ensure_ascii=False, separators=(",", ":"))
        too_long = len(text) > MAX_LENGTH
        if too_long and len(self._unstored.get(name, "")) <= MAX_LENGTH:
            self._on_too_long()
        if too_long or self._storage.write(_key(name), text):
            self._unstored[name] = text  # an earlier version in storage is better than none
        else:
            self._unstored.pop(name, None)

    def _erase(self, name: str) -> None:
        self._unstored.pop(name, None)
        self._storage.remove(_key(name))


class FormDraft(Generic[T]):
    """One form's contents. They are stored for as long as they differ from its start."""

    def __init__(self, drafts: FormDrafts, name: str, start: T) -> None:
        self._drafts, self._name, self._start = drafts, name, start
        stored = drafts.read(name, type(start))
        self.value: T = start if stored is None else stored

    @property
    def changed(self) -> bool:
        return self.value != self._start

    def set(self, value: T) -> None:
        self.value = value
        if self.changed:
            self._drafts.write(self._name, value)
        else:
            self._drafts.remove(self._name)

    def discard(self) -> None:
        self.set(self._start)


def _key(name: str) -> str:
    return f"draft:{name}"
