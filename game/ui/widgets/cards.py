"""How cards look."""

from game.model.cards import Action, CardType, Excuse, Framing, Use
from game.ui.core.frame import Sheet
from game.ui.core.icons import TYPE_ICONS, USE_ICONS, Icon, icon
from game.ui.core.markup import NOTHING, Html, attributes, box, html, join, tag
from game.ui.core.pen import Pen

# A letter of the title takes about as much room as this many of the line.
_TITLE_WEIGHT = 2
_SIZES = ((210, " wordier"), (150, " wordy"), (-1, ""))


def excuse_card(pen: Pen, card: Excuse, played_as: CardType | None = None) -> Html:
    kind, words = played_as or card.type, pen.language.of
    art = join((_image(pen, card.image, card.framing), icon(card.icon)))
    return card_face(f"type-{kind}", art, words(card.title), words(card.text), corner(pen, kind))


def size_class(title: str, text: str) -> str:
    length = _TITLE_WEIGHT * len(title) + len(text)
    return next(size for least, size in _SIZES if length > least)


def card_face(look: str, art: Html, title: str, text: str, marks: Html = NOTHING) -> Html:
    return html(
        '<span class="card {look}{size}"><span class="card-face">'
        '<span class="card-art">{art}</span>{marks}'
        '<span class="card-title" dir="auto">{title}</span>'
        '<span class="card-text" dir="auto">{text}</span></span></span>',
        look=look,
        size=size_class(title, text),
        art=art,
        marks=marks,
        title=title,
        text=text,
    )


def corner(pen: Pen, kind: CardType) -> Html:
    template = '<span class="card-type" role="img" aria-label="{name}">{icon}</span>'
    return html(template, name=pen.text(f"type.{kind}"), icon=icon(TYPE_ICONS[kind]))


def _image(pen: Pen, address: str, framing: Framing) -> Html:
    """Checked again here, since a deck may have come from a save or from another device."""
    if not address:
        return NOTHING
    from game.decks.images import REFERENCE, is_safe_image

    if REFERENCE.fullmatch(address):
        address = pen.picture(address) or ""
    style = f"--focus:{framing.across}% {framing.down}%;--zoom:{framing.zoom}%"
    framed = attributes({"style": None if framing == Framing() else style})
    template = '<img src="{address}" alt="" referrerpolicy="no-referrer" draggable="false"{framed}>'
    return html(template, address=address, framed=framed) if is_safe_image(address) else NOTHING


def action_name(pen: Pen, card: Action, *, typed: bool) -> str:
    if len(card.plays) != 1:
        return pen.text("use.either")
    plain = typed and card.plays[0] is not Use.BLAME
    return pen.text(f"use.{Use.INTERRUPT if plain else card.plays[0]}")


def action_card(pen: Pen, card: Action, *, typed: bool) -> Html:
    """`typed` is for scored play, where types count and Swap and No Way are plain Interrupts."""
    uses = [Use.INTERRUPT if typed and use is not Use.BLAME else use for use in card.plays]
    return html(
        '<span class="action"><span class="action-uses">{uses}</span>'
        '<span class="action-name">{name}</span>{kind}{skull}</span>',
        uses=join(icon(USE_ICONS[use]) for use in uses),
        name=action_name(pen, card, typed=typed),
        kind=type_badge(pen, card.type) if typed else NOTHING,
        skull=skull_mark(pen, card),
    )


def skull_mark(pen: Pen, card: Action) -> Html:
    template = '<span class="action-skull" role="img" aria-label="{label}">{icon}</span>'
    return html(template, label=pen.text("skull"), icon=icon(Icon.SKULL)) if card.skull else NOTHING


def type_badge(pen: Pen, kind: CardType) -> Html:
    name = tag("span", pen.text(f"type.{kind}"))
    return tag("span", icon(TYPE_ICONS[kind]), name, classes=f"type-badge type-{kind}")


def enlarged(pen: Pen, card: Excuse) -> Sheet:
    return Sheet(type_badge(pen, card.type), box("enlarged", excuse_card(pen, card)))
