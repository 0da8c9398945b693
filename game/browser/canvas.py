"""A `Drawing` drawn on a canvas, with the page's own fonts and icons."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException

from game.ui.core.icons import ICON_SIZE
from game.ui.core.ports.sharing import (
    Drawable,
    Drawing,
    Font,
    Glow,
    Glyph,
    Inset,
    Measure,
    PathShape,
    TextLine,
)

_FONT_SECONDS = 4  # after which the system's fonts will do


async def png_of(lay_out: Callable[[Measure], Drawing]) -> Any:
    """A Blob, or something false."""
    canvas = js.document.createElement("canvas")
    if not (brush := canvas.getContext("2d")):
        return None

    def measure(text: str, font: Font) -> float:
        brush.font = font.css
        return float(brush.measureText(text).width)

    # A canvas does not wait for a font, so a rough layout first shows which ones are needed.
    await _load_fonts(list(_labels(lay_out(lambda text, font: 0).shapes)))
    picture = lay_out(measure)
    canvas.width, canvas.height = picture.width, picture.height
    brush.lineCap = brush.lineJoin = "round"
    for shape in picture.shapes:
        _draw(brush, shape)
    return await js.Promise.new(lambda resolve, _: canvas.toBlob(resolve))


def _labels(shapes: Iterable[Drawable | Glow | Inset]) -> Iterator[TextLine]:
    for shape in shapes:
        if isinstance(shape, Inset):
            yield from _labels(shape.marks)
        elif isinstance(shape, TextLine):
            yield shape


async def _load_fonts(labels: list[TextLine]) -> None:
    letters = "".join({letter for label in labels for letter in label.text})
    loads = [js.document.fonts.load(css, letters) for css in {label.font.css for label in labels}]
    with suppress(JsException, TimeoutError):
        await asyncio.wait_for(asyncio.gather(*loads, return_exceptions=True), _FONT_SECONDS)


def _draw(brush: Any, shape: Drawable | Glow | Inset) -> None:
    brush.save()
    match shape:
        case PathShape():
            _outline(brush, shape)
        case Glyph():
            _glyph(brush, shape)
        case TextLine():
            _label(brush, shape)
        case Glow(x, y, radius, colour):
            brush.fillStyle = light = brush.createRadialGradient(x, y, 0, x, y, radius)
            light.addColorStop(0, colour)
            light.addColorStop(1, f"{colour}00")
            brush.fillRect(x - radius, y - radius, 2 * radius, 2 * radius)
        case Inset(x, y, scale, marks):
            brush.transform(scale, 0, 0, scale, x, y)
            for mark in marks:
                _draw(brush, mark)
    brush.restore()


def _outline(brush: Any, outline: PathShape) -> None:
    path = js.Path2D.new(outline.path)
    if outline.fill:
        brush.fillStyle = outline.fill
        brush.fill(path)
    if outline.stroke:
        brush.strokeStyle, brush.lineWidth = outline.stroke, outline.width
        brush.stroke(path)


def _glyph(brush: Any, glyph: Glyph) -> None:
    find = js.document.getElementById
    if path := find(f"i-{glyph.icon}") or find(f"i-{glyph.spare}"):
        scale, half = glyph.size / ICON_SIZE, glyph.size / 2
        brush.transform(scale, 0, 0, scale, glyph.x - half, glyph.y - half)
        brush.fillStyle = glyph.colour
        brush.fill(js.Path2D.new(path.getAttribute("d")))


def _label(brush: Any, label: TextLine) -> None:
    brush.font, brush.fillStyle = label.font.css, label.colour
    brush.textAlign = "center" if label.centred else "left"
    if label.halo:
        brush.strokeStyle, brush.lineWidth = label.halo, 4
        brush.strokeText(label.text, label.x, label.y)
    brush.fillText(label.text, label.x, label.y)
