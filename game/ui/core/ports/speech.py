"""The browser's own voices, and its ears."""

from collections.abc import Callable
from typing import NamedTuple, Protocol


class VoiceStyle(NamedTuple):
    pitch: float
    rate: float


class Synthesizer(Protocol):
    def say(self, text: str, language: str, manner: VoiceStyle) -> None:
        """After whatever is being said. A browser with no voices stays silent."""

    def hush(self) -> None: ...

    def speaking(self) -> bool: ...


class Dictation(Protocol):
    @property
    def available(self) -> bool: ...

    def start(
        self, language: str, on_words: Callable[[str], None], on_end: Callable[[str], None]
    ) -> None:
        """`on_words` gets all that has been heard so far, and `on_end` an error's name or "".

        The app is refreshed after each.
        """

    def stop(self) -> None:
        """Nothing more is reported."""
