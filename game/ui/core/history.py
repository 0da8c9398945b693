"""The tab's history. An open sheet has an entry of its own, so that Back closes the sheet first."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from game.ui.core.address import Address


@dataclass(frozen=True)
class HistoryEntry:
    address: Address
    sheet: bool = False  # it lies on top of its page's entry


class HistoryEntries(Protocol):
    def current(self) -> HistoryEntry: ...

    def write(self, entry: HistoryEntry, *, replace: bool) -> bool:
        """False if the browser refuses, as it does in a sandboxed frame."""

    def back(self) -> None:
        """It happens later, and is reported like a press of the Back button."""


class Arrival(Enum):
    SAME_PLACE = auto()
    UNDER_THE_SHEET = auto()
    ANOTHER_PAGE = auto()


class History:
    def __init__(self, entries: HistoryEntries, *, framed: bool) -> None:
        self._entries = entries
        self._framed = framed  # the Back button belongs to the page round the frame
        self._entry = entries.current()
        self.address = self._entry.address  # the URL bar may be a moment behind this
        self._under: Address | None = None  # what the entry under the sheet's holds, if known
        self._sheet_open = False
        # While a step back is under way, the writes that must wait for it.
        self._waiting: list[tuple[Address, bool]] | None = None

    @property
    def settled(self) -> bool:
        """No step back is due, which could cancel a reload."""
        return self._waiting is None and not self._entry.sheet

    def go(self, address: Address, *, replace: bool) -> None:
        self.address, entry = address, self._entry
        if self._waiting is not None:
            self._waiting.append((address, replace))
        elif replace or not entry.sheet:
            self._write(HistoryEntry(address, entry.sheet), replace=replace)
        elif entry.address == self._under:
            self._write(HistoryEntry(address), replace=True)  # the new page takes the sheet's entry
        else:
            self._step_back((entry.address, True), (address, False))

    def show_sheet(self, *, shown: bool) -> None:
        """Called at every draw. After a reload, this is what leaves a sheet's entry."""
        self._sheet_open = shown
        if self._framed or self._waiting is not None or shown == self._entry.sheet:
            return
        if shown:
            self._under = self.address
            self._write(HistoryEntry(self.address, sheet=True), replace=False)
        else:
            self._step_back((self.address, True))

    def moved(self) -> Arrival:
        """The browser is at another entry, by the player's doing or by ours."""
        left, here = self._entry, self._entries.current()
        self._entry, waiting, self._waiting = here, self._waiting, None
        if here.sheet:  # Forward, to a sheet that has gone
            self._step_back(*waiting or ())
            return Arrival.SAME_PLACE
        if waiting is not None and (waiting or here.address == self.address):
            for address, replace in waiting:
                self.go(address, replace=replace)
            self.show_sheet(shown=self._sheet_open)
            return Arrival.SAME_PLACE
        if waiting is None and left.sheet and here.address == self._under:
            self.go(left.address, replace=True)  # it may have changed while the sheet was open
            return Arrival.UNDER_THE_SHEET
        self.address = here.address
        return Arrival.ANOTHER_PAGE

    def _write(self, entry: HistoryEntry, *, replace: bool) -> None:
        if (replace and entry == self._entry) or self._entries.write(entry, replace=replace):
            self._entry = entry

    def _step_back(self, *then: tuple[Address, bool]) -> None:
        self._waiting = list(then)
        self._entries.back()
