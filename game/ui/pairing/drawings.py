"""The steps of a pairing, drawn so that they need no reading."""

from collections.abc import Sequence

from game.ui.core.icons import Icon, placed_icon
from game.ui.core.markup import NOTHING, Html, html, tag
from game.ui.core.pen import Pen

_CODE = Html(
    '<path class="paper" d="M4 13h18v18H4z"/><path class="ink" d="M6 15h6v6H6zm8 0h6v6h-6z'
    'M6 23h6v6H6zm8 0h2v2h-2zm2 2h2v2h-2zm2 2h2v2h-2zm0-4h2v2h-2zm-4 4h2v2h-2z"/>'
)
_FINDER = Html('<path class="line" d="M5 19v-5h5m6 0h5v5m0 6v5h-5m-6 0H5v-5"/>')


def _phone(x: int, whose: str, face: Html) -> Html:
    return html(
        '<g class="{whose}" transform="translate({x} 2)"><rect width="26" height="44" rx="5"/>'
        '<path class="line" d="M10 39h6"/>{face}</g>',
        x=x,
        whose=whose,
        face=face,
    )


def _pair(mine: Html, between: Html, theirs: Html) -> Html:
    return html(
        '<svg class="sketch" viewBox="0 0 92 48" aria-hidden="true">{between}{mine}{theirs}</svg>',
        between=between,
        mine=_phone(2, "mine", mine),
        theirs=_phone(64, "theirs", theirs),
    )


_ROUTER = placed_icon(Icon.WIFI, 32, 10, 28)
_SKETCHES = {
    "wifi": _pair(NOTHING, _ROUTER, NOTHING),
    "scan": _pair(_FINDER, Html('<path class="beam" d="M29 24 63 11v26z"/>'), _CODE),
    "show": _pair(_CODE, Html('<path class="beam" d="M63 24 29 11v26z"/>'), _FINDER),
}
GUEST_STEPS = ("wifi", "scan", "show")
HOST_STEPS = ("wifi", "show", "scan")


def steps(pen: Pen, who: str, order: Sequence[str], current: str | None) -> Html:
    """This device is always the bright phone on the left."""
    rows = (
        html(
            '<li aria-current="{current}">{sketch}<span><b>{number}</b> {words}</span></li>',
            current="step" if step == current else "false",
            sketch=_SKETCHES[step],
            number=number,
            words=pen.say(f"pair.{who}.{step}"),
        )
        for number, step in enumerate(order, 1)
    )
    return tag("ol", *rows, classes="pair-steps")
