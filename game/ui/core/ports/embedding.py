"""The page that has the game in a frame, if there is one."""

from collections.abc import Mapping
from typing import Protocol


class Embedding(Protocol):
    @property
    def active(self) -> bool:
        """Whether the game was started from `embed.html`. The rest needs it to be."""

    def post(self, event: str, facts: Mapping[str, object]) -> None:
        """Tell the page round the frame. Any site may be listening, so only public facts."""

    def open_tab(self, url: str) -> bool:
        """False if pop-ups are blocked, and then the player is shown the link to copy."""
