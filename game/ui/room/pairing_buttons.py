"""The buttons that lead from a room's own screens to pairing."""

from functools import partial

from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, box
from game.ui.core.pen import Pen
from game.ui.room.controller import RoomController
from game.ui.room.exits import ask_to_fold
from game.ui.widgets.confirm import confirm
from game.ui.widgets.layout import aside


def invitation(pen: Pen, controller: RoomController, by_relay: Html) -> Html:
    """A code that needs a relay gives way when none answers."""
    if not controller.pairing.possible:
        return by_relay
    if controller.pairing.only_way_in:
        words = aside(pen.say("pair.no_relay"), role="status")
        return box("pair-invite", words, _offer(pen, controller, "pair.start", "button gold"))
    return box("pair-invite", by_relay, _offer(pen, controller, "pair.open", "button"))


def pair_again(pen: Pen, controller: RoomController, look: str = "button") -> Html:
    """For a banner: the host shows a code, and whoever has lost the host scans it."""
    pairing = controller.pairing
    if not pairing.needed:
        return NOTHING
    tap = _offering(controller) if controller.hosting else pairing.scan
    words = pen.say("pair.again" if pairing.in_use else "pair.instead")
    return pen.button("pair-again", words, tap, look)


def _offer(pen: Pen, controller: RoomController, key: str, look: str) -> Html:
    return pen.button("pair", pen.say(key), _offering(controller), look, picture=Icon.WIFI)


def _offering(controller: RoomController) -> partial[None]:
    """Its QR code holds the invite."""
    offer = partial(
        controller.pairing.offer, lambda: controller.invite_link, partial(ask_to_fold, controller)
    )
    hidden = controller.room.choices.code_hidden
    return partial(confirm, controller.shell, "reveal", offer) if hidden else offer
