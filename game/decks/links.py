"""A deck packed small enough to travel inside a link."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from game.decks.custom import CustomDeck
from game.decks.drafts import Reading
from game.decks.reading import read
from game.decks.writing import to_document


def pack(deck: CustomDeck) -> str:
    """Letters, digits, `-` and `_` only."""
    packed = zlib.compress(json.dumps(to_document(deck)).encode())
    return urlsafe_b64encode(packed).decode().rstrip("=")


def unpack(packed: str) -> Reading:
    return read(zlib.decompress(urlsafe_b64decode(packed + "==")))
