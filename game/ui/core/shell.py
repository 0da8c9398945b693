"""What every page shares: the device, the settings, the open sheet and the way to other pages."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from game.decks.boxes import Boxes
from game.locales import LOADED
from game.model.faults import Fault
from game.session.storage.ports import StorageFailure
from game.session.storage.save_store import SaveStore
from game.session.storage.store import Store, kind_of
from game.ui.core.address import SETUP
from game.ui.core.device import Device, Sound
from game.ui.core.drafts import FormDrafts
from game.ui.core.frame import Notice, Screen, SheetMaker
from game.ui.core.languages import LANGUAGES, choose_language
from game.ui.core.party import Party
from game.ui.core.pen import Pen
from game.ui.core.ports.staging import Music
from game.ui.core.settings import Settings, SettingsFile

if TYPE_CHECKING:
    from game.chronicle.archive import Archive
    from game.chronicle.career import Career
    from game.session.client import Client
    from game.session.rooms.records import RoomStore
    from game.session.storage.local_document import LocalDocument

_ID_LENGTH = 10
_ANSWER_SECONDS = 0.1
_UNSAVED = {"deck": "decks.storage", "chronicle": "chronicle.unsaved"}


def earliest(*times: float | None) -> float | None:
    return min(filter(None, times), default=None)


class Page:
    def draw(self, pen: Pen) -> Screen:
        raise NotImplementedError

    def catch_up(self) -> float | None:
        """Act on whatever has happened. Returns when to be asked again, if time matters."""
        return None

    def redraw_key(self) -> object:
        """All that time or the network can change on the page. It is redrawn when this differs."""
        return None

    def conceal(self) -> None:
        """Nobody is looking at the page now, and anybody may be next."""

    def close(self) -> None:
        """Another page is taking its place."""
        self.conceal()


class Shell:
    def __init__(self, device: Device, boxes: Boxes) -> None:
        self.device = device
        self.boxes = boxes
        self._tab = device.entropy()
        self.store = Store(device.database, device.storage, device.date)
        self.store.on_failure = self._tell_of_failed_write
        self.saves = SaveStore(self.store, self._tab)
        self.sheet: SheetMaker | None = None
        self.notices: list[Notice] = []
        self.focus: str | None = None  # the control to focus after the next draw
        self.answer_due: float | None = None
        self.page: Page | None = None  # None until the address has been turned into a page
        self.visited: dict[str, Page] = {}  # so that Back and Forward work without storage
        self.proposed_party: Party | None = None  # until the set-up has taken it
        self.open_full_size: Callable[[], None] = lambda: None  # the app knows how
        self.failures_told: set[StorageFailure] = set()
        self.drafts = FormDrafts(device.storage, lambda: self.notify(Notice("draft.too_long")))
        self._music: Music | None = None
        self._talking: frozenset[str] = frozenset()
        self._settings = SettingsFile(device.storage)
        if self._settings.unreadable is not None:
            self.notify(Notice("settings.unreadable", lasting=True))
        asked = device.address().asked("lang")
        self._wanted = choose_language([asked, self.settings.language, *device.languages()]).code
        self.language = LANGUAGES[next(iter(LOADED))]  # until the wanted one is here
        self._load(self._wanted, lambda: None)

    @cached_property
    def rooms(self) -> "RoomStore":
        from game.session.rooms.records import RoomStore

        return RoomStore(self.store, self._tab)

    @cached_property
    def chronicles(self) -> "Archive":
        from game.chronicle.archive import Archive

        return Archive(self.store)

    @cached_property
    def career(self) -> "LocalDocument[Career]":
        from game.chronicle.career import career_document

        return career_document(self.device.storage)

    @property
    def settings(self) -> Settings:
        return self._settings.current

    def new_id(self) -> str:
        return self.device.entropy()[:_ID_LENGTH]

    def remember(self, **changes: Any) -> None:
        if failure := self._settings.change(**changes):
            self.warn(failure)

    def go(self, place: str, page: Page | None = None, *, replacing: bool = False) -> None:
        address = self.device.address()
        target = replace(address, place=place) if replacing else address.moved_to(place)
        self.device.go(target, replace=replacing)
        self.arrive(page)

    def set_up(self, party: Party) -> None:
        """Opens the set-up with this party in it."""
        self.proposed_party = party
        self.visited.pop(SETUP, None)
        self.go(SETUP)

    def arrive(self, page: Page | None) -> None:
        if self.page and self.page is not page:
            self.page.close()
            self.notices = [n for n in self.notices if not (n.undo or n.of_the_page)]
        self.page, self.sheet = page, None
        self.store.trim()

    def open(self, sheet: SheetMaker, focus: str = "sheet") -> None:
        self.sheet, self.focus = sheet, focus

    def close(self) -> None:
        self.sheet = None

    def expect_answer(self) -> None:
        """Hold this tap's redraw for a moment, so that it and a prompt answer show as one."""
        self.answer_due = self.device.now() + _ANSWER_SECONDS

    def notify(self, notice: Notice) -> None:
        if notice not in self.notices:
            self.notices.append(notice)

    def clear_notices(self) -> None:
        self.notices = [notice for notice in self.notices if notice.lasting]

    def copy(self, text: str, done: Notice, refused: Notice) -> None:
        self.device.copy(text, lambda copied: self.notify(done if copied else refused))

    def report(self, client: "Client") -> None:
        for fault in client.take_refusals():
            self.refuse(fault)

    def refuse(self, fault: Fault) -> None:
        self.notify(Notice(f"fault.{fault}"))

    def warn(self, failure: StorageFailure) -> None:
        if failure not in self.failures_told:
            self.failures_told.add(failure)
            self.notify(Notice(f"storage.{failure}", lasting=True))

    def _tell_of_failed_write(self, key: str, failure: StorageFailure) -> None:
        if key not in self.store.unsaved:
            self.notify(Notice("storage.not_deleted"))
        elif kind_of(key) in _UNSAVED:
            self.notify(Notice(f"{_UNSAVED[kind_of(key)]}.{failure}"))
        else:
            self.warn(failure)

    def play_sound(self, sound: Sound, *, audible: bool = True) -> None:
        if not self.settings.muted:
            self.device.buzz(sound)
            if audible:
                self.device.play_sound(sound)

    def play_music(self, music: Music | None) -> None:
        """Only where the throne room shows."""
        wanted = music and self.settings.music and not self.settings.muted
        music = music if wanted and self.device.wide() and self.device.watched() else None
        if music or self._music:
            ducked = music and self._talking and music._replace(under_speech=True)
            self.device.staging.play_music(ducked or music)
        self._music = music

    def show_talking(self, faces: frozenset[str]) -> None:
        """The ids of those who are talking in the voice chat. The music gives way to them."""
        if faces != self._talking:
            self._talking = faces
            self.device.mark_talking(faces)
            self.play_music(self._music)

    def speak(self, code: str) -> None:
        self._wanted = code
        self._load(code, self._keep_language)

    def _load(self, code: str, then: Callable[[], None]) -> None:
        def switch() -> None:
            if code == self._wanted and code in LOADED:
                self.language = LANGUAGES[code]
                then()
            elif code == self._wanted:
                self.notify(Notice("language.failed", {"name": LANGUAGES[code].name}))

        if code in LOADED:
            switch()
        else:
            self.device.load_language(code, switch)

    def _keep_language(self) -> None:
        code = self.language.code
        self.remember(language=code)
        address = self.device.address()
        if "lang" in address.parameters:  # or a reload would switch back
            changed = replace(address, parameters={**address.parameters, "lang": code})
            self.device.go(changed, replace=True)
