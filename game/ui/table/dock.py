"""Everything under the thumb: the curtain or a hand, and the moves on offer."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.model.moves import Blame, OwnUp
from game.model.phases import Discarding, Turn, Window
from game.model.players import Seat
from game.model.view import View
from game.rules.floor import speaker
from game.session.signals import may_react
from game.ui.core.frame import Sheet
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, box, html, join, tag
from game.ui.core.pen import Pen
from game.ui.table.controller import TableController
from game.ui.table.hand import hand
from game.ui.table.hand_selection import seats_with_hands
from game.ui.table.menu import end_button, open_roster
from game.ui.table.move_buttons import laying_moves, plain_buttons, targets_on_offer
from game.ui.table.move_options import Picks, offer
from game.ui.table.overlord import overlord_controls
from game.ui.table.reactions import reaction_row
from game.ui.table.sharing_a_device import curtain, holder_line, others_row, table_holder
from game.ui.table.story_controls import hearing, hurry_button, starter_button
from game.ui.table.targets import Targets, target_row


class Dock(NamedTuple):
    html: Html
    targets: Sequence[Targets] = ()  # whose faces can be tapped too


def dock(pen: Pen, controller: TableController) -> Dock:
    parts, targets = _parts(pen, controller)
    return Dock(parts and html('<div id="dock" class="dock">{parts}</div>', parts=parts), targets)


def _parts(pen: Pen, controller: TableController) -> Dock:
    holder = controller.holder
    if controller.table.short_handed:
        return Dock(_short_handed(pen, controller))
    if controller.spectating:
        return Dock(_reactions(pen, controller))
    if holder is None and (story := hearing(pen, controller)):
        who = holder_line(pen, controller, controller.writer)
        return Dock(join((who, story, overlord_controls(pen, controller))))
    showing = holder is not None and controller.hand_showing
    middle, targets = (
        _open_hand(pen, controller, holder or 0) if showing else _no_hand(pen, controller)
    )
    parts = [_reactions(pen, controller), middle, target_row(pen, controller, targets)]
    if not showing:
        parts.append(hurry_button(pen, controller))
    if not (showing and _is_private(controller)):
        parts += (others_row(pen, controller), overlord_controls(pen, controller))
    return Dock(join(parts), targets)


def _is_private(controller: TableController) -> bool:
    """One person has taken a shared device, so nobody else's buttons belong on it."""
    claimed = controller.shared and controller.selection.claimant is not None
    return controller.curtained or claimed


def _reactions(pen: Pen, controller: TableController) -> Html:
    table = controller.table
    listening = controller.spectating or speaker(table) is not None
    apart = controller.can.chat and not controller.shared
    wanted = apart and listening and may_react(table, controller.client.seats)
    return reaction_row(pen, controller.audience) if wanted else NOTHING


def _short_handed(pen: Pen, controller: TableController) -> Html:
    show_roster = partial(open_roster, controller)
    add = pen.button("add-someone", pen.say("setup.add"), show_roster, "button gold")
    return join((add, end_button(pen, controller, "adjourn", play=True)))


def _open_hand(pen: Pen, controller: TableController, seat: Seat) -> Dock:
    view, picks = controller.client.view(seat), controller.selection.picks
    choice = controller.offer(seat, picks)
    quick = {type(move) for move in laying_moves(choice)} if _is_private(controller) else set()
    buttons = plain_buttons(pen, controller, seat, choice, leave_out=quick)
    hide = zoom = NOTHING
    if controller.curtained or controller.selection.claimant is not None:
        # Somebody who is only peeking has nothing else to tap, so this is their way onward.
        onward, words = seat not in controller.awaited_here, pen.text("hand.hide")
        hide = pen.tool("hide", Icon.HIDE, words, controller.hide, play=onward)
        if not buttons:
            hide = pen.button("hide", words, controller.hide, picture=Icon.HIDE, play=onward)
    if card := (picks.excuse if picks.excuse in view.hand.excuses else None):
        zoom = pen.tool("zoom", Icon.ZOOM, pen.text("hand.zoom"), partial(controller.enlarge, card))
    starter = starter_button(pen, controller, seat, worded=not (buttons or hide))
    tools = box("row", hide, buttons, zoom or starter)
    cards = hand(pen, controller, view, choice, quick=bool(quick))
    return Dock(join((cards, tools)), targets_on_offer(controller, seat, choice))


