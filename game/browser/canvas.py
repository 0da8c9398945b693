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
    await _load_fonts(list(_text_lines(lay_out(lambda text, font: 0).shapes)))
    drawing = lay_out(measure)
    canvas.width, canvas.height = drawing.width, drawing.height
    brush.lineCap = brush.lineJoin = "round"
    for shape in drawing.shapes:
        _draw(brush, shape)
    return await js.Promise.new(lambda resolve, _: canvas.toBlob(resolve))


def _text_lines(shapes: Iterable[Drawable | Glow | Inset]) -> Iterator[TextLine]:
    for shape in shapes:
        if isinstance(shape, Inset):
            yield from _text_lines(shape.marks)
        elif isinstance(shape, TextLine):
            yield shape


async def _load_fonts(lines: list[TextLine]) -> None:
    letters = "".join({letter for line in lines for letter in line.text})
    loads = [js.document.fonts.load(css, letters) for css in {line.font.css for line in lines}]
    with suppress(JsException, TimeoutError):
        await asyncio.wait_for(asyncio.gather(*loads, return_exceptions=True), _FONT_SECONDS)


def _draw(brush: Any, shape: Drawable | Glow | Inset) -> None:
    brush.save()
    match shape:
        case PathShape():
            _draw_path(brush, shape)
        case Glyph():
            _draw_glyph(brush, shape)
        case TextLine():
            _draw_text(brush, shape)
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


def _draw_path(brush: Any, shape: PathShape) -> None:
    path = js.Path2D.new(shape.path)
    if shape.fill:
        brush.fillStyle = shape.fill
        brush.fill(path)
    if shape.stroke:
        brush.strokeStyle, brush.lineWidth = shape.stroke, shape.width
        brush.stroke(path)


def _draw_glyph(brush: Any, glyph: Glyph) -> None:
    find = js.document.getElementById
    if path := find(f"i-{glyph.icon}") or find(f"i-{glyph.spare}"):
        scale, half = glyph.size / ICON_SIZE, glyph.size / 2
        brush.transform(scale, 0, 0, scale, glyph.x - half, glyph.y - half)
        brush.fillStyle = glyph.colour
        brush.fill(js.Path2D.new(path.getAttribute("d")))


def _draw_text(brush: Any, line: TextLine) -> None:
    brush.font, brush.fillStyle = line.font.css, line.colour
    brush.textAlign = "center" if line.centred else "left"
    if line.halo:
        brush.strokeStyle, brush.lineWidth = line.halo, 4
        brush.strokeText(line.text, line.x, line.y)
    brush.fillText(line.text, line.x, line.y)
