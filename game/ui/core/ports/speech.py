"""The browser's own voices."""

from typing import NamedTuple, Protocol


class VoiceStyle(NamedTuple):
    pitch: float
    rate: float


class Synthesizer(Protocol):
    def say(self, text: str, language: str, manner: VoiceStyle) -> None:
        """After whatever is being said. A browser with no voices stays silent."""

    def hush(self) -> None: ...

    def speaking(self) -> bool: ...
