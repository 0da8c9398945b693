"""The interface as the browser sees it: things happen, and the page is drawn again."""

from contextlib import suppress

from game.decks.boxes import Boxes
from game.session.rooms.services import Services
from game.session.storage.store import NotLoaded
from game.ui.app.routes import page_at
from game.ui.core.device import Device
from game.ui.core.frame import Notice, frame, notice_html, sheet_html
from game.ui.core.history import Arrival
from game.ui.core.markup import NOTHING, Html, tag
from game.ui.core.pen import Pen
from game.ui.core.shell import Page, Shell, earliest
from game.ui.core.url_parameters import complaints
from game.ui.home.install import is_playing
from game.ui.widgets.common_buttons import full_size_button


class App:
    def __init__(self, device: Device, boxes: Boxes) -> None:
        self.shell = Shell(device, boxes)
        self.shell.store.on_change = self.refresh
        self._pen = Pen(self.shell.language)
        self.shell.open_full_size = self._open_full_size
        self._last_tap = ""
        self._redraw_key: object = None
        self._sheet_opener: str | None = None
        self._complaints: list[Notice] = []

    def tap(self, control: str, *, repeated: bool = False, early: bool = False) -> None:
        """`repeated` marks the second half of a double tap, which few controls answer.

        An `early` tap was made while Python loaded, by somebody who has seen no notice yet.
        """
        on_tap = self._pen.taps.get(control)
        stepping = control == self._last_tap and control in self._pen.steppers
        if on_tap is None or (repeated and not stepping):
            return
        self._last_tap = control
        shell = self.shell
        if control in self._pen.quiet:
            on_tap()
            self.wake()
            return
        if shell.sheet is None:
            self._sheet_opener = control
        if control != "close-notice" and not early:
            shell.clear_notices()
        had_sheet = shell.sheet is not None
        shell.store.attempt(on_tap)
        if had_sheet and shell.sheet is None:
            shell.focus = self._sheet_opener
        if shell.answer_due is None:
            self.refresh()
        else:
            self.wake()

    def type(self, control: str, text: str) -> None:
        if field := self._pen.fields.get(control):
            notices = len(self.shell.notices)
            field.on_type(text)
            if field.live or len(self.shell.notices) != notices:
                self.refresh()
            elif self._pen.regions:
                self.wake()

    def enter(self, control: str) -> None:
        if field := self._pen.fields.get(control):
            self.shell.store.attempt(field.on_enter)
            self.refresh()

    def escape(self) -> None:
        self.tap("close-sheet")

    def travelled(self) -> None:
        """The browser has gone back or forward."""
        match self.shell.device.history.moved():
            case Arrival.UNDER_THE_SHEET:
                self.escape()
            case Arrival.ANOTHER_PAGE:
                self.navigated()
            case Arrival.SAME_PLACE:
                self.wake()

    def navigated(self) -> None:
        self.shell.arrive(None)
        self.refresh()

    def hidden(self) -> None:
        if self.shell.page:
            self.shell.page.conceal()
        self.refresh()

    def wake(self) -> None:
        """Time has passed or the network has stirred, which most often changes nothing."""
        with suppress(NotLoaded):
            shell, page = self.shell, self._catch_up()
            overdue = shell.answer_due is not None and shell.device.now() >= shell.answer_due
            if overdue or self._redraw_key != (page.redraw_key(), shell.notices):
                self._draw(page)
            else:
                self._patch_regions()

    def refresh(self) -> None:
        """A page that needs something from the database is drawn when that has come."""
        with suppress(NotLoaded):
            self._draw(self._catch_up())

    def fail(self, report: str) -> None:
        """The page may be in any state, so it is dropped, and gets no chance to save that state."""
        from game.ui.app.error_page import ErrorPage

        shell = self.shell
        shell.device.network.tune(Services(), {})
        shell.page, shell.sheet, shell.visited = ErrorPage(shell, report), None, {}
        shell.notices.clear()
        self.refresh()

    def _catch_up(self) -> Page:
        shell = self.shell
        if shell.page is None:
            self._pen = Pen(shell.language)  # drops the last page's controls, if this one is slow
            self._redraw_key = None
        page = shell.page = shell.page or self._page_asked()
        shell.device.wake_at(earliest(page.catch_up(), shell.answer_due))
        return page if shell.page else self._catch_up()  # it was only waiting, and has made way

    def _page_asked(self) -> Page:
        """Parameters follow the player from page to page, but a bad one is named only once."""
        for notice in complaints(self.shell.device.address()):
            if notice not in self._complaints:
                self._complaints.append(notice)
                self.shell.notify(notice)
        return page_at(self.shell)

    def _draw(self, page: Page) -> None:
        shell = self.shell
        self._redraw_key, shell.answer_due = (page.redraw_key(), list(shell.notices)), None
        self._pen = pen = Pen(shell.language, shell.store.peek)
        sheet = shell.sheet(pen) if shell.sheet else None
        if sheet is None:
            shell.close()
            screen = page.draw(pen)
        else:
            under = Pen(shell.language, shell.store.peek, live=False, regions=pen.regions)
            screen = page.draw(under)
        notice = notice_html(pen, shell.notices[-1] if shell.notices else None, shell.notices.pop)
        over = sheet_html(pen, sheet, shell.close) if sheet else NOTHING
        footer = NOTHING if sheet else self._footer(pen)
        shell.device.installation.set_playing(playing=is_playing(shell.device.address(), screen))
        focus, shell.focus = shell.focus, None
        shell.device.draw(frame(screen, over, notice, footer), shell.language.code, focus)
        shell.device.history.show_sheet(shown=sheet is not None)
        shell.play_music(screen.music)

    def _patch_regions(self) -> None:
        for name, region in self._pen.regions.items():
            if (fresh := region.render()) != region.shown:
                region.shown = fresh
                self.shell.device.patch(name, fresh)

    def _footer(self, pen: Pen) -> Html:
        button = full_size_button(pen, self.shell, "full-size", "link")
        return button and tag("footer", button, classes="frame-footer")

    def _open_full_size(self) -> None:
        from game.ui.embed.full_size import open_full_size

        open_full_size(self.shell)
