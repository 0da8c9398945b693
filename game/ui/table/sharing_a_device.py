"""For several people at one device: who holds it, the curtain, and a way to ask for it."""

from functools import partial

from game.model.phases import Discarding, Reacting, Turn, Window
from game.model.players import Seat
from game.rules.floor import may_cut_in, speaker
from game.ui.core.frame import Sheet
from game.ui.core.icons import Icon, icon
from game.ui.core.markup import NOTHING, Html, box, join, tag
from game.ui.core.pen import Pen
from game.ui.table.controller import TableController
from game.ui.table.hand_selection import seats_with_hands
from game.ui.table.reactions import reaction_buttons
from game.ui.table.story_controls import starter_button
from game.ui.widgets.layout import caption, two_lines
from game.ui.widgets.people import avatar_icon


def holder_line(
    pen: Pen, controller: TableController, seat: Seat | None, key: str = "pass"
) -> Html:
    """`seat` should hold the device, or anybody may."""
    if not controller.shared:
        return NOTHING
    here = seat is not None and seat in controller.client.seats
    words = (
        pen.say(f"holder.{key}", name=controller.name(seat or 0)) if here else pen.say("holder.all")
    )
    return tag("p", icon(Icon.PHONE), tag("span", words), classes="caption holder")


def table_holder(pen: Pen, controller: TableController) -> Html:
    phase, claimant = controller.table.phase, controller.selection.claimant
    if claimant is None and isinstance(phase, Reacting | Turn) and getattr(phase, "told", True):
        cut_in = controller.table.story and controller.table.story[-1].seat != phase.speaker
        return holder_line(pen, controller, phase.speaker, "back" if cut_in else "shows")
    awaited = () if isinstance(phase, Window) else controller.awaited_here
    return holder_line(pen, controller, next(iter(awaited), None) if claimant is None else claimant)


def curtain(pen: Pen, controller: TableController, seat: Seat | None) -> Html:
    if seat is None:
        return NOTHING
    player = controller.table.player(seat)
    turn = controller.table.phase
    again = isinstance(turn, Turn) and turn.speaker == seat and turn.told and not turn.blame_begun
    why = pen.say("curtain.again" if again else "curtain.lift")
    words = two_lines(pen.say("curtain", name=player.name), why)
    content = join((icon(avatar_icon(player.avatar)), tag("span", words)))
    button = pen.button(f"curtain-{seat}", content, controller.lift, "curtain", play=True)
    cancel = pen.tool("never-mind", Icon.CLOSE, pen.text("cancel"), controller.hide)
    claimed = controller.selection.claimant is not None
    return box("row", button, cancel if claimed else starter_button(pen, controller, seat))


def others_row(pen: Pen, controller: TableController) -> Html:
    """For all but the holder. It is the same whatever their hands hold."""
    if not controller.shared or controller.selection.claimant is not None:
        return NOTHING
    table, ask = controller.table, NOTHING
    if _others(controller):
        sheet = partial(controller.shell.open, partial(_who_sheet, controller))
        words = pen.say(f"others.{_purpose(controller)}")
        ask = pen.button("others", words, sheet, picture=Icon.HAND)
    listening = speaker(table) is not None and table.story
    return box(
        "row others",
        ask,
        reaction_buttons(pen, controller.audience, worded=False) if listening else "",
    )


def _purpose(controller: TableController) -> str:
    match controller.table.phase:
        case Discarding():
            return "discard"
        case Reacting():
            return "object"
    return "cut_in" if may_cut_in(controller.table) else "peek"


def _others(controller: TableController) -> list[Seat]:
    """In the order in which they may cut in."""
    table, seats = controller.table, seats_with_hands(controller.client)
    first = speaker(table)
    order = table.clockwise_from(table.overlord if first is None else first)
    wanted = set(seats) - {controller.holder}
    return [seat for seat in order if seat in wanted]


def _who_sheet(controller: TableController, pen: Pen) -> Sheet | None:
    buttons = [
        pen.button(
            f"i-am-{seat}",
            pen.say("others.i_am", name=controller.name(seat)),
            partial(controller.show_hand, seat),
            picture=avatar_icon(controller.table.player(seat).avatar),
        )
        for seat in _others(controller)
    ]
    racing = may_cut_in(controller.table) and len(buttons) > 1
    advice = caption(pen.say("others.order" if racing else "others.take"))
    return Sheet(pen.say("others.who"), advice, box("targets", *buttons)) if buttons else None
