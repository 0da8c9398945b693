"""Handing a picture or a file to other apps."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.browser.device import Browser


class BrowserSharing:
    def __init__(self, browser: "Browser") -> None:
        self._browser = browser
