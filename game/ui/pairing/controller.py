"""A room's pairing screens, which stand in front of it while one is open."""

from collections.abc import Callable
from typing import cast

from game.session.pairing.codes import Offer, Reply
from game.session.pairing.failures import BadCode, PairingFailure
from game.session.pairing.manual import Answer, Offers
from game.session.pairing.mesh import Mesh
from game.session.rooms.connection import ConnectionState
from game.session.rooms.network import Progress
from game.session.rooms.session import RoomSession
from game.ui.core.address import JOIN
from game.ui.core.device import Sound
from game.ui.core.shell import Page, Shell
from game.ui.pairing.invites import read_offer, read_text
from game.ui.pairing.offering import OfferPage
from game.ui.pairing.replying import ReplyPage
from game.ui.pairing.scanner import Scanner
from game.ui.pairing.scanning import ScanPage


class PairingController:
    def __init__(self, shell: Shell, session: RoomSession) -> None:
        self.page: Page | None = None
        self._shell = shell
        self._session = session
        self._mesh = cast(Mesh, session.deps.network)  # as `game.ui.room.opening` made it
        self._offers = Offers(self._mesh.wires)

    @property
    def possible(self) -> bool:
        return self._mesh.relayed.progress() is not Progress.UNSUPPORTED

    @property
    def in_use(self) -> bool:
        return self._mesh.in_use

    @property
    def needed(self) -> bool:
        """Whether a device that drops out may have no other way back."""
        return self.possible and (self._mesh.in_use or self._mesh.relayed.progress().blocked_here)

    @property
    def only_way_in(self) -> bool:
        """No relay answers, and it has had its time or people have turned to pairing."""
        blocked = self.possible and self._mesh.relayed.progress().blocked_here
        none = self._session.services.relay_urls == ()
        stuck = self._session.monitor.failed_step(self._shell.device.now()) is not None
        return blocked and (none or stuck or self._mesh.in_use)

    def offer(self, invite: Callable[[], str], fold: Callable[[], object]) -> None:
        shell, offers = self._shell, self._offers
        offers.begin()
        scanner = Scanner(shell, self._read)
        self._show(OfferPage(shell, self._session, invite, offers, scanner, self._back, fold))

    def scan(self) -> ScanPage:
        self._show(page := ScanPage(self._shell, self._read, self._back))
        return page

    def answer_link(self, code: str) -> None:
        """The offer that came in the invite by which this device arrived."""
        try:
            if self.possible:
                self._answer(read_offer(code))
        except BadCode as bad:
            self.scan().scanner.failure = bad.failure

    def catch_up(self) -> None:
        """Call it after the session's tick, which is what moves the wires on."""
        if self._session.ended:
            self.close()
        elif self._has_served():
            self._show(None)
        elif self.page:
            self.page.catch_up()

    def redraw_key(self) -> object:
        return type(self.page), self.page and self.page.redraw_key(), self.needed, self.only_way_in

    def close(self) -> None:
        self.page = None
        if self._session.ended:
            self._mesh.wires.close_all()

    def _has_served(self) -> bool:
        page, session = self.page, self._session
        if not isinstance(page, ScanPage | ReplyPage):
            return False
        state = session.monitor.connection_state(self._shell.device.now())
        linked = state is ConnectionState.LINKED
        return (linked and session.host is None) or (isinstance(page, ReplyPage) and page.done)

    def _show(self, page: Page | None) -> None:
        self.page = page
        self._shell.close()
        self._shell.focus = "main"

    def _back(self) -> None:
        self._show(None)
        if self._session.room is None:
            self._session.leave(self._shell.device.now())
            self._shell.go(JOIN)

    def _read(self, text: str) -> None:
        found, secret = read_text(text), self._session.credentials.secret
        if isinstance(found, Reply):
            if not isinstance(self.page, OfferPage):
                raise BadCode(PairingFailure.A_REPLY)
            self._offers.take(found, secret, self._shell.device.now())
        elif found.secret != secret:
            raise BadCode(PairingFailure.OTHER_ROOM)
        elif found.offer is None:
            raise BadCode(PairingFailure.PLAIN_INVITE)
        else:
            self._answer(found.offer)
        self._shell.play_sound(Sound.CARD)

    def _answer(self, offer: Offer) -> None:
        if self._offers.made(offer):
            raise BadCode(PairingFailure.OWN_CODE)
        shell = self._shell
        answer = Answer(
            self._mesh.wires, offer, self._session.credentials.secret, shell.device.now()
        )
        self._show(ReplyPage(shell, answer, self.scan, self._back))
