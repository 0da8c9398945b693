"""All that the interface asks of the browser."""

from collections.abc import Callable
from enum import StrEnum
from typing import Literal, Protocol

from game.session.rooms.audio import Audio
from game.session.rooms.network import Network
from game.session.rooms.services import Services
from game.session.rooms.signer import Signer
from game.session.storage.ports import Database, Storage
from game.ui.core.address import Address
from game.ui.core.history import History
from game.ui.core.markup import Html
from game.ui.core.ports.deck_tools import DeckTools
from game.ui.core.ports.embedding import Embedding
from game.ui.core.ports.installation import Installation
from game.ui.core.ports.pairing import Pairing
from game.ui.core.ports.sharing import Sharing
from game.ui.core.ports.speech import Dictation, Synthesizer
from game.ui.core.ports.staging import Staging


class Sound(StrEnum):
    """A sound, and for some a buzz."""

    YOUR_TURN = "your_turn"
    KNOCK = "knock"
    CARD = "card"
    BLAME = "blame"
    CUT_IN = "cut_in"
    FUSE_OUT = "fuse_out"
    FIRST_LOOK = "first_look"
    SECOND_LOOK = "second_look"
    THIRD_LOOK = "third_look"
    SPARED = "spared"
    DOOM = "doom"
    TURNED_SAFE = "turned_safe"  # these two wait for a plea's card to be turned
    TURNED_SKULL = "turned_skull"
    NO_WAY = "no_way"
    THEFT = "theft"
    CROWN = "crown"
    LAUGH = "laugh"
    GASP = "gasp"
    BOO = "boo"


class Device(Protocol):
    @property
    def storage(self) -> Storage: ...

    @property
    def history(self) -> History: ...

    @property
    def database(self) -> Database: ...

    @property
    def network(self) -> Network: ...

    @property
    def signer(self) -> Signer: ...

    @property
    def audio(self) -> Audio: ...

    @property
    def deck_tools(self) -> DeckTools: ...

    @property
    def embedding(self) -> Embedding: ...

    @property
    def installation(self) -> Installation: ...

    @property
    def pairing(self) -> Pairing: ...

    @property
    def sharing(self) -> Sharing: ...

    @property
    def voice(self) -> Synthesizer: ...

    @property
    def dictation(self) -> Dictation: ...

    @property
    def staging(self) -> Staging: ...

    def wide(self) -> bool:
        """Whether the screen has room for the throne room. The app is refreshed if that changes."""

    def watched(self) -> bool:
        """Whether the page is on the screen."""

    def site_url(self) -> str:
        """Where the game lives, with no query or fragment."""

    def site_services(self) -> Services:
        """The relays and ICE servers that this copy of the site was built with."""

    def rude_words(self) -> list[str]: ...

    def library(self, name: str) -> Literal["loading", "ready", "failed"]:
        """Starts installing a Python library if need be. The app is refreshed when that ends."""

    def copy(self, text: str, report: Callable[[bool], None]) -> None:
        """`report` is told whether the clipboard took it, and then the app is refreshed."""

    def reload(self) -> None: ...

    def languages(self) -> list[str]:
        """The browser's languages, best first."""

    def load_language(self, code: str, then: Callable[[], None]) -> None:
        """Tries to add it to `locales.LOADED`. Then it calls `then`, and the app is refreshed."""

    def fetch_word_tables(self, language: str) -> None:
        """For that language, and any other that the bot Overlord has wished for. It may fail."""

    def now(self) -> float:
        """Seconds, for timing waits. Setting the device's clock back does not turn it back."""

    def date(self) -> int:
        """Milliseconds since 1970, by the device's clock."""

    def entropy(self) -> str:
        """128 unpredictable bits, in hex."""

    def address(self) -> Address: ...

    def go(self, address: Address, *, replace: bool) -> None:
        """Change the URL without loading it. Unless replacing, Back returns to the old one."""

    def draw(self, page: Html, language: str, focus: str | None) -> None: ...

    def patch(self, region: str, content: Html) -> None:
        """Replace what one element holds, and touch nothing else."""

    def mark_talking(self, ids: frozenset[str]) -> None:
        """These elements, and no others, have `data-talking` from now on."""

    def announce(self, sentence: str) -> None:
        """Tell a screen reader."""

    def forget_announcements(self) -> None:
        """The last few stay in the page, where a screen reader could find a deleted line."""

    def play_sound(self, sound: Sound) -> None: ...

    def buzz(self, sound: Sound) -> None: ...

    def after_paint(self, callback: Callable[[], None]) -> None:
        """Run it once the next draw is on the screen."""

    def wake_at(self, when: float | None) -> None:
        """Wake the app at this time, in place of any earlier request."""

    def download(self, name: str, *pieces: str | bytes) -> None: ...
