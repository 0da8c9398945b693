"""The classic Overlord's powers: the Look and the fuse."""

from functools import partial

from game.model.moves import Look, LookAtBoth
from game.model.phases import Turn
from game.model.players import Seat
from game.model.reasons import OVERLORD_REASONS, Reason
from game.rules.floor import speaker
from game.rules.referee import legal_moves
from game.session.messages import LightFuse
from game.ui.core.frame import Sheet
from game.ui.core.icons import Icon, icon
from game.ui.core.markup import NOTHING, Html, box, isolated, join
from game.ui.core.pen import Pen
from game.ui.table.controller import TableController
from game.ui.widgets.layout import caption
from game.ui.widgets.people import avatar_icon


def overlord_controls(pen: Pen, controller: TableController) -> Html:
    if not (controller.traits.has_fuse and controller.has_overlord):
        return NOTHING
    seat = speaker(controller.table)
    if seat is not None and len(controller.client.seats) == 1 and seat not in controller.table.bots:
        return _throne(pen, controller, seat)
    words = (
        pen.say("look.someone") if seat is None else pen.say("look.at", name=controller.name(seat))
    )
    look = pen.button(
        "look",
        words,
        partial(_open_look, controller, seat),
        "button red urgent" if controller.fuse_burnt else "button red",
        picture=Icon.LOOK,
        play=True,
    )
    return box("row overlord-row", _fuse_button(pen, controller), look, _ping_pong(pen, controller))


def _throne(pen: Pen, controller: TableController, seat: Seat) -> Html:
    """On the Overlord's own phone there is room for a Look at the speaker in a single tap."""
    other = pen.button(
        "look-elsewhere", pen.say("look.other"), partial(_open_look, controller, None)
    )
    reason = Reason.SLOW if controller.fuse_burnt else Reason.NONE
    look = pen.button(
        "look",
        pen.say("look.at", name=controller.name(seat)),
        partial(controller.play, controller.table.overlord, Look(seat, reason)),
        "button red grand urgent" if controller.fuse_burnt else "button red grand",
        picture=Icon.LOOK,
        play=True,
    )
    tools = box("row", _fuse_button(pen, controller), other, _ping_pong(pen, controller))
    return join((_reason_chips(pen, controller, seat, "quick"), tools, look))


def _fuse_button(pen: Pen, controller: TableController) -> Html:
    burning = bool(controller.client.countdown) and not controller.fuse_burnt
    seconds = 0 if burning else controller.shell.settings.fuse_seconds
    light = partial(controller.send, LightFuse(seconds))
    return pen.button(
        "fuse",
        pen.say("fuse.light"),
        light if isinstance(controller.table.phase, Turn) else None,
        "button snug",
        picture=Icon.FUSE,
        pressed=burning,
    )


def _ping_pong(pen: Pen, controller: TableController) -> Html:
    overlord, rally = controller.table.overlord, controller.table.rally
    if rally is None or LookAtBoth() not in legal_moves(controller.client.view(overlord)):
        return NOTHING
    names = pen.listing([controller.name(rally.blamer), controller.name(rally.victim)])
    return pen.button(
        "look-at-both",
        pen.say("look.both"),
        partial(controller.play, overlord, LookAtBoth()),
        "button red",
        picture=Icon.PING_PONG,
        label=pen.text("look.both_named", names=names),
        play=True,
    )


def _open_look(controller: TableController, victim: Seat | None) -> None:
    controller.hide()  # the Overlord is about to lean over the screen
    controller.shell.open(partial(_look_sheet, controller, victim))


def _look_sheet(controller: TableController, victim: Seat | None, pen: Pen) -> Sheet | None:
    table = controller.table
    any_look = Look(next(iter(table.minions), 0))
    if any_look not in legal_moves(controller.client.view(table.overlord)):
        return None
    victim = victim if victim in table.minions else None
    minions = (
        pen.button(
            f"victim-{seat}",
            isolated(controller.name(seat)),
            partial(_open_look, controller, seat),
            picture=avatar_icon(table.player(seat).avatar),
            pressed=seat == victim,
            play=victim is None,
        )
        for seat in table.minions
    )
    return Sheet(
        join((icon(Icon.LOOK), pen.say("look.title"))),
        box("targets", *minions),
        caption(pen.say("look.why")),
        _reason_chips(pen, controller, victim, "reason"),
        _look_button(pen, controller, victim, Reason.NONE, "reason"),
    )


def _reason_chips(pen: Pen, controller: TableController, victim: Seat | None, group: str) -> Html:
    reasons = (reason for reason in OVERLORD_REASONS if reason is not Reason.NONE)
    return box(
        "chips", *(_look_button(pen, controller, victim, reason, group) for reason in reasons)
    )


def _look_button(
    pen: Pen, controller: TableController, victim: Seat | None, reason: Reason, group: str
) -> Html:
    overlord, look = controller.table.overlord, "button red" if reason is Reason.NONE else "chip"
    give = None if victim is None else partial(controller.play, overlord, Look(victim, reason))
    return pen.button(f"{group}-{reason}", pen.say(f"reason.{reason}"), give, look, play=True)
