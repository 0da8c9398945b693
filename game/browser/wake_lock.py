"""Keeping the screen on."""

from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException

from game.browser.tasks import Task, spawn


class WakeLock:
    def __init__(self) -> None:
        self._wanted = False
        self._lock: Any = None
        self._request: Task | None = None
        # A frame that asks without leave gets an error in its console each time.
        policy = getattr(js.document, "featurePolicy", None)
        is_allowed = policy is None or policy.allowsFeature("screen-wake-lock")
        self._is_possible = is_allowed and hasattr(js.navigator, "wakeLock")

    def hold(self, *, wanted: bool) -> None:
        """Call it at every draw: browsers let go when the tab is hidden, and some want a tap."""
        self._wanted = wanted
        if self._lock is not None and (self._lock.released or not wanted):
            self._lock.release()
            self._lock = None
        if wanted and self._lock is None and self._is_possible and not self._request:
            self._request = spawn(self._acquire())

    async def _acquire(self) -> None:
        with suppress(JsException):  # hidden, or saving its battery
            self._lock = await js.navigator.wakeLock.request("screen")
        self._request = None
        if not self._wanted:
            self.hold(wanted=False)
