"""`localStorage`, which may throw on any use, even on being looked at."""

from contextlib import suppress

import js
from pyodide.ffi import JsException

from game.session.storage.ports import StorageFailure

# A GitHub Pages site shares its origin with its owner's other projects.
PREFIX = "yes-your-darkness:"


class LocalStorage:
    def __init__(self) -> None:
        try:
            # Some web views make it null instead of throwing.
            self._store = js.localStorage if hasattr(js.localStorage, "getItem") else None
        except (JsException, AttributeError):
            self._store = None

    def read(self, key: str) -> str | None:
        try:
            value = self._store.getItem(PREFIX + key) if self._store is not None else None
        except JsException:
            return None
        return value if isinstance(value, str) else None

    def write(self, key: str, value: str) -> StorageFailure | None:
        if self._store is None:
            return StorageFailure.BLOCKED
        try:
            self._store.setItem(PREFIX + key, value)
        except JsException as error:
            return (
                StorageFailure.FULL
                if error.name == "QuotaExceededError"
                else StorageFailure.BLOCKED
            )
        return None

    def remove(self, key: str) -> None:
        with suppress(JsException):
            if self._store is not None:
                self._store.removeItem(PREFIX + key)

    def list_keys(self) -> list[str]:
        try:
            keys = list(js.Object.keys(self._store)) if self._store is not None else []
        except JsException:
            return []
        return [key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX)]
