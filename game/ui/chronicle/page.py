"""The page of one past chronicle."""

from functools import partial

from game.chronicle.record import Chronicle
from game.ui.chronicle.sharing import open_sharing
from game.ui.chronicle.view import ChronicleView, scrolling_body, sentence_html
from game.ui.core.address import CHRONICLES
from game.ui.core.frame import Screen
from game.ui.core.icons import Icon
from game.ui.core.markup import html, tag
from game.ui.core.pen import Pen
from game.ui.core.shell import Page, Shell
from game.ui.widgets.common_buttons import language_buttons
from game.ui.widgets.layout import back_button, header_bar


class ChroniclePage(Page):
    def __init__(self, shell: Shell, chronicle: Chronicle) -> None:
        self._shell, self._view = shell, ChronicleView(chronicle)

    def draw(self, pen: Pen) -> Screen:
        shell, chronicle = self._shell, self._view.chronicle
        share = partial(open_sharing, shell, chronicle)
        bar = header_bar(
            back_button(pen, "archive.all", partial(shell.go, CHRONICLES)),
            tag("p", shell.device.sharing.date(chronicle.outcome.ended_at, pen.language.code)),
            language_buttons(pen, shell, "link"),
        )
        sentence = sentence_html(pen, chronicle.outcome)
        body = scrolling_body(pen.text("chronicle.title"), sentence, self._view.html(pen))
        button = pen.button(
            "share", pen.say("share.open"), share, "button gold", picture=Icon.SHARE
        )
        template = '<div id="past" class="annals">{bar}{body}<footer>{share}</footer></div>'
        return Screen("chronicle", html(template, bar=bar, body=body, share=button))
