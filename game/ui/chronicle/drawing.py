"""Colours, shapes and text that fits: what the blame's web and the poster are made of."""

from bisect import bisect_right
from unicodedata import category, east_asian_width

from game.ui.core.ports.sharing import Font, Measure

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
    """One character at least, even if that is too wide."""
    cuts = range(2, len(text))
    return 1 + bisect_right(cuts, width, key=lambda cut: measure(text[:cut] + tail, font))
