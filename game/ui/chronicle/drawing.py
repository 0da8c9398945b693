"""Colours, shapes and text that fits: what the blame's web and the poster are made of."""

from collections.abc import Iterable
from unicodedata import category, east_asian_width

from game.ui.markup import NOTHING, Html, attributes, html, join
from game.ui.ports.sharing import Font, Glyph, Label, Mark, Measure, Outline

# A picture is dark in either theme.
NIGHT, STONE, EDGE = "#140d1c", "#261a33", "#5b4675"
BONE, INK, DIM = "#f4ead5", "#241a14", "#b9a9cc"
EMBER, GOLD, CELL = "#ff6a3d", "#f2c14e", "#45130f"
_LONGEST = 600  # characters; no more could fit in any box


def gothic(size: float) -> Font:
    return Font(size, '"Grenze Gotisch", Georgia, serif', "600")


def bold(size: float) -> Font:
    return Font(size, style="700")


def italic(size: float) -> Font:
    return Font(size, style="italic 400")


def circle(x: float, y: float, radius: float) -> str:
    half = f"a{radius:.1f} {radius:.1f} 0 1 0"
    return f"M{x - radius:.1f} {y:.1f}{half} {2 * radius:.1f} 0{half} {-2 * radius:.1f} 0Z"


def panel(x: float, y: float, width: float, height: float, round_: float) -> str:
    r, across, down = round_, width - 2 * round_, height - 2 * round_
    arc = f"a{r} {r} 0 0 1"
    return (
        f"M{x + r} {y}h{across}{arc} {r} {r}v{down}{arc} {-r} {r}"
        f"h{-across}{arc} {-r} {-r}v{-down}{arc} {r} {-r}Z"
    )


def estimate(text: str, font: Font) -> float:
    """A `Measure` for where there is no canvas to ask."""
    drawn = (char for char in text if category(char) not in ("Mn", "Me", "Cf"))
    return font.size * sum(map(_ems, drawn))


def _ems(char: str) -> float:
    if east_asian_width(char) in "WF":
        return 1.2
    if char in " .,'fijlrtI":
        return 0.3
    return 0.8 if char in "mwMW" else 0.62 if char.isupper() else 0.5


def wrapped(text: str, font: Font, width: float, measure: Measure, most: int = 1) -> list[str]:
    """At most so many lines. The last ends in an ellipsis if there was more."""
    lines: list[str] = []
    rest = text[:_LONGEST]
    while rest and len(lines) < most:
        if measure(rest, font) <= width:
            return [*lines, rest]
        tail = "…" if len(lines) == most - 1 else ""
        cut = _longest_start(rest, tail, font, width, measure)
        if not tail and (space := rest.rfind(" ", 0, cut + 1)) > 0:
            cut = space
        lines.append(rest[:cut].rstrip() + tail)
        rest = rest[cut:].lstrip()
    return lines


def _longest_start(text: str, tail: str, font: Font, width: float, measure: Measure) -> int:
    fits, too_long = 1, len(text)
    while too_long - fits > 1:
        middle = (fits + too_long) // 2
        if measure(text[:middle] + tail, font) <= width:
            fits = middle
        else:
            too_long = middle
    return fits


def svg(marks: Iterable[Mark], width: float, height: float, label: str) -> Html:
    return html(
        '<svg class="web" viewBox="0 0 {width} {height}" role="img" aria-label="{label}"'
        ' stroke-linecap="round" stroke-linejoin="round">{marks}</svg>',
        width=width,
        height=height,
        label=label,
        marks=join(map(_element, marks)),
    )


def _element(mark: Mark) -> Html:
    match mark:
        case Outline(path, fill, stroke, width):
            line = attributes({"stroke": stroke, "stroke-width": width}) if stroke else NOTHING
            return html(
                '<path d="{d}" fill="{fill}"{line}/>', d=path, fill=fill or "none", line=line
            )
        case Glyph(icon, x, y, size, colour):
            place = {"x": round(x - size / 2), "y": round(y - size / 2)}
            return html(
                '<use href="#i-{icon}" x="{x}" y="{y}" width="{size}" height="{size}"'
                ' color="{c}"/>',
                icon=icon,
                size=round(size),
                c=colour,
                **place,
            )
        case Label(text, x, y, font, colour, centred, halo):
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
