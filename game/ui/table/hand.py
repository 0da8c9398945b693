"""One player's cards, face up."""

from functools import partial

from game.model.cards import Card, Excuse, Use
from game.model.phases import Blaming, Turn
from game.model.view import View
from game.rules.referee import objection
from game.ui.core.markup import NOTHING, Html, box, html, join
from game.ui.core.pen import Pen
from game.ui.table.controller import TableController
from game.ui.table.move_buttons import card_button
from game.ui.table.move_options import MoveOption
from game.ui.widgets.cards import action_card, excuse_card, type_badge


def hand(
    pen: Pen, controller: TableController, view: View, choice: MoveOption, *, quick: bool
) -> Html:
    """With `quick`, each Excuse has a button of its own."""
    size, seat = "many" if len(view.hand.excuses) > 3 else "few", view.seat or 0
    plays = (card_button(pen, controller, seat, choice, c) for c in view.hand.excuses if quick)
    excuses = join(_card(pen, controller, card, choice) for card in view.hand.excuses)
    actions = join(_card(pen, controller, card, choice) for card in view.hand.actions)
    return html(
        '<section id="hand-{seat}" class="hand" aria-labelledby="hand-caption">{caption}'
        '<div class="hand-excuses {size}">{excuses}</div>{plays}{actions}{types}</section>',
        plays=box(f"hand-plays {size}", *plays),
        seat=view.seat,
        caption=_caption(pen, controller, view, choice),
        size=size,
        excuses=excuses,
        actions=box("hand-actions", actions),
        types=_types(pen, controller, choice),
    )


def _caption(pen: Pen, controller: TableController, view: View, choice: MoveOption) -> Html:
    """Whose hand it is, why a tapped card cannot be played, or that it holds no Blame."""
    card, name = controller.selection.picks.last, controller.name(view.seat or 0)
    blocked = card is not None and card in view.hand.cards and card not in choice.playable
    fault = objection(view, card) if card and blocked else None
    warning = f"fault.{fault}" if fault else _lack_of_blame(view)
    whose = "hand.private" if controller.curtained else "hand.whose"
    return html(
        '<p id="hand-caption" class="caption {look}" role="status">{words}</p>',
        look="objection" if warning else "",
        words=pen.say(warning or (whose if controller.shared else "hand.yours"), name=name),
    )


def _lack_of_blame(view: View) -> str:
    if view.hand.playable_as(Use.BLAME):
        return ""
    match view.table.phase:
        case Turn(speaker=view.seat, free=False):
            return "hand.no_blame"
        case Blaming(speaker=view.seat):
            return "hand.no_blame_scored"
    return ""


def _card(pen: Pen, controller: TableController, card: Card, choice: MoveOption) -> Html:
    playable, chosen = card in choice.playable, card in choice.chosen
    if isinstance(card, Excuse):
        picked = controller.selection.picks.excuse
        face, raised = excuse_card(pen, card), card == picked if picked else chosen
    else:
        face, raised = action_card(pen, card, typed=controller.traits.has_types), chosen
    return pen.button(
        f"card-{card.id}",
        face,
        partial(controller.selection.pick, controller.client, card),
        "bare" + ("" if playable else " idle") + (" raised" if raised else ""),
        play=playable and not chosen,
        pressed=chosen,
    )


def _types(pen: Pen, controller: TableController, choice: MoveOption) -> Html:
    if len(choice.types) < 2:
        return NOTHING
    labels = {kind: type_badge(pen, kind) for kind in choice.types}
    options = pen.options("as", labels, choice.type, controller.selection.pick_type)
    template = '<div class="row types" role="group" aria-label="{label}">{options}</div>'
    return html(template, label=pen.text("hand.wild"), options=options)
