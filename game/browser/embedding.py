"""The page that has the game in a frame, if there is one."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.browser.device import Browser


class BrowserEmbedding:
    def __init__(self, browser: "Browser") -> None:
        self._browser = browser