def _no_hand(pen: Pen, controller: TableController) -> Dock:
    buttons, targets = _public_moves(pen, controller)
    cover = curtain(pen, controller, controller.holder)
    parts = (table_holder(pen, controller), cover, _own_hand(pen, controller), buttons)
    return Dock(join(parts), targets)


def _own_hand(pen: Pen, controller: TableController) -> Html:
    """For a lone player, whose hand is put away while bots talk."""
    if controller.shared or not (seats := seats_with_hands(controller.client)):
        return NOTHING
    tempted = bool(controller.offer(seats[0], Picks()).playable)
    key = "challenge" if controller.has_overlord else "cut_in"
    return pen.button(
        "my-hand",
        pen.say(f"hand.{key if tempted else 'mine'}"),
        partial(controller.take_seat, seats[0]),
        picture=Icon.INTERRUPT if tempted else Icon.HAND,
        play=tempted,
    )


def _public_moves(pen: Pen, controller: TableController) -> Dock:
    """What can be done with the curtain down. It depends on the table alone, never on a hand."""
    phase, seats = controller.table.phase, controller.awaited_here
    claimant = controller.selection.claimant
    if not seats or claimant not in (None, *seats):
        return Dock(NOTHING)
    if isinstance(phase, Window):
        return Dock(_go_on(pen, controller, phase))
    if isinstance(phase, Turn):
        return Dock(NOTHING, [_victims(controller, phase)] if phase.told else ())
    choice = offer(View(controller.table, seats[0]), Picks())
    buttons = plain_buttons(pen, controller, seats[0], choice, leave_out={OwnUp})
    return Dock(box("row", buttons), targets_on_offer(controller, seats[0], choice))


def _go_on(pen: Pen, controller: TableController, window: Window) -> Html:
    look = "button gold" if controller.selection.claimant is None else "button"
    if isinstance(window, Discarding):
        return pen.button("deal", pen.say("move.deal"), controller.pass_for_all, look, play=True)
    words, tap = (
        pen.say("move.nobody_else" if window.bidders else "move.go_on"),
        controller.pass_for_all,
    )
    all_here = {*window.waiting, window.speaker} <= set(controller.client.seats)
    if all_here and controller.curtained and not (window.bidders or controller.can.await_answers):
        words = pen.say("move.go_on_and_lift", name=controller.name(window.speaker))
        tap = controller.pass_and_lift
    return pen.button("go_on", words, tap, look, play=True)


def _victims(controller: TableController, turn: Turn) -> Targets:
    free = offer(View(controller.table, turn.speaker), Picks()).ready
    victims = [move.target for move in free if isinstance(move, Blame)]
    victims = victims or list(controller.table.minions_but(turn.speaker))
    taps = {victim: partial(_blame, controller, turn.speaker, victim) for victim in victims}
    return Targets("blame", Icon.BLAME, taps)


def _blame(controller: TableController, seat: Seat, victim: Seat) -> None:
    moves = controller.offer(seat, Picks(action=controller.selection.picks.action)).ready
    if blame := next((m for m in moves if isinstance(m, Blame) and m.target == victim), None):
        controller.play(seat, blame)
    else:
        prompt = controller.client.latest.prompt
        controller.shell.open(partial(_no_blame_sheet, controller, seat, prompt))


def _no_blame_sheet(controller: TableController, seat: Seat, prompt: int, pen: Pen) -> Sheet | None:
    if prompt != controller.client.latest.prompt:
        return None
    own_up = partial(controller.play, seat, OwnUp())
    why = tag("p", pen.say("no_blame.why", name=controller.name(seat)))
    admit = pen.button("admit", pen.say("move.own_up"), own_up, "button red", play=True)
    return Sheet(pen.say("no_blame.title"), why, admit)
