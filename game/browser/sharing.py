"""Drawing a picture, and handing it to other apps."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable, to_js

from game.browser.tasks import Task, spawn
from game.ui.core.ports.sharing import Drawing, Measure, Png


class BrowserSharing:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        self._painting: Task | None = None
        self._png: _Png | None = None

    def paint(
        self, name: str, lay_out: Callable[[Measure], Drawing], report: Callable[[Png | None], None]
    ) -> None:
        from game.browser.canvas import png_of

        async def work() -> None:
            with suppress(JsException):  # some browsers refuse to read a canvas back
                if blob := await png_of(lay_out):
                    self._png = _Png(self._on_change, name, blob)
            report(self._png)
            self._on_change()

        if self._painting:
            self._painting.cancel()
        if self._png:
            js.URL.revokeObjectURL(self._png.url)
        self._png, self._painting = None, spawn(work())

    def select(self, control: str) -> None:
        def select() -> None:
            if field := js.document.getElementById(control):
                field.setSelectionRange(0, field.textLength, "backward")
                field.scrollTop = 0

        js.setTimeout(create_once_callable(select))

    def date(self, milliseconds: int, language: str) -> str:
        return str(_date_format(language).format(float(milliseconds)))


class _Png:
    def __init__(self, on_change: Callable[[], None], name: str, blob: Any) -> None:
        self._on_change, self._name = on_change, name
        file = js.File.new(to_js([blob]), name, type="image/png")
        self._files = to_js([file])
        self.url: str = js.URL.createObjectURL(file)
        can_ask = hasattr(js.navigator, "canShare")
        self.shareable = can_ask and js.navigator.canShare(files=self._files)

    def share(self, on_refusal: Callable[[], None]) -> None:
        def failed(error: Any) -> None:
            # These two mean that the player closed the share sheet, or that it is still open.
            if error.name not in ("AbortError", "InvalidStateError"):
                on_refusal()
                self._on_change()

        js.navigator.share(files=self._files).catch(failed)

    def save(self) -> None:
        link = js.document.createElement("a")
        link.href, link.download = self.url, self._name
        link.click()


@cache
def _date_format(language: str) -> Any:
    """The browser's own variety of the language, if it has one, orders the day and month."""
    own = (tag for tag in js.navigator.languages if tag.startswith(f"{language}-"))
    style = {"dateStyle": "medium", "timeStyle": "short"}
    try:
        return js.Intl.DateTimeFormat.new(next(own, language), **style)
    except JsException:  # a tag such as en-US@posix
        return js.Intl.DateTimeFormat.new(language, **style)
