"""Files, fetching, pictures and printing, for decks."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from game.decks.limits import MEGABYTE

FETCH_SECONDS = 20
MAX_PHOTO_BYTES = 30 * MEGABYTE
MAX_PHOTOS = 100  # at once
MAX_OWN_IMAGE = 24_000  # characters of a data URL


class FailureCause(StrEnum):
    TOO_BIG = "too_big"
    UNREADABLE = "unreadable"
    HTTP = "http"
    FORBIDDEN = "forbidden"  # the server answers, but lets no other site read the answer
    UNREACHABLE = "unreachable"
    OFFLINE = "offline"
    SLOW = "slow"


@dataclass(frozen=True)
class Failure:
    cause: FailureCause
    status: int = 0


@dataclass(frozen=True)
class File:
    name: str
    content: bytes


@dataclass(frozen=True)
class Photo:
    name: str
    image: str | Failure  # a data URL
    number: int = 1
    total: int = 1  # how many were chosen together


class DeckTools(Protocol):
    """The app is refreshed after each `report`."""

    def on_file(self, control: str, limit: int, report: Callable[[File | Failure], None]) -> None:
        """What to do with a file of up to `limit` bytes that is put in this file input."""

    def on_images(self, control: str, report: Callable[[Photo], None]) -> None:
        """The same for each image in turn, which is drawn again, small.

        Of more than MAX_PHOTOS none is read, and there is one report, a failure.
        """

    def on_paste(self, control: str, report: Callable[[str, str], None]) -> None:
        """Is given the text that is pasted into this field, and the HTML that came with it."""

    def fetch(self, url: str, limit: int, report: Callable[[bytes | Failure], None]) -> None:
        """Sends no credentials, and gives up after `limit` bytes or FETCH_SECONDS."""

    def clear_field(self, control: str) -> None:
        """A redraw never touches the text of the field that has the focus."""

    def print(self) -> None:
        """Opens the print dialogue once the pictures on the page have arrived."""
