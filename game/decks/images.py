"""Which addresses a deck may hold. A card's image must never be able to run script."""

import re

from game.decks.limits import MAX_ADDRESS, MAX_IMAGE

_RASTER = re.compile(r"data:image/(png|jpeg|gif|webp|avif);base64,[A-Za-z0-9+/]+={0,2}")
_PORT = r"(:\d{1,5})?"
_ORIGIN = rf"(https://[\w-]+(\.[\w-]+)*\.?|https?://(localhost|127\.0\.0\.1|\[::1\])){_PORT}"
_ADDRESS = re.compile(rf"""{_ORIGIN}([/?#][^\s\x00-\x1f\x7f"<>\\]*)?""", re.IGNORECASE)
# A wiki's thumbnail of a drawing, `Map.svg/200px-Map.svg.png`, is a raster.
_VECTOR = re.compile(r"[^?#]*(\.|%2e)svgz?(/revision/[^?#]*)?([?#].*)?", re.IGNORECASE)


def is_safe_address(address: str) -> bool:
    """https, or http on this computer, with no user name or password."""
    return len(address) <= MAX_ADDRESS and bool(_ADDRESS.fullmatch(address))


def is_safe_image(image: str) -> bool:
    if image.startswith("data:"):
        return len(image) <= MAX_IMAGE and bool(_RASTER.fullmatch(image))
    return is_safe_address(image) and not _VECTOR.fullmatch(image)
