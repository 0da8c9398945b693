"""Work that can wait until the page has been painted, so that a tap shows sooner."""

import asyncio
from collections.abc import Callable

import js
from pyodide.ffi import create_proxy

_LONGEST_WAIT_MS = 100  # a page that is out of sight gets no frames


class Errands:
    def __init__(self) -> None:
        self._waiting: list[Callable[[], None]] = []
        self._run = create_proxy(self._run_all)
        self._frame_begins = create_proxy(lambda _: js.setTimeout(self._run, 0))
        self._timer = 0

    def add(self, errand: Callable[[], None]) -> None:
        if not self._waiting:
            js.requestAnimationFrame(self._frame_begins)
            self._timer = js.setTimeout(self._run, _LONGEST_WAIT_MS)
        self._waiting.append(errand)

    def _run_all(self) -> None:
        js.clearTimeout(self._timer)
        waiting, self._waiting = self._waiting, []
        for errand in waiting:
            asyncio.get_event_loop().call_soon(errand)  # where the safety net sees its errors
