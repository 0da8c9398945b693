"""Linking to another device by codes that are scanned or pasted."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.browser.device import Browser


class BrowserPairing:
    def __init__(self, browser: "Browser") -> None:
        self._browser = browser
