"""A room, from connecting to the last rematch."""

from dataclasses import replace
from typing import Self

from game.session.rooms.connection import Standing
from game.session.rooms.session import RoomSitting
from game.ui.core.address import PAIR, Address
from game.ui.core.device import Cue
from game.ui.core.frame import Screen
from game.ui.core.invite_links import CODE_DRAFT, room_place
from game.ui.core.markup import attributes, html
from game.ui.core.pen import Pen
from game.ui.core.shell import Page, Shell, earliest
from game.ui.pairing.controller import Pairer
from game.ui.room import status
from game.ui.room.banners import banner
from game.ui.room.controller import Desk
from game.ui.room.lobby import lobby
from game.ui.room.table_mode import RoomVenue
from game.ui.table.page import TablePage
from game.ui.table.roster import Roster


class RoomPage(Page):
    def __init__(self, shell: Shell, sitting: RoomSitting) -> None:
        self.sitting = sitting
        self._desk = Desk(shell, sitting, Pairer(shell, sitting))
        self._roster = Roster(shell, sitting, RoomVenue.abilities)
        self.table: TablePage | None = None
        self._standing = Standing.CONNECTING
        self._callers = 0

    def show(self) -> Self:
        """An offer in the address is answered once, and taken out so that a reload won't."""
        shell = self._desk.shell
        offer = Address(place=shell.device.address().place).asked(PAIR)
        shell.visited = {self.sitting.berth.record_id: self}
        self._write_address()
        shell.arrive(self)
        if offer is not None:
            self._desk.pairer.answer_link(offer)
        return self

    def catch_up(self) -> float | None:
        desk, sitting = self._desk, self.sitting
        due = sitting.tick(desk.now)
        desk.pairer.catch_up()
        before, self._standing = self._standing, sitting.watch.standing(desk.now)
        if before is not self._standing is Standing.LINKED:
            desk.shell.drafts.remove(CODE_DRAFT)
        self._follow_the_game()
        if desk.shell.device.address().asked("room") not in (self._shown_secret, None):
            self._write_address()
        if len(sitting.callers) > self._callers:
            desk.shell.cue(Cue.KNOCK)
        self._callers = len(sitting.callers)
        if self.table is None:
            desk.shell.report(sitting.guest)
            return due
        return earliest(due, self.table.catch_up())

    def outlook(self) -> object:
        sitting, now = self.sitting, self._desk.now
        link = sitting.watch.failed_step(now), sitting.progress, self._standing
        room = sitting.room, sitting.callers, sitting.ended, sitting.watch.other_version_about(now)
        return link, room, self.table and self.table.outlook(), self._desk.pairer.outlook()

    def conceal(self) -> None:
        self.sitting.save(self._desk.now)
        if self.table:
            self.table.conceal()

    def close(self) -> None:
        self.conceal()
        self.sitting.close()
        self._desk.pairer.close()

    def draw(self, pen: Pen) -> Screen:
        desk, sitting = self._desk, self.sitting
        if sitting.ended:
            return status.parted(pen, desk, sitting.ended)
        if desk.pairer.page:
            return desk.pairer.page.draw(pen)
        if sitting.room is None:
            return status.connecting(pen, desk, self._standing)
        strip = banner(pen, desk, self._standing)
        # With no host to hear them, moves are not offered; the menu and the cards still work.
        pen.paused = self._standing is not Standing.LINKED
        screen = self.table.draw(pen) if self.table else lobby(pen, desk, self._roster)
        body = html(
            '<div id="room" class="room"{facts}>{strip}<div id="room-body">{body}</div></div>',
            facts=attributes({"data-invite": desk.invite, "data-link": self._standing}),
            strip=strip,
            body=screen.body,
        )
        return replace(screen, body=body)

    def _follow_the_game(self) -> None:
        desk, playing = self._desk, self.sitting.guest.playing and not self.sitting.ended
        if playing != (self.table is not None):
            desk.shell.close()  # whatever it showed belongs to the screen that has gone
            venue = RoomVenue(desk, self._roster)
            self.table = TablePage(desk.shell, self.sitting, venue) if playing else None

    @property
    def _shown_secret(self) -> str:
        """The address holds it, for a reload with no storage, unless the code is hidden."""
        return "" if self._desk.room.choices.code_hidden else self.sitting.ticket.secret

    def _write_address(self) -> None:
        sitting, device = self.sitting, self._desk.shell.device
        place = room_place(self._shown_secret, sitting.services, sitting.berth.record_id)
        device.go(device.address().moved_to(place), replace=True)
