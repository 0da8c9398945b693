"""One player's cards, face up."""

from functools import partial

from game.model.cards import Card, Excuse
from game.model.view import View
from game.rules.referee import objection
from game.ui.core.markup import NOTHING, Html, box, html, join
from game.ui.core.pen import Pen
from game.ui.table.controller import Control
from game.ui.table.move_options import Offer
from game.ui.widgets.cards import action_card, excuse_card, type_badge


def hand(pen: Pen, control: Control, view: View, choice: Offer) -> Html:
    excuses = join(_card(pen, control, card, choice) for card in view.hand.excuses)
    return html(
        '<section id="hand-{seat}" class="hand" aria-labelledby="hand-caption">{caption}'
        '<div class="hand-excuses {size}">{excuses}</div>{actions}{types}</section>',
        seat=view.seat,
        caption=_caption(pen, control, view, choice),
        size="many" if len(view.hand.excuses) > 3 else "few",
        excuses=excuses,
        actions=box("hand-actions", *(_card(pen, control, c, choice) for c in view.hand.actions)),
        types=_types(pen, control, choice),
    )


def _caption(pen: Pen, control: Control, view: View, choice: Offer) -> Html:
    """Whose hand it is or, after a tap on a card that cannot be played, why not."""
    card, name = control.grip.picks.last, control.name(view.seat or 0)
    blocked = card is not None and card in view.hand.cards and card not in choice.playable
    fault = objection(view, card) if card and blocked else None
    return html(
        '<p id="hand-caption" class="caption {look}" role="status">{words}</p>',
        look="objection" if fault else "",
        words=pen.say(f"fault.{fault}") if fault else pen.say("hand.whose", name=name),
    )


def _card(pen: Pen, control: Control, card: Card, choice: Offer) -> Html:
    playable, chosen = card in choice.playable, card in choice.chosen
    if isinstance(card, Excuse):
        face = excuse_card(pen, card)
        raised = card == control.grip.picks.excuse or (chosen and not control.grip.picks.excuse)
    else:
        face, raised = action_card(pen, card, typed=control.traits.has_types), chosen
    return pen.button(
        f"card-{card.id}",
        face,
        partial(control.grip.pick, control.guest, card),
        "bare" + ("" if playable else " idle") + (" raised" if raised else ""),
        play=playable and not chosen,
        pressed=chosen,
    )


def _types(pen: Pen, control: Control, choice: Offer) -> Html:
    if len(choice.types) < 2:
        return NOTHING
    options = (
        pen.option(
            f"as-{kind}",
            type_badge(pen, kind),
            partial(control.grip.pick_type, kind),
            chosen=kind is choice.type,
        )
        for kind in choice.types
    )
    template = '<div class="row types" role="group" aria-label="{label}">{options}</div>'
    return html(template, label=pen.text("hand.wild"), options=join(options))
