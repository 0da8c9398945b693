"""The page for an error that nobody expected."""

from functools import partial

from game.ui.core.address import HOME
from game.ui.core.frame import Notice, Screen, message_screen
from game.ui.core.icons import Icon
from game.ui.core.markup import html
from game.ui.core.pen import Pen
from game.ui.core.shell import Page, Shell


class ErrorPage(Page):
    def __init__(self, shell: Shell, report: str) -> None:
        self._shell = shell
        self._report = report

    def draw(self, pen: Pen) -> Screen:
        shell = self._shell
        copy = partial(
            shell.copy, self._report, Notice("mishap.copied"), Notice("mishap.not_copied")
        )
        return message_screen(
            "error",
            pen.say("mishap.title"),
            pen.say("mishap.unsaved" if shell.failures_told else "mishap.why"),
            pen.button(
                "reload", pen.say("mishap.reload"), shell.device.reload, "button gold", play=True
            ),
            pen.button("home", pen.say("menu.home"), partial(shell.go, HOME)),
            pen.button("copy-report", pen.say("mishap.copy"), copy, picture=Icon.COPY),
            html('<pre class="report" tabindex="0" lang="en">{report}</pre>', report=self._report),
        )
