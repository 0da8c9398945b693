"""The classic Overlord's powers: the Look, its reason and the fuse."""

from functools import partial

from game.model.moves import Look, LookAtBoth
from game.model.phases import Turn
from game.model.players import Seat
from game.model.reasons import OVERLORD_REASONS, Reason
from game.rules.floor import speaker
from game.rules.referee import legal_moves
from game.session.messages import GiveReason, LightFuse
from game.session.storytelling import unexplained_look
from game.ui.core.frame import Sheet
from game.ui.core.icons import Icon, icon
from game.ui.core.markup import NOTHING, Html, box, isolated, join, tag
from game.ui.core.pen import Pen
from game.ui.table.controller import TableController
from game.ui.widgets.people import avatar_icon


def overlord_controls(pen: Pen, controller: TableController) -> Html:
    """A Look lands at once, and its reason can follow."""
    if not (controller.traits.has_fuse and controller.has_overlord):
        return NOTHING
    seat, choose = speaker(controller.table), partial(_choose_victim, controller)
    if seat is None:
        words = pen.say("look.someone")
        look = pen.button("look", words, choose, "button red", picture=Icon.LOOK, play=True)
        return box("row overlord-row", _owner(pen, controller), look)
    alone = not controller.shared and seat not in controller.table.bots
    look = pen.button(
        "look",
        pen.say("look.at", name=controller.name(seat)),
        partial(_wither, controller, seat),
        "button red" + " grand" * alone + " urgent" * controller.fuse_burnt,
        picture=Icon.LOOK,
        play=True,
    )
    fuse, both = _fuse_button(pen, controller), _ping_pong(pen, controller)
    if alone:
        other = pen.button("look-elsewhere", pen.say("look.other"), choose, picture=Icon.PLAYERS)
        return join((box("row", fuse, other, both), look))
    other = pen.tool("look-elsewhere", Icon.PLAYERS, pen.text("look.other"), choose)
    return join((box("row overlord-row", _owner(pen, controller), fuse, look, other), both))


def may_give_reason(controller: TableController) -> bool:
    return controller.has_overlord and unexplained_look(controller.client.story) is not None


def reason_chips(pen: Pen, controller: TableController) -> Html:
    def give(reason: Reason) -> None:
        controller.send(GiveReason(reason))
        controller.shell.close()
        if controller.moments:
            controller.dismiss_moment()

    chips = (
        pen.button(f"reason-{reason}", pen.say(f"reason.{reason}"), partial(give, reason), "chip")
        for reason in OVERLORD_REASONS
        if reason is not Reason.NONE
    )
    return box("chips", *chips)


def reason_link(pen: Pen, controller: TableController) -> Html:
    """For a screen with no room for the reasons themselves."""

    def sheet(pen: Pen) -> Sheet | None:
        offered = may_give_reason(controller)
        return Sheet(pen.say("look.why"), reason_chips(pen, controller)) if offered else None

    tap = partial(controller.shell.open, sheet)
    link = pen.button("give-reason", pen.say("look.give_reason"), tap, "link", picture=Icon.LOOK)
    return link if may_give_reason(controller) else NOTHING


def _owner(pen: Pen, controller: TableController) -> Html:
    words = pen.say("look.only", name=controller.name(controller.table.overlord))
    label = tag("p", icon(Icon.OVERLORD), tag("span", words), classes="caption owner")
    return label if controller.shared else NOTHING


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


def _wither(controller: TableController, seat: Seat) -> None:
    slow = controller.fuse_burnt and seat == speaker(controller.table)
    controller.play(controller.table.overlord, Look(seat, Reason.SLOW if slow else Reason.NONE))


def _choose_victim(controller: TableController) -> None:
    controller.hide()  # the Overlord is about to lean over the screen
    controller.shell.open(partial(_victim_sheet, controller))


def _victim_sheet(controller: TableController, pen: Pen) -> Sheet | None:
    table = controller.table
    any_look = Look(next(iter(table.minions), 0))
    if any_look not in legal_moves(controller.client.view(table.overlord)):
        return None
    minions = (
        pen.button(
            f"victim-{seat}",
            isolated(controller.name(seat)),
            partial(_wither, controller, seat),
            "button red",
            picture=avatar_icon(table.player(seat).avatar),
            label=pen.text("look.at", name=controller.name(seat)),
            play=True,
        )
        for seat in table.minions
    )
    return Sheet(join((icon(Icon.LOOK), pen.say("look.title"))), box("targets", *minions))
