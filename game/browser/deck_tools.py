"""Files, fetching, pictures and printing, for decks."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

import js
from pyodide.ffi import JsException, create_proxy

from game.browser.fetching import fetch
from game.browser.photos import shrink
from game.browser.tasks import spawn
from game.ui.core.ports.deck_tools import MAX_PHOTOS, Failure, FailureCause, File, Photo

T = TypeVar("T")


class BrowserDeckTools:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        self._inputs: dict[str, Callable[[list[Any]], object]] = {}
        self._pastes: dict[str, Callable[[str, str], None]] = {}
        js.document.addEventListener("change", create_proxy(self._changed))
        js.document.addEventListener("paste", create_proxy(self._pasted))

    def on_file(self, control: str, limit: int, report: Callable[[File | Failure], None]) -> None:
        self._inputs[control] = lambda files: self._run(_read(files[0], limit), report)

    def on_images(self, control: str, report: Callable[[Photo], None]) -> None:
        async def shrink_each(files: list[Any]) -> None:
            too_many = len(files) > MAX_PHOTOS
            # One at a time: a phone has no room for a hundred decoded photos.
            for number, file in enumerate(files[:1] if too_many else files, 1):
                image = Failure(FailureCause.TOO_BIG) if too_many else await shrink(file)
                report(Photo(file.name, image, number, len(files)))
                self._on_change()

        self._inputs[control] = lambda files: spawn(shrink_each(files))

    def on_paste(self, control: str, report: Callable[[str, str], None]) -> None:
        self._pastes[control] = report

    def fetch(self, url: str, limit: int, report: Callable[[bytes | Failure], None]) -> None:
        self._run(fetch(url, limit), report)

    def clear_field(self, control: str) -> None:
        js.document.getElementById(control).value = ""

    def print(self) -> None:
        # By a timer, or the dialogue's events would enter Python while it is still running.
        self._run(_supply_pictures(), lambda _: js.setTimeout(js.print.bind(js.window)))

    def _changed(self, event: Any) -> None:
        field = event.target
        if field.id in self._inputs and field.files.length:
            self._inputs[field.id]([field.files.item(n) for n in range(field.files.length)])
            field.value = ""  # so that the same file, once corrected, can be chosen again

    def _pasted(self, event: Any) -> None:
        report, copied = self._pastes.get(getattr(event.target, "id", "")), event.clipboardData
        if report and copied:
            report(copied.getData("text/plain"), copied.getData("text/html"))

    def _run(self, work: Awaitable[T], report: Callable[[T], object]) -> None:
        async def finish() -> None:
            report(await work)
            self._on_change()

        spawn(finish())


async def _read(file: Any, limit: int) -> File | Failure:
    if file.size > limit:
        return Failure(FailureCause.TOO_BIG)
    try:
        return File(file.name, (await file.arrayBuffer()).to_bytes())
    except JsException:  # a folder, or a file that has gone
        return Failure(FailureCause.UNREADABLE)


async def _supply_pictures() -> None:
    with suppress(JsException):  # the boxes' own pictures are there already
        await (await js.darkness.load("pictures")).supply()
