"""How players look."""

from functools import lru_cache

from game.model.players import FATAL_LOOKS
from game.ui.core.icons import AVATARS, Icon, icon
from game.ui.core.markup import NOTHING, Html, html, isolated, join, tag
from game.ui.core.pen import Pen
from game.ui.widgets.layout import two_lines


def avatar_icon(avatar: int) -> str:
    return AVATARS[avatar % len(AVATARS)]


@lru_cache(maxsize=128)
def portrait(avatar: int, *, overlord: bool = False, bot: bool = False) -> Html:
    face = icon(Icon.OVERLORD if overlord else avatar_icon(avatar))
    badge = tag("span", icon(Icon.MORE), classes="bot-badge") if bot else NOTHING
    return tag("span", face, badge, classes="portrait overlord" if overlord else "portrait")


def look_pips(pen: Pen, looks: int, *, small: bool = False) -> Html:
    """Small ones are plain eyes drawn by CSS, which are clearer at that size and far cheaper."""
    return html(
        '<span class="pips pips-{looks}" role="img" aria-label="{label}">{pips}</span>',
        looks=looks,
        label=pen.text("count.looks", count=looks),
        pips=join([Html("<i></i>") if small else icon(Icon.LOOK)] * FATAL_LOOKS),
    )


def person_row(face: Html, name: str, notes: list[str], tools: Html) -> Html:
    words = tag("p", two_lines(isolated(name), " · ".join(notes)))
    return tag("li", face, words, tools, classes="row")
