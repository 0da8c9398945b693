"""All that the interface asks of the browser."""

from enum import StrEnum
from typing import Protocol

from game.session.storage import Storage
from game.ui.address import Address
from game.ui.markup import Html


class Cue(StrEnum):
    """A sound, and for some a buzz."""

    CARD = "card"
    BLAME = "blame"
    CUT_IN = "cut_in"
    FUSE_OUT = "fuse_out"
    FIRST_LOOK = "first_look"
    SECOND_LOOK = "second_look"
    THIRD_LOOK = "third_look"
    SPARED = "spared"
    DOOM = "doom"


class Device(Protocol):
    @property
    def storage(self) -> Storage: ...

    def languages(self) -> list[str]:
        """The browser's languages, best first."""

    def now(self) -> float:
        """Seconds since 1970."""

    def entropy(self) -> str:
        """128 unpredictable bits, in hex."""

    def address(self) -> Address: ...

    def go(self, address: Address, *, replace: bool) -> None:
        """Change the URL without loading it. Unless replacing, Back returns to the old one."""

    def draw(self, page: Html, language: str, focus: str | None) -> None: ...

    def announce(self, sentence: str) -> None:
        """Tell a screen reader."""

    def cue(self, cue: Cue) -> None: ...

    def wake_at(self, when: float | None) -> None:
        """Refresh the app at this time, in place of any earlier request."""

    def download(self, name: str, text: str) -> None: ...
