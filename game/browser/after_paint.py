"""Work that can wait until the page has been painted, so that a tap shows sooner."""

import asyncio
from collections.abc import Callable

import js

_LONGEST_WAIT_MS = 100  # a page that is out of sight gets no frames


class AfterPaintQueue:
    def __init__(self) -> None:
        self._waiting: list[Callable[[], None]] = []

    def add(self, callback: Callable[[], None]) -> None:
        if not self._waiting:
            js.darkness.painted(_LONGEST_WAIT_MS).then(self._run_all)
        self._waiting.append(callback)

    def _run_all(self, _: object) -> None:
        waiting, self._waiting = self._waiting, []
        for callback in waiting:
            asyncio.get_event_loop().call_soon(callback)  # where `ErrorHandler` sees its errors
