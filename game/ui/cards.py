"""How cards look."""

from game.model.cards import Action, CardType, Excuse, Use
from game.ui.frame import Sheet
from game.ui.icons import TYPE_ICONS, USE_ICONS, Icon, icon
from game.ui.markup import NOTHING, Html, box, html, join
from game.ui.pen import Pen


def excuse_card(pen: Pen, card: Excuse, played_as: CardType | None = None) -> Html:
    kind = played_as or card.type
    return html(
        '<span class="card type-{kind}"><span class="card-face">'
        '<span class="card-art">{art}</span>'
        '<span class="card-type" role="img" aria-label="{type_name}">{type_icon}</span>'
        '<span class="card-title" dir="auto">{title}</span>'
        '<span class="card-text" dir="auto">{text}</span></span></span>',
        kind=kind,
        art=icon(card.icon),
        type_name=pen.text(f"type.{kind}"),
        type_icon=icon(TYPE_ICONS[kind]),
        title=pen.language.of(card.title),
        text=pen.language.of(card.text),
    )


def action_name(pen: Pen, card: Action, *, typed: bool) -> str:
    if len(card.plays) != 1:
        return pen.text("use.either")
    plain = typed and card.plays[0] is not Use.BLAME
    return pen.text(f"use.{Use.INTERRUPT if plain else card.plays[0]}")


def action_card(pen: Pen, card: Action, *, typed: bool) -> Html:
    """`typed` is for scored play, where types count and Swap and No Way are plain Interrupts."""
    uses = [Use.INTERRUPT if typed and use is not Use.BLAME else use for use in card.plays]
    skull = '<span class="action-skull" role="img" aria-label="{label}">{icon}</span>'
    return html(
        '<span class="action"><span class="action-uses">{uses}</span>'
        '<span class="action-name">{name}</span>{kind}{skull}</span>',
        uses=join(icon(USE_ICONS[use]) for use in uses),
        name=action_name(pen, card, typed=typed),
        kind=type_badge(pen, card.type) if typed else NOTHING,
        skull=html(skull, label=pen.text("skull"), icon=icon(Icon.SKULL)) if card.skull else "",
    )


def type_badge(pen: Pen, kind: CardType) -> Html:
    return html(
        '<span class="type-badge type-{kind}">{icon}<span>{name}</span></span>',
        kind=kind,
        icon=icon(TYPE_ICONS[kind]),
        name=pen.text(f"type.{kind}"),
    )


def enlarged(pen: Pen, card: Excuse) -> Sheet:
    return Sheet(type_badge(pen, card.type), box("enlarged", excuse_card(pen, card)))
