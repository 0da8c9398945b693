"""The table of a one-device game, which steps aside when another tab takes the game."""

from functools import partial

from game.session.local import LocalSitting
from game.ui.frame import Screen
from game.ui.icons import Icon, icon
from game.ui.markup import html
from game.ui.pen import Pen
from game.ui.shell import Shell
from game.ui.table.page import TablePage


class SharedTablePage(TablePage):
    def __init__(self, shell: Shell, sitting: LocalSitting) -> None:
        super().__init__(shell, sitting)
        self.sitting = sitting

    def catch_up(self) -> float | None:
        if self.sitting.superseded:
            self.control.shell.close()
        return super().catch_up()

    def draw(self, pen: Pen) -> Screen:
        if not self.sitting.superseded:
            return super().draw(pen)
        reopen = partial(self.control.shell.arrive, None)
        body = html(
            '<div class="message">{helm}<h1>{title}</h1><p>{why}</p>{button}</div>',
            helm=icon(Icon.OVERLORD),
            title=pen.say("elsewhere.title"),
            why=pen.say("elsewhere.why"),
            button=pen.button(
                "play-here", pen.say("elsewhere.take"), reopen, "button gold", play=True
            ),
        )
        return Screen("elsewhere", body, self.control.table.moves)
