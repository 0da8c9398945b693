"""Installing the game, keeping it offline and updating it."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.browser.device import Browser


class BrowserInstallation:
    def __init__(self, browser: "Browser") -> None:
        self._browser = browser
