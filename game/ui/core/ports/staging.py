"""What is acted out over the page, and the music under it."""

from typing import NamedTuple, Protocol

from game.ui.core.markup import Html


class Music(NamedTuple):
    tension: int  # 0 to 3, as Looks mount
    under_speech: bool = False


class Effect(NamedTuple):
    """Something that shows for a moment and is gone. Its style sheet moves it."""

    look: str
    content: Html
    start: str = ""  # the ids of the elements that it travels between
    end: str = ""
    delay: float = 0
    lane: int = 0  # how far aside it starts, so that several do not cover each other


class Staging(Protocol):
    def show(self, effect: Effect) -> None:
        """Over the next draw. It takes no taps, and a screen reader is not told of it."""

    def play_music(self, music: Music | None) -> None:
        """It goes on until it is changed."""
