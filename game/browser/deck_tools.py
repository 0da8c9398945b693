"""Files, fetching, pictures and printing, for decks."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.browser.device import Browser


class BrowserDeckTools:
    def __init__(self, browser: "Browser") -> None:
        self._browser = browser
