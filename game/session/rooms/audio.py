"""What a voice chat needs from the device: a microphone, and lines that carry sound."""

from enum import StrEnum
from typing import Protocol

from game.session.rooms.services import Services

LineId = str
PUSH_TO_TALK = "push-to-talk"  # the id of the button


class Microphone(StrEnum):
    OFF = "off"
    ASKING = "asking"
    ON = "on"
    REFUSED = "refused"
    MISSING = "missing"  # there is none, or another app has it


class Audio(Protocol):
    """The app is woken by any change."""

    @property
    def microphone(self) -> Microphone: ...

    @property
    def talking(self) -> bool:
        """Whether a voice is being sent."""

    @property
    def held(self) -> bool:
        """Whether the push-to-talk button is down."""

    def open(self) -> None:
        """Ask for the microphone. It sends nothing until `transmit` says so."""

    def close(self) -> None:
        """Give the microphone back, and hang up every line."""

    def transmit(self, *, on: bool, monstrous: bool) -> None: ...

    def dial(self, line: LineId, services: Services, offer: str | None) -> None:
        """Make an offer, or answer one."""

    def description(self, line: LineId) -> str | None:
        """The offer or the answer, once it is ready."""

    def accept(self, line: LineId, answer: str) -> None: ...

    def is_open(self, line: LineId) -> bool: ...

    def set_volume(self, line: LineId, volume: float) -> None: ...

    def hang_up(self, line: LineId) -> None: ...
