"""Everything under the thumb: the curtain or a hand, and the moves on offer."""

from functools import partial

from game.model.moves import Blame, OwnUp
from game.model.phases import Discarding, Reacting, Turn, Window
from game.model.players import Seat
from game.model.view import View
from game.rules.floor import may_cut_in
from game.ui.core.frame import Sheet
from game.ui.core.icons import Icon, icon
from game.ui.core.markup import NOTHING, Html, box, join, tag
from game.ui.core.pen import Pen
from game.ui.table.controller import TableController
from game.ui.table.hand import hand
from game.ui.table.hand_selection import seats_with_hands
from game.ui.table.menu import end_button, open_roster
from game.ui.table.move_buttons import plain_buttons, target_rows
from game.ui.table.move_options import Picks, offer
from game.ui.table.overlord import overlord_controls
from game.ui.table.speech import starter_button
from game.ui.table.story_controls import hearing, hurry_button
from game.ui.table.targets import Targets, target_row
from game.ui.widgets.layout import two_lines


def dock(pen: Pen, controller: TableController) -> Html:
    holder = controller.holder
    if controller.table.short_handed:
        return _short_handed(pen, controller)
    if controller.spectating:
        return NOTHING
    if holder is not None and controller.hand_showing:
        middle = _open_hand(pen, controller, holder)
    elif holder is not None or not (middle := hearing(pen, controller)):
        parts = (
            _curtain(pen, controller, holder),
            _own_hand(pen, controller),
            _public_moves(pen, controller),
        )
        middle = join((*parts, hurry_button(pen, controller)))
    return box("dock", middle, overlord_controls(pen, controller))


def _short_handed(pen: Pen, controller: TableController) -> Html:
    show_roster = partial(open_roster, controller)
    add = pen.button("add-someone", pen.say("setup.add"), show_roster, "button gold")
    return box("dock", add, end_button(pen, controller, "adjourn", play=True))


def _open_hand(pen: Pen, controller: TableController, seat: Seat) -> Html:
    view, picks = controller.client.view(seat), controller.selection.picks
    choice = offer(view, picks)
    hide = zoom = NOTHING
    if controller.curtained or controller.selection.claimant is not None:
        # Somebody who is only peeking has nothing else to tap, so this is their way onward.
        onward = seat not in controller.awaited_here
        words = pen.text("hand.hide")
        hide = pen.tool("hide", Icon.HIDE, words, controller.hide, play=onward)
        if not choice.possible:
            hide = pen.button("hide", words, controller.hide, picture=Icon.HIDE, play=onward)
    if card := (picks.excuse if picks.excuse in view.hand.excuses else None):
        zoom = pen.tool("zoom", Icon.ZOOM, pen.text("hand.zoom"), partial(controller.enlarge, card))
    buttons = plain_buttons(pen, controller, seat, choice)
    starter = starter_button(pen, controller, seat, worded=not buttons)
    tools = box("row", hide, buttons, zoom or starter)
    return join(
        (hand(pen, controller, view, choice), tools, target_rows(pen, controller, seat, choice))
    )


def _curtain(pen: Pen, controller: TableController, seat: Seat | None) -> Html:
    if seat is None:
        return NOTHING
    claimed = controller.selection.claimant is not None
    why = "cut_in" if claimed and seat in may_cut_in(controller.table) else "lift"
    whose = pen.say("hand.whose", name=controller.name(seat))
    words = join((icon(Icon.HAND), tag("span", two_lines(whose, pen.say(f"curtain.{why}")))))
    curtain = pen.button(f"curtain-{seat}", words, controller.lift, "curtain", play=True)
    cancel = pen.tool("never-mind", Icon.CLOSE, pen.text("cancel"), controller.hide)
    return box("row", curtain, cancel if claimed else starter_button(pen, controller, seat))


def _own_hand(pen: Pen, controller: TableController) -> Html:
    """For a lone player, whose hand is put away while bots talk."""
    if len(controller.client.seats) != 1 or not (seats := seats_with_hands(controller.client)):
        return NOTHING
    tempted = bool(offer(controller.client.view(seats[0]), Picks()).playable)
    key = "challenge" if controller.has_overlord else "cut_in"
    return pen.button(
        "my-hand",
        pen.say(f"hand.{key if tempted else 'mine'}"),
        partial(controller.take_seat, seats[0]),
        picture=Icon.INTERRUPT if tempted else Icon.HAND,
        play=tempted,
    )


def _public_moves(pen: Pen, controller: TableController) -> Html:
    """What can be done with the curtain down. It depends on the table alone, never on a hand."""
    phase, seats = controller.table.phase, controller.awaited_here
    if not seats or controller.selection.claimant not in (None, *seats):
        return NOTHING
    if isinstance(phase, Window):
        key = "deal" if isinstance(phase, Discarding) else "go_on"
        look = "button gold" if controller.selection.claimant is None else "button"
        words = "nobody_else" if isinstance(phase, Reacting) and phase.bidders else key
        return pen.button(key, pen.say(f"move.{words}"), controller.pass_for_all, look, play=True)
    if isinstance(phase, Turn):
        return _victims(pen, controller, phase)
    choice = offer(View(controller.table, seats[0]), Picks())
    buttons = plain_buttons(pen, controller, seats[0], choice, leave_out=OwnUp)
    return join((box("row", buttons), target_rows(pen, controller, seats[0], choice)))


def _victims(pen: Pen, controller: TableController, turn: Turn) -> Html:
    if not turn.told:
        return NOTHING
    free = offer(View(controller.table, turn.speaker), Picks()).ready
    victims = [move.target for move in free if isinstance(move, Blame)]
    victims = victims or list(controller.table.minions_but(turn.speaker))
    taps = {victim: partial(_blame, controller, turn.speaker, victim) for victim in victims}
    return target_row(pen, controller, Targets("blame", Icon.BLAME, taps))


def _blame(controller: TableController, seat: Seat, victim: Seat) -> None:
    client, picks = controller.client, Picks(action=controller.selection.picks.action)
    moves = offer(client.view(seat), picks).ready
    if blame := next((m for m in moves if isinstance(m, Blame) and m.target == victim), None):
        controller.play(seat, blame)
    else:
        controller.shell.open(partial(_no_blame_sheet, controller, seat, client.latest.prompt))


def _no_blame_sheet(controller: TableController, seat: Seat, prompt: int, pen: Pen) -> Sheet | None:
    if prompt != controller.client.latest.prompt:
        return None
    own_up = partial(controller.play, seat, OwnUp())
    why = tag("p", pen.say("no_blame.why", name=controller.name(seat)))
    admit = pen.button("admit", pen.say("move.own_up"), own_up, "button red", play=True)
    return Sheet(pen.say("no_blame.title"), why, admit)
