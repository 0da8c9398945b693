"""The table's menu."""

from functools import partial

from game.model.phases import Verdict
from game.session.messages import FUSE_SECONDS, Adjourn
from game.ui.core.address import HOME
from game.ui.core.frame import Sheet
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, box, join
from game.ui.core.pen import Pen
from game.ui.table.coach import is_solo
from game.ui.table.controller import TableController
from game.ui.table.seats import standing_of
from game.ui.widgets.choices import group
from game.ui.widgets.common_buttons import full_size_button, language_buttons, sound_button
from game.ui.widgets.confirm import confirm
from game.ui.widgets.rulebook import open_rulebook


def menu_sheet(controller: TableController, pen: Pen) -> Sheet:
    shell = controller.shell
    rules = partial(open_rulebook, shell, controller.table)
    changeable = controller.can.reseat_after_verdict or not isinstance(
        controller.table.phase, Verdict
    )
    buttons = box(
        "pairs",
        pen.button("rules", pen.say("rules.title"), rules, picture=Icon.RULES),
        pen.button(
            "company",
            pen.say("company.title"),
            partial(open_roster, controller) if changeable else None,
            picture=Icon.PLAYERS,
        ),
        language_buttons(pen, shell, "button"),
        sound_button(pen, shell),
        _bot_buttons(pen, controller),
        controller.mode.menu_buttons(pen),
        end_button(pen, controller),
        full_size_button(pen, shell, "menu-full-size"),
        pen.button("home", pen.say("menu.home"), partial(shell.go, HOME), picture=Icon.LEAVE),
    )
    settings = (_fuse_lengths(pen, controller), controller.mode.menu_settings(pen))
    return Sheet(pen.say("menu.title"), join((buttons, *settings)))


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


def _bot_buttons(pen: Pen, controller: TableController) -> Html:
    if not controller.table.bots:
        return NOTHING
    shell, settings = controller.shell, controller.shell.settings

    def flip_voices() -> None:
        shell.remember(voices=not settings.voices)
        shell.device.voice.hush()

    flip_tips = partial(shell.remember, coaching=not settings.coaching, lessons=frozenset())
    voices = pen.button(
        "voices", pen.say("menu.voices"), flip_voices, picture=Icon.VOICE, pressed=settings.voices
    )
    if not controller.can.pace_bots:
        return voices
    flip_waiting = partial(shell.remember, bots_wait=not settings.bots_wait)
    waiting = pen.button(
        "bots-wait",
        pen.say("menu.bots_wait"),
        flip_waiting,
        picture=Icon.WAIT,
        pressed=settings.bots_wait,
    )
    tips = pen.button(
        "tips", pen.say("coach"), flip_tips, picture=Icon.COACH, pressed=settings.coaching
    )
    return join((voices, waiting, tips if is_solo(controller) else NOTHING))


def _fuse_lengths(pen: Pen, controller: TableController) -> Html:
    if not (controller.traits.has_fuse and controller.has_overlord):
        return NOTHING
    shell = controller.shell
    options = (
        pen.option(
            f"fuse-{seconds}",
            str(seconds),
            partial(shell.remember, fuse_seconds=seconds),
            chosen=seconds == shell.settings.fuse_seconds,
        )
        for seconds in FUSE_SECONDS
    )
    return group(pen.say("menu.fuse"), box("row", *options))
