"""The browser's own voices."""

from typing import NamedTuple, Protocol


class Manner(NamedTuple):
    pitch: float
    rate: float


class Voice(Protocol):
    def say(self, text: str, language: str, manner: Manner) -> None:
        """After whatever is being said. A browser with no voices stays silent."""

    def hush(self) -> None: ...

    def speaking(self) -> bool: ...
