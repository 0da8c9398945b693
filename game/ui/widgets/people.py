"""How players look."""

from functools import lru_cache

from game.model.players import FATAL_LOOKS
from game.ui.core.icons import AVATARS, Icon, icon
from game.ui.core.markup import NOTHING, Html, html, isolated, join, tag
from game.ui.core.pen import Pen
from game.ui.widgets.layout import two_lines


def avatar_icon(avatar: int) -> str:
    return AVATARS[avatar % len(AVATARS)]


def hue(avatar: int) -> int:
    """Each face has a colour, far round the wheel from those of the faces next to it."""
    return (130 + 126 * avatar) % 360


@lru_cache(maxsize=128)
def portrait(avatar: int, *, overlord: bool = False, bot: bool = False) -> Html:
    face = icon(Icon.OVERLORD if overlord else avatar_icon(avatar))
    badge = tag("span", icon(Icon.MORE), classes="bot-badge") if bot else NOTHING
    return html(
        '<span class="portrait{role}" style="--hue:{hue}">{face}{badge}</span>',
        role=" overlord" * overlord + " bot" * bot,
        hue=hue(avatar),
        face=face,
        badge=badge,
    )


def look_pips(pen: Pen, looks: int, *, small: bool = False) -> Html:
    """Small ones are plain eyes drawn by CSS, which are clearer at that size and far cheaper."""
    return html(
        '<span class="pips pips-{looks}" role="img" aria-label="{label}">{pips}</span>',
        looks=looks,
        label=pen.text("count.looks", count=looks),
        pips=join([Html("<i></i>") if small else icon(Icon.LOOK)] * FATAL_LOOKS),
    )


def person_row(who: object, face: Html, name: str, notes: list[str], tools: Html) -> Html:
    """`who` is a seat, or a device that has none."""
    words = tag("p", two_lines(isolated(name), " · ".join(notes)))
    inside = join((face, words, tools))
    return html('<li id="person-{who}" class="row">{inside}</li>', who=who, inside=inside)
