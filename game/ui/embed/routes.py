"""Which page an address leads to."""

from game.ui.address import Address
from game.ui.shell import Page, Shell


def page_at(shell: Shell, address: Address) -> Page | None:
    return None
