"""The page of one past chronicle."""

from functools import partial

from game.chronicle.record import Chronicle
from game.ui.chronicle.sharing import open_sharing
from game.ui.chronicle.view import ChronicleView, sentence_html
from game.ui.core.address import CHRONICLES
from game.ui.core.frame import Screen
from game.ui.core.icons import Icon
from game.ui.core.markup import html
from game.ui.core.pen import Pen
from game.ui.core.shell import Page, Shell
from game.ui.widgets.common_buttons import language_buttons


class ChroniclePage(Page):
    def __init__(self, shell: Shell, chronicle: Chronicle) -> None:
        self._shell, self._reading = shell, ChronicleView(chronicle)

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
