"""The table's menu."""

from collections.abc import Iterator
from functools import partial

from game.model.phases import Verdict
from game.session.messages import Adjourn
from game.session.options import FUSE_SECONDS
from game.ui.core.address import HOME
from game.ui.core.frame import Sheet
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, box
from game.ui.core.pen import Pen
from game.ui.table.coach import is_solo
from game.ui.table.controller import TableController
from game.ui.table.seats import standing_of
from game.ui.widgets.common_buttons import (
    full_size_button,
    language_buttons,
    music_button,
    sound_button,
    toggle_button,
)
from game.ui.widgets.confirm import confirm
from game.ui.widgets.layout import group
from game.ui.widgets.rulebook import open_rulebook


def menu_sheet(controller: TableController, pen: Pen) -> Sheet:
    shell = controller.shell
    rules = partial(open_rulebook, shell, controller.table)
    over = isinstance(controller.table.phase, Verdict)
    roster = (
        partial(open_roster, controller)
        if controller.can.reseat_after_verdict or not over
        else None
    )
    buttons = box(
        "pairs",
        pen.button("rules", pen.say("rules.title"), rules, picture=Icon.RULES),
        pen.button("company", pen.say("company.title"), roster, picture=Icon.PLAYERS),
        language_buttons(pen, shell, "button"),
        sound_button(pen, shell),
        music_button(pen, shell),
        toggle_button(pen, shell, "narrator", Icon.TELL),
        *_bot_buttons(pen, controller),
        controller.mode.menu_buttons(pen, controller.audience),
        end_button(pen, controller),
        full_size_button(pen, shell, "menu-full-size"),
        pen.button("home", pen.say("menu.home"), partial(shell.go, HOME), picture=Icon.LEAVE),
    )
    settings = (_fuse_lengths(pen, controller), controller.mode.menu_settings(pen))
    return Sheet(pen.say("menu.title"), buttons, *settings)


def open_roster(controller: TableController) -> None:
    roster = controller.mode.roster()

    def sheet(pen: Pen) -> Sheet:
        facts = {p.seat: standing_of(pen, controller, p) for p in controller.table.everyone}
        return Sheet(pen.say("company.title"), roster.draw(pen, facts))

    controller.hide()
    controller.shell.open(sheet)


def end_button(
    pen: Pen, controller: TableController, name: str = "end-game", *, play: bool = False
) -> Html:
    def applies() -> bool:
        return controller.session.manages and not isinstance(controller.table.phase, Verdict)

    if not applies():
        return NOTHING
    end = partial(controller.send, Adjourn())
    tap = partial(confirm, controller.shell, "end", end, play=play, applies=applies)
    return pen.button(name, pen.say("menu.end"), tap, picture=Icon.SKULL, play=play)


def _bot_buttons(pen: Pen, controller: TableController) -> Iterator[Html]:
    if not controller.table.bots:
        return
    shell, on = controller.shell, controller.shell.settings.coaching
    yield toggle_button(pen, shell, "voices", Icon.VOICE)
    if controller.can.pace_bots:
        yield toggle_button(pen, shell, "bots_wait", Icon.WAIT)
        if is_solo(controller):
            flip = partial(shell.remember, coaching=not on, lessons=frozenset())
            yield pen.button("tips", pen.say("coach"), flip, picture=Icon.COACH, pressed=on)


def _fuse_lengths(pen: Pen, controller: TableController) -> Html:
    if not (controller.traits.has_fuse and controller.has_overlord):
        return NOTHING
    shell, labels = controller.shell, {seconds: str(seconds) for seconds in FUSE_SECONDS}
    chosen = shell.settings.fuse_seconds
    options = pen.options(
        "fuse", labels, chosen, lambda length: shell.remember(fuse_seconds=length)
    )
    return group(pen.say("menu.fuse"), box("row", options))
