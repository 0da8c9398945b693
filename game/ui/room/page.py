"""A room, from connecting to the last rematch."""

from dataclasses import replace
from functools import partial
from typing import Self

from game.session.rooms.connection import ConnectionState
from game.session.rooms.session import RoomSession
from game.ui.core.address import PAIR, Address
from game.ui.core.device import Sound
from game.ui.core.frame import Notice, Screen
from game.ui.core.invite_links import CODE_DRAFT, Invite, room_place
from game.ui.core.markup import attributes, html
from game.ui.core.pen import Pen
from game.ui.core.shell import Page, Shell, earliest
from game.ui.pairing.controller import PairingController
from game.ui.room import status
from game.ui.room.banners import banner
from game.ui.room.controller import RoomController
from game.ui.room.door_strip import DoorStrip
from game.ui.room.guest_cards import GuestCards
from game.ui.room.lobby import lobby
from game.ui.room.moderating import Moderating, hand_hosting
from game.ui.room.table_mode import RoomMode
from game.ui.room.voice_chat import VoiceChat
from game.ui.table.audience import Audience
from game.ui.table.page import TablePage
from game.ui.table.roster import Roster


class RoomPage(Page):
    def __init__(self, shell: Shell, session: RoomSession) -> None:
        self.session = session
        self._controller = RoomController(shell, session, PairingController(shell, session))
        self._roster = Roster(shell, session, RoomMode.abilities, Moderating(self._controller))
        self._voice = VoiceChat(self._controller)
        self._door = DoorStrip(self._controller)
        self._cards = GuestCards(self._controller)
        self._roles: set[str] | None = None
        self._audience = Audience(shell, session)  # of the lobby
        self.table: TablePage | None = None
        self._state = ConnectionState.CONNECTING
        self._callers = 0
        self._written = Invite()

    def show(self) -> Self:
        """An offer in the address is answered once, and taken out so that a reload won't."""
        shell = self._controller.shell
        offer = Address(place=shell.device.address().place).asked(PAIR)
        shell.visited = {self.session.slot.record_id: self}
        self._write_address()
        shell.arrive(self)
        if offer is not None:
            self._controller.pairing.answer_link(offer)
        return self

    def catch_up(self) -> float | None:
        controller, session = self._controller, self.session
        due = session.tick(controller.now)
        controller.pairing.catch_up()
        before, self._state = self._state, session.monitor.connection_state(controller.now)
        if before is not self._state is ConnectionState.LINKED:
            controller.shell.drafts.remove(CODE_DRAFT)
        self._follow_the_game()
        self._tell_of_new_roles()
        self._cards.catch_up()
        self._voice.catch_up(self.table.controller.audience if self.table else self._audience)
        if self._written != self._shown_invite and controller.shell.page is self:
            self._write_address()
        if len(session.callers) > self._callers:
            controller.shell.play_sound(Sound.KNOCK)
        self._callers = len(session.callers)
        if self.table is None:
            controller.shell.report(session.client)
            return earliest(due, self._audience.catch_up())
        return earliest(due, self.table.catch_up())

    def redraw_key(self) -> object:
        session, now = self.session, self._controller.now
        link = session.monitor.failed_step(now), session.progress, self._state
        room = (
            session.room,
            session.callers,
            session.ended,
            session.monitor.other_version_about(now),
        )
        table = self.table and self.table.redraw_key()
        return link, room, table, self._controller.pairing.redraw_key(), self._voice.redraw_key()

    def conceal(self) -> None:
        self.session.save(self._controller.now)
        if self.table:
            self.table.conceal()

    def close(self) -> None:
        self.conceal()
        self._voice.leave()
        self._controller.shell.show_talking(frozenset())
        self.session.close()
        self._controller.pairing.close()

    def draw(self, pen: Pen) -> Screen:
        controller, session = self._controller, self.session
        if session.ended:
            return status.closed(pen, controller, session.ended)
        if controller.pairing.page:
            return controller.pairing.page.draw(pen)
        if session.room is None:
            return status.connecting(pen, controller, self._state)
        strip = banner(pen, controller, self._state, self._door, self._voice)
        # With no host to hear them, moves are not offered; the menu and the cards still work.
        pen.paused = self._state is not ConnectionState.LINKED
        if self.table:
            screen = self.table.draw(pen)
        else:
            screen = lobby(pen, controller, self._roster, self._audience, self._voice, self._cards)
        body = html(
            '<div id="room" class="room"{facts}>{strip}<div id="room-body">{body}</div></div>',
            facts=attributes({"data-invite": controller.invite_link, "data-link": self._state}),
            strip=strip,
            body=screen.body,
        )
        return replace(screen, body=body)

    def _follow_the_game(self) -> None:
        controller = self._controller
        playing = controller.playing and not self.session.ended
        if playing != (self.table is not None):
            controller.shell.close()  # whatever it showed belongs to the screen that has gone
            if self.table:
                self.table.controller.writing.stop_dictating()
            mode = RoomMode(controller, self._roster, self._door, self._voice)
            self.table = TablePage(controller.shell, self.session, mode) if playing else None

    def _tell_of_new_roles(self) -> None:
        controller, session, room = self._controller, self.session, self._controller.room
        if self._state is not ConnectionState.LINKED:
            return
        if session.deposed and not controller.hosting:
            session.deposed = False
            name = {"name": room.name_of(room.host)}
            back = partial(hand_hosting, controller, controller.me) if controller.manages else None
            key = "deposed.owner" if back else "deposed"
            controller.shell.notify(Notice(key, name, lasting=True, undo=back, of_the_page=True))
        held = {"host": room.host, "controls": room.remote}
        roles = {role for role, device in held.items() if device == controller.me}
        roles |= {"muted"} if controller.me in room.muted else set()
        for role in sorted(roles - self._roles) if self._roles is not None else ():
            controller.shell.notify(Notice(f"role.{role}", of_the_page=True))
        self._roles = roles

    @property
    def _shown_invite(self) -> Invite:
        """The address holds it, for a reload with no storage, unless the code is hidden."""
        return Invite() if self._controller.room.choices.code_hidden else self._controller.invite

    def _write_address(self) -> None:
        session, device = self.session, self._controller.shell.device
        self._written = self._shown_invite
        place = room_place(self._written, session.services, session.slot.record_id)
        device.go(device.address().moved_to(place), replace=True)
