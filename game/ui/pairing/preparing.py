"""Guests need the game before the internet is gone: the link to send, and what to do without it."""

from collections.abc import Callable
from functools import partial

from game.ui.core.frame import Sheet
from game.ui.core.markup import Html, html, tag
from game.ui.core.pen import Pen
from game.ui.core.shell import Shell
from game.ui.pairing.parts import copy_button

SeatForm = Callable[[Pen], Html]


def open_preparations(shell: Shell, seat_form: SeatForm | None = None) -> None:
    shell.open(partial(_sheet, shell, seat_form))


def _sheet(shell: Shell, seat_form: SeatForm | None, pen: Pen) -> Sheet:
    link = shell.device.site_url()
    return Sheet(
        pen.say("pair.prepare"),
        _section(pen, "pair.before"),
        html('<p class="pair-link" translate="no">{link}</p>', link=link),
        copy_button(pen, shell, "copy-site", pen.text("pair.message", link=link), "pair.send"),
        _section(pen, "pair.during"),
        _section(pen, "pair.late"),
        seat_form(pen) if seat_form else "",
    )


def _section(pen: Pen, key: str) -> Html:
    return tag("section", tag("h3", pen.say(key)), tag("p", pen.say(f"{key}.how")))
