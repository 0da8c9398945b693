"""The browser's own list of history entries."""

import js
from pyodide.ffi import JsException

from game.ui.core.address import Address
from game.ui.core.history import HistoryEntry

_SHEET = "sheet"


class BrowserHistory:
    def current(self) -> HistoryEntry:
        address = Address.parse(js.location.search, js.location.hash)
        return HistoryEntry(address, sheet=js.history.state == _SHEET)

    def write(self, entry: HistoryEntry, *, replace: bool) -> bool:
        change = js.history.replaceState if replace else js.history.pushState
        try:
            change(_SHEET if entry.sheet else None, "", f"{js.location.pathname}{entry.address}")
        except JsException:
            return False
        return True

    def back(self) -> None:
        js.history.back()


def is_framed() -> bool:
    """`embed.html` counts even in a tab of its own, since it never adds an entry."""
    return hasattr(js, "darknessFrame") or not getattr(js.Object, "is")(js.window, js.top)
