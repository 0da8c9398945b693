"""Which page an address leads to: the list of chronicles, or one of them."""

from functools import partial

from game.ui.address import CHRONICLES, Address
from game.ui.chronicle.archive import archive_of
from game.ui.chronicle.reading import Reading, sentence_html
from game.ui.chronicle.record import Chronicle
from game.ui.chronicle.sharing import open_sharing
from game.ui.chronicle.shelves import ShelvesPage
from game.ui.frame import Notice, Screen
from game.ui.icons import Icon
from game.ui.markup import html
from game.ui.pen import Pen
from game.ui.preferences import language_buttons
from game.ui.shell import Page, Shell


def page_at(shell: Shell, address: Address) -> Page | None:
    if name := address.place.partition("/")[2]:
        archive = archive_of(shell)
        if chronicle := archive.open(name):
            return _ChroniclePage(shell, chronicle)
        if archive.text(name) is None:  # or else the list says what is wrong with it
            shell.notify(Notice("archive.missing"))
        shell.device.go(address.moved_to(CHRONICLES), replace=True)
    return ShelvesPage(shell)


class _ChroniclePage(Page):
    def __init__(self, shell: Shell, chronicle: Chronicle) -> None:
        self._shell, self._reading = shell, Reading(chronicle)

    def draw(self, pen: Pen) -> Screen:
        shell, chronicle = self._shell, self._reading.chronicle
        share = partial(open_sharing, shell, chronicle)
        body = html(
            '<div id="past" class="annals"><header class="bar">{back}<p>{date}</p>{language}'
            '</header><div class="annals-body" role="region" tabindex="0" aria-label="{title}">'
            "{sentence}{story}</div><footer>{share}</footer></div>",
            back=pen.tool(
                "back", Icon.ARROW, pen.text("archive.all"), partial(shell.go, CHRONICLES)
            ),
            date=shell.device.sharing.date(chronicle.outcome.ended_at, pen.language.code),
            language=language_buttons(pen, shell, "link"),
            title=pen.text("chronicle.title"),
            sentence=sentence_html(pen, chronicle.outcome),
            story=self._reading.html(pen),
            share=pen.button(
                "share", pen.say("share.open"), share, "button gold", picture=Icon.SHARE
            ),
        )
        return Screen("chronicle", body)
