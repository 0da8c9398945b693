"""Which addresses a deck may hold. A card's image must never be able to run script."""

import re
from collections.abc import Mapping
from dataclasses import replace
from hashlib import blake2b

from game.decks.custom import CustomDeck
from game.decks.limits import MAX_ADDRESS, MAX_BYTES, MAX_CARDS, MAX_FILE_BYTES, MAX_IMAGE

RASTER = re.compile(r"data:image/(?:png|jpeg|gif|webp|avif);base64,[A-Za-z0-9+/]+={0,2}")
# Stands for a data URL that is kept apart from its card.
REFERENCE = re.compile(r"picture:[0-9a-f]{32}")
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
        return len(image) <= MAX_IMAGE and bool(RASTER.fullmatch(image))
    is_address = is_safe_address(image) and not _VECTOR.fullmatch(image)
    return is_address or bool(REFERENCE.fullmatch(image))


def reference_to(image: str) -> str:
    return f"picture:{blake2b(image.encode(), digest_size=16).hexdigest()}"


def with_images(deck: CustomDeck, images: Mapping[str, str]) -> CustomDeck:
    """In place of the references to them. A card whose image is not there keeps its icon."""
    cards = (
        replace(card, image=images.get(card.image, "")) if REFERENCE.fullmatch(card.image) else card
        for card in deck.excuses
    )
    return replace(deck, excuses=tuple(cards))


def lift_images(content: bytes | str) -> tuple[bytes | str, dict[str, str]]:
    """A large file with references in place of its data URLs, so that only its words are parsed."""
    images: dict[str, str] = {}
    if isinstance(content, str) or not MAX_BYTES < len(content) <= MAX_FILE_BYTES:
        return content, images

    def lift(found: re.Match[bytes]) -> bytes:
        if len(image := found[0].decode()) > MAX_IMAGE or len(images) >= MAX_CARDS:
            return found[0]
        images[key := reference_to(image)] = image
        return key.encode()

    return re.sub(RASTER.pattern.encode(), lift, content), images
