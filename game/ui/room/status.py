"""The screens of a device that is not in its room: not yet, or no longer."""

from functools import partial

from game.session.rooms.connection import ConnectionState
from game.session.rooms.network import Progress
from game.session.rooms.protocol import CloseReason
from game.ui.core.address import HOME, JOIN, PAIR, SETUP
from game.ui.core.frame import Screen, message_screen
from game.ui.core.icons import Icon, icon
from game.ui.core.markup import NOTHING, Html, tag
from game.ui.core.pen import Pen
from game.ui.room.controller import RoomController
from game.ui.table.shared_page import elsewhere

_STEPS = (Progress.LOADING, Progress.RELAYS, Progress.SEARCHING, Progress.LINKING)


def connecting(pen: Pen, controller: RoomController, state: ConnectionState) -> Screen:
    monitor, leave = controller.session.monitor, controller.leave
    give_up = pen.button("give-up", pen.say("cancel"), partial(leave, HOME), "link")
    if state is ConnectionState.OTHER_VERSION:
        title, why = pen.say("link.mismatch"), pen.say("link.other_version")
        return message_screen("unreachable", title, why, reload_button(pen, controller), give_up)
    if state is ConnectionState.KNOCKING:
        title, why = pen.say("link.knocking"), pen.say("link.knocking.why")
        return message_screen("knocking", title, why, give_up)
    failed = monitor.failed_step(controller.now)
    steps = _steps(pen, failed or controller.session.progress, failed=bool(failed))
    if failed is None:
        return message_screen("connecting", pen.say("link.connecting"), "", steps, give_up)
    pair = pen.button("pair", pen.say("pair.open"), partial(leave, PAIR))
    return message_screen(
        "unreachable",
        pen.say("link.failed"),
        pen.say(f"step.{failed}.why"),
        steps,
        pen.button(
            "retry", pen.say("link.retry"), lambda: monitor.retry(controller.now), "button gold"
        ),
        pair if controller.pairing.possible else NOTHING,
        pen.button("other-code", pen.say("link.other_code"), partial(leave, JOIN)),
        pen.button("one-device", pen.say("home.play"), partial(leave, SETUP)),
    )


def reload_button(pen: Pen, controller: RoomController) -> Html:
    return pen.button(
        "reload", pen.say("link.reload"), controller.shell.device.reload, "button gold"
    )


def closed(pen: Pen, controller: RoomController, why: CloseReason) -> Screen:
    shell = controller.shell
    if why is CloseReason.REPLACED:
        return elsewhere(pen, shell)
    home = pen.button("home", pen.say("menu.home"), partial(shell.go, HOME), "button gold")
    return message_screen("closed", pen.say(f"parting.{why}"), pen.say(f"parting.{why}.why"), home)


def _steps(pen: Pen, current: Progress, *, failed: bool) -> Html:
    current = Progress.RELAYS if current is Progress.OFFLINE else current
    reached = _STEPS.index(current) if current in _STEPS else 0

    def row(place: int, step: Progress) -> Html:
        state = "failed" if failed else "now"
        if place != reached:
            state = "done" if place < reached else "later"
        picture = {"done": Icon.DONE, "failed": Icon.CLOSE}.get(state, Icon.WAIT)
        return tag("li", icon(picture), pen.say(f"step.{step}"), classes=state)

    return tag("ol", *(row(*step) for step in enumerate(_STEPS)), classes="steps")
