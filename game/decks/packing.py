"""Bytes made small, and fit for a link."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode


def deflate(data: bytes) -> str:
    return urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")


def inflate(packed: str, limit: int) -> bytes | None:
    """None if it is damaged or cut short. It stops one byte past the limit."""
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(urlsafe_b64decode(packed + "=="), limit + 1)
    except (ValueError, zlib.error):
        return None
    return data if inflater.eof or len(data) > limit else None
