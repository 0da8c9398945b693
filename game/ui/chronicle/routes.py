"""Which page an address leads to: the list of chronicles, or one of them."""

from game.ui.address import CHRONICLES, Address
from game.ui.chronicle.shelves import ShelvesPage
from game.ui.chronicle.volume import VolumePage
from game.ui.frame import Notice
from game.ui.shell import Page, Shell


def page_at(shell: Shell, address: Address) -> Page | None:
    if name := address.place.partition("/")[2]:
        archive = shell.chronicles
        if chronicle := archive.open(name):
            return VolumePage(shell, chronicle)
        if archive.drawer.entry(name) is None:  # or else the list says what is wrong with it
            shell.notify(Notice("archive.missing"))
        shell.device.go(address.moved_to(CHRONICLES), replace=True)
    return ShelvesPage(shell)
