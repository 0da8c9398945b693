"""Marks as SVG, for the page. `game/browser/canvas.py` paints the same marks for the poster."""

from collections.abc import Iterable

from game.ui.core.icons import placed_icon
from game.ui.core.markup import NOTHING, Html, attributes, html, join
from game.ui.core.ports.sharing import Drawable, Glyph, PathShape, TextLine


def svg(marks: Iterable[Drawable], width: float, height: float, label: str) -> Html:
    return html(
        '<svg class="web" viewBox="0 0 {width} {height}" role="img" aria-label="{label}"'
        ' stroke-linecap="round" stroke-linejoin="round">{marks}</svg>',
        width=width,
        height=height,
        label=label,
        marks=join(map(_element, marks)),
    )


def _element(mark: Drawable) -> Html:
    match mark:
        case PathShape(path, fill, stroke, width):
            line = attributes({"stroke": stroke, "stroke-width": width}) if stroke else NOTHING
            return html(
                '<path d="{d}" fill="{fill}"{line}/>', d=path, fill=fill or "none", line=line
            )
        case Glyph(icon, x, y, size, colour):
            return placed_icon(icon, round(x - size / 2), round(y - size / 2), round(size), colour)
        case TextLine(text, x, y, font, colour, centred, halo):
            return html(
                '<text x="{x}" y="{y}" style="font:{font}" fill="{colour}" text-anchor="{anchor}"'
                ' stroke="{halo}" stroke-width="4" paint-order="stroke">{text}</text>',
                x=round(x),
                y=round(y),
                font=font.css,
                colour=colour,
                anchor="middle" if centred else "start",
                halo=halo or "none",
                text=text,
            )
