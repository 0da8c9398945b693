"""The guest's first screen: scanning the host's code."""

from collections.abc import Callable
from functools import partial

from game.session.pairing.failures import BadCode, PairingFailure
from game.ui.core.address import JOIN, PAIR, Address
from game.ui.core.frame import Screen
from game.ui.core.markup import box
from game.ui.core.pen import Pen, Tap
from game.ui.core.shell import Page, Shell
from game.ui.pairing import parts
from game.ui.pairing.drawings import GUEST_STEPS, steps
from game.ui.pairing.invites import ScannedInvite, read_text
from game.ui.pairing.scanner import Scanner


class ScanPage(Page):
    def __init__(self, shell: Shell, on_text: Callable[[str], object], back: Tap) -> None:
        self.scanner = Scanner(shell, on_text)
        self._shell = shell
        self._back = back

    def catch_up(self) -> float | None:
        self.scanner.catch_up()
        # A scan that leads elsewhere is no tap, so nothing else would draw the next page.
        return None if self._shell.page else self._shell.device.now()

    def redraw_key(self) -> object:
        return self.scanner.camera, self.scanner.failure

    def draw(self, pen: Pen) -> Screen:
        return parts.screen(
            pen,
            "scan",
            self._back,
            steps(pen, "guest", GUEST_STEPS, "scan"),
            self.scanner.draw(pen),
            parts.status(pen, "pair.scan.how", self.scanner.failure),
            box("row", self.scanner.switch(pen)),
        )


def page_at(shell: Shell, address: Address) -> Page | None:
    """Scanning for a room, before this device is in one."""
    if address.place != PAIR:
        return None
    return ScanPage(shell, partial(_follow, shell), partial(shell.go, JOIN))


def _follow(shell: Shell, text: str) -> None:
    """Only its fragment is used, so a code can never lead to another site."""
    if not isinstance(invite := read_text(text), ScannedInvite):
        raise BadCode(PairingFailure.A_REPLY)
    shell.go(invite.place, replacing=True)
