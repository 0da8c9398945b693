"""Somebody's own image, drawn again on a small canvas: only its pixels survive that."""

from typing import Any

import js
from pyodide.ffi import JsException

from game.ui.core.ports.deck_tools import MAX_OWN_IMAGE, MAX_PHOTO_BYTES, Failure, FailureCause

# The longer side in pixels, and the quality: each is tried until the image is small enough.
_TRIES = ((420, 0.75), (360, 0.6), (280, 0.55), (200, 0.5), (120, 0.4), (64, 0.3))
_CARD_COLOUR = "#f4ead5"


async def shrink(file: Any) -> str | Failure:
    if file.size > MAX_PHOTO_BYTES:
        return Failure(FailureCause.TOO_BIG)
    image = js.Image.new()  # which runs no script, even in an SVG
    image.src = js.URL.createObjectURL(file)
    try:
        await image.decode()
        encodings = (_encode(image, side, quality) for side, quality in _TRIES)
        small = (url for url in encodings if len(url) <= MAX_OWN_IMAGE)
        return next(small, Failure(FailureCause.TOO_BIG))
    except JsException:
        return Failure(FailureCause.UNREADABLE)
    finally:
        js.URL.revokeObjectURL(image.src)


def _encode(image: Any, side: int, quality: float) -> str:
    width, height = image.naturalWidth or side, image.naturalHeight or side  # an SVG may have none
    scale = side / max(width, height)
    canvas = js.document.createElement("canvas")
    canvas.width, canvas.height = max(1, round(width * scale)), max(1, round(height * scale))
    brush = canvas.getContext("2d")
    brush.imageSmoothingQuality = "high"
    brush.drawImage(image, 0, 0, canvas.width, canvas.height)
    url: str = canvas.toDataURL("image/webp", quality)
    if url.startswith("data:image/webp"):
        return url
    # Safari writes no WebP, and a JPEG would turn what is transparent black.
    brush.globalCompositeOperation, brush.fillStyle = "destination-over", _CARD_COLOUR
    brush.fillRect(0, 0, canvas.width, canvas.height)
    return str(canvas.toDataURL("image/jpeg", quality))
