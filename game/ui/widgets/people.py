"""How players look."""

from functools import lru_cache

from game.model.players import FATAL_LOOKS
from game.ui.core.icons import AVATARS, Icon, icon
from game.ui.core.markup import Html, html, isolated, join
from game.ui.core.pen import Pen


def avatar_icon(avatar: int) -> str:
    return AVATARS[avatar % len(AVATARS)]


@lru_cache(maxsize=128)
def portrait(avatar: int, *, overlord: bool = False, bot: bool = False) -> Html:
    return html(
        '<span class="portrait{role}">{face}{badge}</span>',
        role=" overlord" if overlord else "",
        badge=html('<span class="bot-badge">{cog}</span>', cog=icon(Icon.MORE)) if bot else "",
        face=icon(Icon.OVERLORD if overlord else avatar_icon(avatar)),
    )


def look_pips(pen: Pen, looks: int, *, small: bool = False) -> Html:
    """Small ones are plain eyes drawn by CSS, which are clearer at that size and far cheaper."""
    return html(
        '<span class="pips pips-{looks}" role="img" aria-label="{label}">{pips}</span>',
        looks=looks,
        label=pen.text("count.looks", count=looks),
        pips=join([Html("<i></i>") if small else icon(Icon.LOOK)] * FATAL_LOOKS),
    )


def person_row(face: Html, name: str, notes: list[str], tools: Html) -> Html:
    return html(
        '<li class="row">{face}<p><b>{name}</b><small>{notes}</small></p>{tools}</li>',
        face=face,
        name=isolated(name),
        notes=" · ".join(notes),
        tools=tools,
    )
