"""Offers and replies as short texts, fit for a QR code, a URL or a chat message."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass
from hashlib import blake2b
from io import BytesIO
from ipaddress import ip_address

from game.session.pairing.failures import BadCode, PairingFailure
from game.session.pairing.sdp import MAX_ADDRESSES, PASSWORD, USER, Description, Endpoint

FORMAT = 1
MAX_TEXT = 8000  # characters in which a code is looked for
_CODE = re.compile(r"YYD([0-9])([OR])([A-Za-z0-9_-]*)")
_TAG_BYTES = 3
_HIDDEN = 0  # in place of an address's length


@dataclass(frozen=True)
class Offer:
    description: Description


@dataclass(frozen=True)
class Reply:
    """Its tags tell a stale reply from one that is meant for another room."""

    description: Description
    offer: bytes
    room: bytes


def tag(text: str) -> bytes:
    return blake2b(text.encode(), digest_size=_TAG_BYTES).digest()


def offer_tag(description: Description) -> bytes:
    return tag(description.password)


def write_code(code: Offer | Reply) -> str:
    kind, tags = ("R", code.offer + code.room) if isinstance(code, Reply) else ("O", b"")
    body = urlsafe_b64encode(tags + _pack(code.description)).decode().rstrip("=")
    # The check also keeps a code from ending in a dash, which chat apps leave out of links.
    return f"YYD{FORMAT}{kind}{body}{tag(kind + body).hex()}"


def read_code(text: str) -> Offer | Reply:
    """Finds the code in a link or a message. Raises `BadCode`."""
    found = _CODE.search(text[:MAX_TEXT])
    if found is None:
        raise BadCode(PairingFailure.NOT_A_CODE)
    if int(found[1]) != FORMAT:
        raise BadCode(PairingFailure.OTHER_VERSION)
    kind, body, check = found[2], found[3][: -2 * _TAG_BYTES], found[3][-2 * _TAG_BYTES :]
    if check != tag(kind + body).hex():
        raise BadCode(PairingFailure.DAMAGED)
    try:
        data = BytesIO(urlsafe_b64decode(body + "=="))
        if kind == "O":
            return Offer(_unpack(data))
        offer, room = _take(data, _TAG_BYTES), _take(data, _TAG_BYTES)
        return Reply(_unpack(data), offer, room)
    except ValueError as error:
        raise BadCode(PairingFailure.DAMAGED) from error


def _pack(description: Description) -> bytes:
    words = (bytes([len(w)]) + w.encode() for w in (description.user, description.password))
    endpoints = map(_pack_endpoint, description.endpoints)
    return b"".join((*words, description.fingerprint, *endpoints))


def _pack_endpoint(endpoint: Endpoint) -> bytes:
    host, port = endpoint.host, endpoint.port.to_bytes(2)
    if isinstance(host, bytes):
        return bytes([_HIDDEN]) + host + port
    return bytes([len(host.packed)]) + host.packed + port


def _unpack(data: BytesIO) -> Description:
    user, password, fingerprint = _word(data, USER), _word(data, PASSWORD), _take(data, 32)
    endpoints = []
    while size := data.read(1):
        host = _take(data, 16) if size[0] == _HIDDEN else ip_address(_take(data, size[0]))
        endpoints.append(Endpoint(host, int.from_bytes(_take(data, 2))))
    if len(endpoints) > MAX_ADDRESSES:
        raise ValueError("addresses")
    return Description(user, password, fingerprint, tuple(endpoints))


def _word(data: BytesIO, pattern: str) -> str:
    """It goes into an SDP, where a line end would begin an attribute of the sender's choosing."""
    word = _take(data, _take(data, 1)[0]).decode()
    if not re.fullmatch(pattern, word):
        raise ValueError("word")
    return word


def _take(data: BytesIO, size: int) -> bytes:
    if len(taken := data.read(size)) < size:
        raise ValueError("cut short")
    return taken
