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
from game.ui.core.markup import NOTHING, Html, box, html, isolated, join
from game.ui.core.pen import Pen
from game.ui.table.controller import Control
from game.ui.widgets.people import avatar_icon


def overlord_controls(pen: Pen, control: Control) -> Html:
    if not (control.traits.has_fuse and control.has_overlord):
        return NOTHING
    seat = speaker(control.table)
    if seat is not None and len(control.guest.seats) == 1 and seat not in control.table.bots:
        return _throne(pen, control, seat)
    words = pen.say("look.someone") if seat is None else pen.say("look.at", name=control.name(seat))
    look = pen.button(
        "look",
        words,
        partial(_open_look, control, seat),
        "button red urgent" if control.fuse_burnt else "button red",
        picture=Icon.LOOK,
        play=True,
    )
    return box("row overlord-row", _fuse_button(pen, control), look, _ping_pong(pen, control))


def _throne(pen: Pen, control: Control, seat: Seat) -> Html:
    """On the Overlord's own phone there is room for a Look at the speaker in a single tap."""
    other = pen.button("look-elsewhere", pen.say("look.other"), partial(_open_look, control, None))
    reason = Reason.SLOW if control.fuse_burnt else Reason.NONE
    look = pen.button(
        "look",
        pen.say("look.at", name=control.name(seat)),
        partial(control.play, control.table.overlord, Look(seat, reason)),
        "button red grand urgent" if control.fuse_burnt else "button red grand",
        picture=Icon.LOOK,
        play=True,
    )
    tools = box("row", _fuse_button(pen, control), other, _ping_pong(pen, control))
    return join((_reason_chips(pen, control, seat, "quick"), tools, look))


def _fuse_button(pen: Pen, control: Control) -> Html:
    burning = bool(control.guest.countdown) and not control.fuse_burnt
    light = partial(control.send, LightFuse(0 if burning else control.shell.settings.fuse_seconds))
    return pen.button(
        "fuse",
        pen.say("fuse.light"),
        light if isinstance(control.table.phase, Turn) else None,
        "button snug",
        picture=Icon.FUSE,
        pressed=burning,
    )


def _ping_pong(pen: Pen, control: Control) -> Html:
    overlord, rally = control.table.overlord, control.table.rally
    if rally is None or LookAtBoth() not in legal_moves(control.guest.view(overlord)):
        return NOTHING
    names = pen.listing([control.name(rally.blamer), control.name(rally.victim)])
    return pen.button(
        "look-at-both",
        pen.say("look.both"),
        partial(control.play, overlord, LookAtBoth()),
        "button red",
        picture=Icon.PING_PONG,
        label=pen.text("look.both_named", names=names),
        play=True,
    )


def _open_look(control: Control, victim: Seat | None) -> None:
    control.hide()  # the Overlord is about to lean over the screen
    control.shell.open(partial(_look_sheet, control, victim))


def _look_sheet(control: Control, victim: Seat | None, pen: Pen) -> Sheet | None:
    table = control.table
    if Look(next(iter(table.minions), 0)) not in legal_moves(control.guest.view(table.overlord)):
        return None
    victim = victim if victim in table.minions else None
    minions = (
        pen.button(
            f"victim-{seat}",
            isolated(control.name(seat)),
            partial(_open_look, control, seat),
            "button",
            picture=avatar_icon(table.player(seat).avatar),
            pressed=seat == victim,
            play=victim is None,
        )
        for seat in table.minions
    )
    body = join((box("targets", *minions), _reasons(pen, control, victim)))
    return Sheet(html("{eye}{title}", eye=icon(Icon.LOOK), title=pen.say("look.title")), body)


def _reasons(pen: Pen, control: Control, victim: Seat | None) -> Html:
    why = html('<p class="caption">{why}</p>', why=pen.say("look.why"))
    plain = _look_button(pen, control, victim, Reason.NONE, "reason")
    return join((why, _reason_chips(pen, control, victim, "reason"), plain))


def _reason_chips(pen: Pen, control: Control, victim: Seat | None, group: str) -> Html:
    reasons = (reason for reason in OVERLORD_REASONS if reason is not Reason.NONE)
    return box("chips", *(_look_button(pen, control, victim, reason, group) for reason in reasons))


def _look_button(
    pen: Pen, control: Control, victim: Seat | None, reason: Reason, group: str
) -> Html:
    overlord, look = control.table.overlord, "button red" if reason is Reason.NONE else "chip"
    give = None if victim is None else partial(control.play, overlord, Look(victim, reason))
    return pen.button(f"{group}-{reason}", pen.say(f"reason.{reason}"), give, look, play=True)
