"""Which page an address leads to: the list of chronicles, or one of them."""

from game.ui.chronicle.list_page import ChronicleListPage
from game.ui.chronicle.page import ChroniclePage
from game.ui.core.address import CHRONICLES, Address
from game.ui.core.frame import Notice
from game.ui.core.shell import Page, Shell


def page_at(shell: Shell, address: Address) -> Page | None:
    if name := address.place.partition("/")[2]:
        archive = shell.chronicles
        if chronicle := archive.open(name):
            return ChroniclePage(shell, chronicle)
        if archive.documents.entry(name) is None:  # or else the list says what is wrong with it
            shell.notify(Notice("archive.missing"))
        shell.device.go(address.moved_to(CHRONICLES), replace=True)
    return ChronicleListPage(shell)
