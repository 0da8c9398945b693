"""Which page an address leads to."""

from game.ui.core.address import PAIR, Address
from game.ui.core.shell import Page, Shell
from game.ui.pairing.scanning import scan_for_a_room


def page_at(shell: Shell, address: Address) -> Page | None:
    return scan_for_a_room(shell) if address.place == PAIR else None
