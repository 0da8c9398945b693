"""The buttons that lead from a room's own screens to pairing."""

from functools import partial

from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, box, html
from game.ui.core.pen import Pen
from game.ui.room.controller import Desk
from game.ui.room.exits import fold
from game.ui.widgets.confirm import confirm


def invitation(pen: Pen, desk: Desk, by_relay: Html) -> Html:
    """A code that needs a relay gives way when none answers."""
    if not desk.pairer.possible:
        return by_relay
    if desk.pairer.only_way_in:
        words = html('<p class="aside" role="status">{why}</p>', why=pen.say("pair.no_relay"))
        return box("pair-invite", words, _offer(pen, desk, "pair.start", "button gold"))
    return box("pair-invite", by_relay, _offer(pen, desk, "pair.open", "button"))


def pair_again(pen: Pen, desk: Desk, look: str = "button") -> Html:
    """For a banner: the host shows a code, and whoever has lost the host scans it."""
    pairer = desk.pairer
    if not pairer.needed:
        return NOTHING
    tap = _offering(desk) if desk.hosting else pairer.scan
    return pen.button("pair-again", pen.say("pair.again"), tap, look)


def _offer(pen: Pen, desk: Desk, key: str, look: str) -> Html:
    return pen.button("pair", pen.say(key), _offering(desk), look, picture=Icon.WIFI)


def _offering(desk: Desk) -> partial[None]:
    ask_to_fold = partial(confirm, desk.shell, "exit.fold", partial(fold, desk))
    return partial(desk.pairer.offer, ask_to_fold)
