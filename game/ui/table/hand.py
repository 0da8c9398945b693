"""One player's cards, face up."""

from functools import partial

from game.model.cards import Card, Excuse
from game.model.view import View
from game.rules.referee import objection
from game.ui.core.markup import NOTHING, Html, box, html, join
from game.ui.core.pen import Pen
from game.ui.table.controller import TableController
from game.ui.table.move_options import MoveOption
from game.ui.widgets.cards import action_card, excuse_card, type_badge


def hand(pen: Pen, controller: TableController, view: View, choice: MoveOption) -> Html:
    excuses = join(_card(pen, controller, card, choice) for card in view.hand.excuses)
    actions = join(_card(pen, controller, card, choice) for card in view.hand.actions)
    return html(
        '<section id="hand-{seat}" class="hand" aria-labelledby="hand-caption">{caption}'
        '<div class="hand-excuses {size}">{excuses}</div>{actions}{types}</section>',
        seat=view.seat,
        caption=_caption(pen, controller, view, choice),
        size="many" if len(view.hand.excuses) > 3 else "few",
        excuses=excuses,
        actions=box("hand-actions", actions),
        types=_types(pen, controller, choice),
    )


def _caption(pen: Pen, controller: TableController, view: View, choice: MoveOption) -> Html:
    """Whose hand it is or, after a tap on a card that cannot be played, why not."""
    card, name = controller.selection.picks.last, controller.name(view.seat or 0)
    blocked = card is not None and card in view.hand.cards and card not in choice.playable
    fault = objection(view, card) if card and blocked else None
    return html(
        '<p id="hand-caption" class="caption {look}" role="status">{words}</p>',
        look="objection" if fault else "",
        words=pen.say(f"fault.{fault}") if fault else pen.say("hand.whose", name=name),
    )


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
