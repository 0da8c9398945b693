"""The table of a one-device game, which steps aside when another tab takes the game."""

from dataclasses import replace
from functools import partial

from game.session.local import LocalSitting
from game.ui.address import SETUP
from game.ui.frame import Screen, message
from game.ui.markup import NOTHING, Html
from game.ui.pen import Pen
from game.ui.shell import Shell
from game.ui.table.company import open_company
from game.ui.table.control import Control
from game.ui.table.page import TablePage


class _SharedVenue:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell

    def open_company(self, control: Control) -> None:
        open_company(control)

    def set_up_again(self) -> None:
        self._shell.go(SETUP)

    def menu_buttons(self, pen: Pen) -> Html:
        return NOTHING

    def menu_settings(self, pen: Pen) -> Html:
        return NOTHING

    def corner(self, pen: Pen) -> Html:
        return NOTHING


class SharedTablePage(TablePage):
    def __init__(self, shell: Shell, sitting: LocalSitting) -> None:
        super().__init__(shell, sitting, _SharedVenue(shell))
        self.sitting = sitting

    def catch_up(self) -> float | None:
        if self.sitting.superseded:
            self.control.shell.close()
        return super().catch_up()

    def draw(self, pen: Pen) -> Screen:
        if not self.sitting.superseded:
            return super().draw(pen)
        return replace(elsewhere(pen, self.control.shell), moves=self.control.table.moves)


def elsewhere(pen: Pen, shell: Shell) -> Screen:
    reopen = partial(shell.arrive, None)
    take = pen.button("play-here", pen.say("elsewhere.take"), reopen, "button gold", play=True)
    return Screen("elsewhere", message(pen.say("elsewhere.title"), pen.say("elsewhere.why"), take))
