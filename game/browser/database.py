"""IndexedDB, by way of js/database.js."""

import asyncio
import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import js
from pyodide.ffi import create_proxy, to_js

from game.browser.storage import storage_failure
from game.browser.tasks import spawn
from game.session.storage.ports import Changes, Database, IndexEntry, MemoryDatabase, StorageFailure


def open_database(*, embedded: bool) -> Database:
    """A frame that may store nothing keeps things while it lasts, as a reader would expect."""
    if embedded and js.darkness.database.isBlocked:
        return MemoryDatabase(asyncio.get_event_loop().call_soon)
    return _IndexedDB()


class _IndexedDB:
    def __init__(self) -> None:
        self._database = js.darkness.database

    def entries(self, prefix: str) -> list[IndexEntry]:
        return [
            IndexEntry(
                e["key"], e["size"], e["saved_at"], e["label"], tuple(e["needs"]), e["source"]
            )
            for e in json.loads(self._database.entries(prefix))
        ]

    def fetch(self, keys: Sequence[str], report: Callable[[Mapping[str, str]], None]) -> None:
        def finish(texts: Any) -> None:
            report({key: t for key, t in zip(keys, texts, strict=True) if isinstance(t, str)})

        _after(self._database.fetch(to_js(list(keys))), finish)

    def commit(self, changes: Changes, report: Callable[[StorageFailure | None], None]) -> None:
        def finish(error: str) -> None:
            report(storage_failure(error) if error else None)

        rows = [
            [key, json.dumps(vars(item[0])), item[1]] if item else [key]
            for key, item in changes.items()
        ]
        _after(self._database.commit(to_js(rows)), finish)

    def watch(self, report: Callable[[Sequence[str]], None]) -> None:
        later = asyncio.get_event_loop().call_soon
        self._database.onChange = create_proxy(lambda keys: later(report, list(keys)) and None)


def _after(promise: Any, then: Callable[[Any], None]) -> None:
    async def wait() -> None:
        then(await promise)

    spawn(wait())
