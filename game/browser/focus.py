"""Where the focus goes when the page is drawn again, and what a screen reader is told."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import js

_SENTENCES_KEPT = 8
_STORY = "textarea[data-story]"
_STATUSES = "main [role=status], main [role=timer]"


class FocusKeeper:
    def __init__(self, after_paint: Callable[[Callable[[], None]], None]) -> None:
        self._after_paint = after_paint
        self._screen: str | None = None
        self._statuses: list[object] = []
        self._carets: dict[str, tuple[str, int, int]] = {}  # with the text that each was in

    @contextmanager
    def kept(self, wanted: str | None) -> Iterator[None]:
        """Wraps a draw. The focus ends on `wanted`, or else where it was, or else on the heading.

        It never falls on a button by itself, where a held key could lift somebody's curtain.
        """
        document = js.document
        before = document.activeElement
        had_focus = before != document.body
        story = document.querySelector(_STORY)
        if story:
            self._carets[story.id] = story.value, story.selectionStart, story.selectionEnd
        # Focus moves first as well, since a field keeps its text for as long as it has the focus.
        if wanted and not _focus(wanted):
            before.blur()
        yield
        if (fresh := document.querySelector(_STORY)) and fresh != story:
            self._put_caret_back(fresh)
        settled = _focus(wanted) or not (had_focus or wanted) or _holds_focus() or _focus(before.id)
        heading = None if settled else _focus_heading()
        heading_read = heading not in (None, before)
        self._after_paint(partial(self._tell_what_is_new, heading_read=heading_read))

    def _put_caret_back(self, field: Any) -> None:
        """Or at the end of a draft, where a new field would have it at the start."""
        text, start, end = self._carets.get(field.id, ("", 0, 0))
        if text != field.value:
            start = end = field.textLength
        field.setSelectionRange(start, end)

    def _tell_what_is_new(self, *, heading_read: bool) -> None:
        """A screen reader watches a status for changes, but says nothing when one appears."""
        screen = js.document.getElementById("main").dataset.screen
        statuses = list(js.document.querySelectorAll(_STATUSES))
        if self._screen not in (None, screen) and not heading_read:
            announce(_heading_text())
        for status in statuses:
            if self._screen and status not in self._statuses:
                announce(status.getAttribute("aria-label") or status.textContent)
        self._screen, self._statuses = screen, statuses


def announce(sentence: str) -> None:
    """Each gets an element of its own, or one said twice running would be read only once."""
    if not sentence:
        return
    region, line = js.document.getElementById("announcer"), js.document.createElement("p")
    line.textContent = sentence
    region.append(line)
    if region.childElementCount > _SENTENCES_KEPT:
        region.firstElementChild.remove()


def forget_announcements() -> None:
    js.document.getElementById("announcer").replaceChildren()


def _focus(control: str | None) -> bool:
    """False if it is not on the page, or is disabled."""
    if not control or not (element := js.document.getElementById(control)):
        return False
    element.focus()
    return _holds_focus() and bool(js.document.activeElement == element)


def _holds_focus() -> bool:
    return not js.document.activeElement.matches("body, main, :disabled, [inert] *")


def _focus_heading() -> object:
    document = js.document
    heading = document.getElementById("sheet") or document.querySelector("#page h1")
    if not heading:
        return None
    heading.focus()
    return heading


def _heading_text() -> str:
    heading = js.document.querySelector("#page h1")
    return str(heading.textContent) if heading else ""
