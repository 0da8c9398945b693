"""The browser, as the interface's `Device`."""

import asyncio
import os
import time
from collections.abc import Callable
from functools import cached_property, partial
from zipimport import zipimporter

import js
from pyodide.ffi import create_proxy, to_js

from game.browser.after_paint import AfterPaintQueue
from game.browser.catalogues import load_language
from game.browser.database import open_database
from game.browser.focus import FocusKeeper, announce, forget_announcements
from game.browser.history import BrowserHistory, is_framed
from game.browser.libraries import Libraries, LibraryState
from game.browser.network import BrowserNetwork
from game.browser.sound import buzz, play
from game.browser.speech import BrowserSynthesizer
from game.browser.storage import LocalStorage
from game.browser.tasks import spawn
from game.session.clock import SteadyClock
from game.session.rooms.audio import Audio
from game.session.rooms.services import Services
from game.session.rooms.signer import Signer
from game.ui.core.address import Address
from game.ui.core.device import Sound
from game.ui.core.history import History
from game.ui.core.markup import Html
from game.ui.core.ports.deck_tools import DeckTools
from game.ui.core.ports.embedding import Embedding
from game.ui.core.ports.installation import Installation
from game.ui.core.ports.pairing import Pairing
from game.ui.core.ports.sharing import Sharing
from game.ui.core.ports.speech import Dictation
from game.ui.core.ports.staging import Staging

_DOWNLOAD_LIFE_MS = 60_000


class Browser:
    def __init__(self, services: Services, signer: Signer) -> None:
        # The app needs a device to be made, so these two are set afterwards.
        self.on_wake: Callable[[], None] = lambda: None
        self.on_change: Callable[[], None] = lambda: None
        self.signer = signer
        self.storage = LocalStorage()
        self.database = open_database(embedded=self.embedding.active)
        self._clock = SteadyClock(time.monotonic, time.time)
        self.network = BrowserNetwork(self._wake_app)
        self._libraries = Libraries(self._refresh_app)
        self.voice = BrowserSynthesizer()
        self.first_draw = asyncio.Event()
        self.holding = False  # nothing is drawn while early taps are replayed
        self._services = services
        self._after_paint_queue = AfterPaintQueue()
        self._focus_keeper = FocusKeeper(self.after_paint)
        self._wake = create_proxy(self._wake_app)
        self._timer: int | None = None
        self._language = ""
        self._talking: frozenset[str] = frozenset()
        self.history = History(BrowserHistory(), framed=is_framed())

    @cached_property
    def audio(self) -> Audio:
        from game.browser.audio import BrowserAudio

        return BrowserAudio(self._wake_app)

    @cached_property
    def deck_tools(self) -> DeckTools:
        from game.browser.deck_tools import BrowserDeckTools

        return BrowserDeckTools(self._refresh_app)

    @cached_property
    def embedding(self) -> Embedding:
        from game.browser.embedding import BrowserEmbedding

        return BrowserEmbedding()

    @cached_property
    def installation(self) -> Installation:
        from game.browser.installation import BrowserInstallation

        return BrowserInstallation(self._wake_app)

    @cached_property
    def pairing(self) -> Pairing:
        from game.browser.pairing import BrowserPairing

        return BrowserPairing(self._wake_app)

    @cached_property
    def sharing(self) -> Sharing:
        from game.browser.sharing import BrowserSharing

        return BrowserSharing(self._refresh_app)

    @cached_property
    def dictation(self) -> Dictation:
        from game.browser.dictation import BrowserDictation

        return BrowserDictation(self._refresh_app)

    @cached_property
    def staging(self) -> Staging:
        from game.browser.staging import BrowserStaging

        return BrowserStaging(self.after_paint)

    def wide(self) -> bool:
        return bool(js.darkness.wideScreen.matches)

    def watched(self) -> bool:
        return not js.document.hidden

    def site_url(self) -> str:
        return str(js.URL.new(".", js.location.href).href)

    def site_services(self) -> Services:
        return self._services

    def rude_words(self) -> list[str]:
        from game.session.word_filter import RUDE_WORDS_FILE

        return zipimporter("app.zip").get_data(RUDE_WORDS_FILE).decode().splitlines()

    def library(self, name: str) -> LibraryState:
        return self._libraries.state(name)

    def copy(self, text: str, report: Callable[[bool], None]) -> None:
        def settle(*, copied: bool) -> None:
            report(copied)
            self.on_change()

        # Safari allows this only during the tap, so it cannot wait for a coroutine's turn.
        if clipboard := getattr(js.navigator, "clipboard", None):
            copying = clipboard.writeText(text)
            copying.then(lambda _: settle(copied=True), lambda _: settle(copied=False))
        else:
            report(False)

    def reload(self) -> None:
        self.installation.renew()

    def languages(self) -> list[str]:
        return list(js.navigator.languages)

    def load_language(self, code: str, then: Callable[[], None]) -> None:
        async def load() -> None:
            await load_language(code)
            then()
            self.on_change()

        spawn(load())

    def fetch_word_tables(self, language: str) -> None:
        from game.browser.word_tables import fetch_word_tables

        fetch_word_tables(language, self.now())

    def now(self) -> float:
        return self._clock.now()

    def date(self) -> int:
        return round(1000 * time.time())

    def entropy(self) -> str:
        return os.urandom(16).hex()

    def address(self) -> Address:
        return self.history.address

    def go(self, address: Address, *, replace: bool) -> None:
        self.history.go(address, replace=replace)

    def draw(self, page: Html, language: str, focus: str | None) -> None:
        if self.holding:
            return
        if language != self._language:
            self._language = js.document.documentElement.lang = language
        with self._focus_keeper.kept(focus):
            js.darkness.draw(str(page))
        if self._talking:
            self.mark_talking(self._talking)
        self.first_draw.set()

    def mark_talking(self, ids: frozenset[str]) -> None:
        for name in self._talking | ids:
            if element := js.document.getElementById(name):
                element.toggleAttribute("data-talking", name in ids)
        self._talking = ids

    def patch(self, region: str, content: Html) -> None:
        if element := js.document.getElementById(region):
            element.innerHTML = str(content)

    def announce(self, sentence: str) -> None:
        self.after_paint(partial(announce, sentence))

    def forget_announcements(self) -> None:
        self.after_paint(forget_announcements)

    def play_sound(self, sound: Sound) -> None:
        self.after_paint(partial(play, sound))

    def buzz(self, sound: Sound) -> None:
        self.after_paint(partial(buzz, sound))

    def after_paint(self, callback: Callable[[], None]) -> None:
        self._after_paint_queue.add(callback)

    def wake_at(self, when: float | None) -> None:
        if self._timer is not None:
            js.clearTimeout(self._timer)
        delay = None if when is None else max(0, 1000 * (when - self.now())) + 1
        self._timer = None if delay is None else js.setTimeout(self._wake, delay)

    def download(self, name: str, *pieces: str | bytes) -> None:
        link = js.document.createElement("a")
        link.href, link.download = js.URL.createObjectURL(js.Blob.new(to_js(pieces))), name
        link.click()
        js.setTimeout(js.URL.revokeObjectURL, _DOWNLOAD_LIFE_MS, link.href)

    def _wake_app(self) -> None:
        self.on_wake()

    def _refresh_app(self) -> None:
        self.on_change()
