"""`localStorage`, which may throw on any use, even on being looked at."""

from contextlib import suppress

import js
from pyodide.ffi import JsException

from game.session.storage.ports import StorageFailure

# A GitHub Pages site shares its origin with its owner's other projects.
PREFIX = "yes-your-darkness:"
# Some web views make it null instead of throwing.
_UNUSABLE = (JsException, AttributeError)


def storage_failure(error_name: str) -> StorageFailure:
    return StorageFailure.FULL if error_name == "QuotaExceededError" else StorageFailure.BLOCKED


class LocalStorage:
    def read(self, key: str) -> str | None:
        try:
            value = js.localStorage.getItem(PREFIX + key)
        except _UNUSABLE:
            return None
        return value if isinstance(value, str) else None

    def write(self, key: str, value: str) -> StorageFailure | None:
        try:
            js.localStorage.setItem(PREFIX + key, value)
        except _UNUSABLE as error:
            return storage_failure(error.name or "")
        return None

    def remove(self, key: str) -> None:
        with suppress(*_UNUSABLE):
            js.localStorage.removeItem(PREFIX + key)

    def list_keys(self) -> list[str]:
        try:
            keys = list(js.Object.keys(js.localStorage))
        except _UNUSABLE:
            return []
        return [key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX)]
