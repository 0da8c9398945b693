"""The screens of a device that is not in its room: not yet, or no longer."""

from functools import partial

from game.session.rooms.connection import ConnectionState
from game.session.rooms.network import Progress
from game.session.rooms.protocol import CloseReason
from game.ui.core.address import HOME, JOIN, PAIR, SETUP
from game.ui.core.frame import Screen, message
from game.ui.core.icons import Icon, icon
from game.ui.core.markup import NOTHING, Html, html, join
from game.ui.core.pen import Pen
from game.ui.room.controller import RoomController
from game.ui.table.shared_page import elsewhere

_STEPS = (Progress.LOADING, Progress.RELAYS, Progress.SEARCHING, Progress.LINKING)


def connecting(pen: Pen, controller: RoomController, connection_state: ConnectionState) -> Screen:
    give_up = pen.button("give-up", pen.say("cancel"), partial(_give_up, controller, HOME), "link")
    if connection_state is ConnectionState.OTHER_VERSION:
        reload = pen.button(
            "reload", pen.say("link.reload"), controller.shell.device.reload, "button gold"
        )
        return _screen(
            "unreachable",
            pen.say("link.mismatch"),
            pen.say(f"link.{connection_state}"),
            reload,
            give_up,
        )
    if connection_state is ConnectionState.KNOCKING:
        return _screen("knocking", pen.say("link.knocking"), pen.say("link.knocking.why"), give_up)
    failed = controller.session.monitor.failed_step(controller.now)
    steps = _steps(pen, failed or controller.session.progress, failed=bool(failed))
    if failed is None:
        return _screen("connecting", pen.say("link.connecting"), "", steps, give_up)
    buttons = (
        pen.button(
            "retry",
            pen.say("link.retry"),
            lambda: controller.session.monitor.retry(controller.now),
            "button gold",
        ),
        pen.button("pair", pen.say("pair.open"), partial(_give_up, controller, PAIR))
        if controller.pairing.possible
        else NOTHING,
        pen.button("other-code", pen.say("link.other_code"), partial(_give_up, controller, JOIN)),
        pen.button("one-device", pen.say("home.play"), partial(_give_up, controller, SETUP)),
    )
    return _screen(
        "unreachable", pen.say("link.failed"), pen.say(f"step.{failed}.why"), steps, *buttons
    )


def parted(pen: Pen, controller: RoomController, why: CloseReason) -> Screen:
    shell = controller.shell
    if why is CloseReason.REPLACED:
        return elsewhere(pen, shell)
    home = pen.button("home", pen.say("menu.home"), partial(shell.go, HOME), "button gold")
    return _screen("closed", pen.say(f"parting.{why}"), pen.say(f"parting.{why}.why"), home)


def _steps(pen: Pen, current: Progress, *, failed: bool) -> Html:
    reached = _STEPS.index(current) if current in _STEPS else 0

    def row(place: int, step: Progress) -> Html:
        state = "failed" if failed else "now"
        if place != reached:
            state = "done" if place < reached else "later"
        picture = {"done": Icon.DONE, "failed": Icon.CLOSE}.get(state, Icon.WAIT)
        template = '<li class="{state}">{picture}{words}</li>'
        return html(template, state=state, picture=icon(picture), words=pen.say(f"step.{step}"))

    return html(
        '<ol class="steps">{rows}</ol>', rows=join(row(*step) for step in enumerate(_STEPS))
    )


def _give_up(controller: RoomController, place: str) -> None:
    controller.session.leave(controller.now)
    controller.shell.go(place)


def _screen(name: str, title: Html, words: str, *parts: Html) -> Screen:
    return Screen(name, message(title, words, *parts))
