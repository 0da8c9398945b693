"""Picking another player: by their face, in the dock if they fit, and otherwise on a sheet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from game.model.players import Seat
from game.ui.core.frame import Sheet
from game.ui.core.icons import Icon
from game.ui.core.markup import Html, box, isolated, join
from game.ui.core.pen import Pen, Tap
from game.ui.table.controller import TableController
from game.ui.widgets.people import avatar_icon

_FIT_IN_A_ROW = 3


@dataclass(frozen=True)
class Targets:
    verb: str  # worded in the catalogue at `move.VERB` and `move.VERB.whom`
    picture: Icon
    taps: Mapping[Seat, Tap | None]
    look: str = "button gold"


def picked_by_face(choices: Sequence[Targets]) -> Targets | None:
    return next((targets for targets in choices if any(targets.taps.values())), None)


def target_row(pen: Pen, controller: TableController, choices: Sequence[Targets]) -> Html:
    """Two choices get a worded button each: two rows of names would look alike, and not fit."""
    offered = [targets for targets in choices if targets.taps]
    if len(offered) > 1:
        return box("row", *(_choice(pen, controller, targets, room=1) for targets in offered))
    return join(_choice(pen, controller, targets, _FIT_IN_A_ROW) for targets in offered)


def _choice(pen: Pen, controller: TableController, targets: Targets, room: int) -> Html:
    if len(targets.taps) <= room:
        return _buttons(pen, controller, targets, faces=targets.verb == "question")
    sheet = partial(_sheet, controller, targets, controller.client.latest.prompt)
    return pen.button(
        f"{targets.verb}-whom",
        pen.say(f"move.{targets.verb}.whom"),
        partial(controller.shell.open, sheet) if any(targets.taps.values()) else None,
        targets.look,
        picture=targets.picture,
        play=True,
    )


def _sheet(controller: TableController, targets: Targets, prompt: int, pen: Pen) -> Sheet | None:
    if prompt != controller.client.latest.prompt:
        return None
    return Sheet(
        pen.say(f"move.{targets.verb}.whom"), _buttons(pen, controller, targets, faces=True)
    )


def _buttons(pen: Pen, controller: TableController, targets: Targets, *, faces: bool) -> Html:
    table, key = controller.table, f"move.{targets.verb}"

    def button(seat: Seat, tap: Tap | None) -> Html:
        player, overlord = table.player(seat), seat == table.overlord
        picture = avatar_icon(player.avatar) if faces else targets.picture
        return pen.button(
            f"{targets.verb}-{seat}",
            pen.say(key, name=player.name) if len(targets.taps) == 1 else isolated(player.name),
            tap,
            "button red" if overlord else targets.look,
            picture=Icon.OVERLORD if overlord else picture,
            label=pen.text(key, name=player.name),
            play=True,
        )

    return box("targets", *(button(seat, tap) for seat, tap in targets.taps.items()))
