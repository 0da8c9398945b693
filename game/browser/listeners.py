"""One listener for each kind of browser event, passed on to the app."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy

from game.browser.device import Browser
from game.browser.error_handler import ErrorHandler
from game.ui.app.app import App

# Safari on a touch screen does not count the taps of a double tap, so they are also timed.
_DOUBLE_TAP_MS = 250
_DOUBLE_TAP_PIXELS = 24


def listen(app: App, browser: Browser) -> None:
    listeners = _Listeners(app)
    errors = ErrorHandler(app)
    browser.on_wake, browser.on_change = errors.guard(app.wake), errors.guard(app.refresh)
    handlers: tuple[tuple[Any, str, Callable[[Any], None]], ...] = (
        (js.document, "click", listeners.click),
        (js.document, "input", listeners.input),
        (js.document, "keydown", listeners.key),
        (js.document, "visibilitychange", listeners.visibility),
        (js.window, "popstate", lambda _: app.travelled()),
        (js.window, "storage", lambda _: app.refresh()),
        (js.window, "pagehide", lambda _: app.hidden()),
        (js.darkness.wideScreen, "change", lambda _: app.refresh()),
    )
    for target, event, handler in handlers:
        target.addEventListener(event, create_proxy(errors.guard(handler)))


def _submits(event: Any) -> bool:
    tag = event.target.tagName
    return bool(tag == "INPUT" or (tag == "TEXTAREA" and (event.ctrlKey or event.metaKey)))


class _Listeners:
    def __init__(self, app: App) -> None:
        self._app = app
        self._last_touch = (float("-inf"), 0.0, 0.0)

    def click(self, event: Any) -> None:
        if control := event.target.closest("button, #backdrop"):
            self._app.tap(control.id, repeated=self._touched_twice(event) or event.detail > 1)

    def input(self, event: Any) -> None:
        self._app.type(event.target.id, event.target.value)

    def key(self, event: Any) -> None:
        key = getattr(event, "key", "")  # autofill sends key events with no key
        if key == "Escape":
            self._app.escape()
        elif key == "Enter" and not event.isComposing and _submits(event):
            event.preventDefault()  # or the same press would click whatever is focused next
            self._app.enter(event.target.id)

    def visibility(self, _: Any) -> None:
        if js.document.hidden:
            self._app.hidden()
        else:
            self._app.refresh()

    def _touched_twice(self, event: Any) -> bool:
        if not event.isTrusted or not event.detail or not js.matchMedia("(hover: none)").matches:
            return False
        then, x, y = self._last_touch
        near = abs(event.x - x) + abs(event.y - y) < _DOUBLE_TAP_PIXELS
        if near and event.timeStamp - then < _DOUBLE_TAP_MS:
            return True  # and the wait is not prolonged, or steady tapping would never be heard
        self._last_touch = (event.timeStamp, event.x, event.y)
        return False
