"""Drawing a picture, and handing it to other apps."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class Font:
    size: float
    family: str = '"Alegreya Sans", system-ui, sans-serif'
    style: str = "400"

    @property
    def css(self) -> str:
        return f"{self.style} {self.size}px {self.family}"


@dataclass(frozen=True)
class PathShape:
    path: str  # as in SVG
    fill: str = ""
    stroke: str = ""
    width: float = 0


@dataclass(frozen=True)
class Glyph:
    """One of the game's icons, centred on a point."""

    icon: str
    x: float
    y: float
    size: float
    colour: str
    spare: str = ""  # for when the page has no such icon


@dataclass(frozen=True)
class TextLine:
    """One line of text on its baseline, centred on `x` unless it starts there."""

    text: str
    x: float
    y: float
    font: Font
    colour: str
    centred: bool = True
    halo: str = ""


Drawable = PathShape | Glyph | TextLine


@dataclass(frozen=True)
class Glow:
    x: float
    y: float
    radius: float
    colour: str  # as #rrggbb


@dataclass(frozen=True)
class Inset:
    """Marks drawn from another origin, at another scale."""

    x: float
    y: float
    scale: float
    marks: Sequence[Drawable]


@dataclass(frozen=True)
class Drawing:
    width: int
    height: int
    shapes: Sequence[Drawable | Glow | Inset]


# How wide a line of text is.
Measure = Callable[[str, Font], float]


class Png(Protocol):
    @property
    def url(self) -> str: ...

    @property
    def shareable(self) -> bool:
        """Whether this browser can hand it to other apps."""

    def share(self, on_refusal: Callable[[], None]) -> None:
        """Call it during a tap. A player who changes their mind is no refusal."""

    def save(self) -> None: ...


class Sharing(Protocol):
    def paint(
        self, name: str, lay_out: Callable[[Measure], Drawing], report: Callable[[Png | None], None]
    ) -> None:
        """Replaces the last picture. The app is refreshed after `report`."""

    def select(self, control: str) -> None:
        """Selects a field's text, once the page has been drawn."""

    def date(self, milliseconds: int, language: str) -> str:
        """The day and the time, in this device's time zone."""
