"""The little of a WebRTC session description that differs between devices."""

import re
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address

from game.session.codec import Malformed

# Each one makes the QR code denser.
MAX_ADDRESSES = 4
USER = r"[A-Za-z0-9+/]{4,64}"
PASSWORD = r"[A-Za-z0-9+/]{22,64}"
# Until it may use the camera, a browser hides its address behind a name like this.
_HIDDEN = r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\.local"
_HOST_PRIORITY = 2_122_260_223


@dataclass(frozen=True)
class Endpoint:
    host: IPv4Address | IPv6Address | bytes  # bytes are the UUID of a hidden name
    port: int


@dataclass(frozen=True)
class Description:
    user: str
    password: str
    fingerprint: bytes
    endpoints: tuple[Endpoint, ...]


def read_sdp(sdp: str) -> Description:
    """Raises `Malformed`."""
    fingerprint = _attribute(sdp, "fingerprint", r"sha-256 \w\w(?::\w\w){31}")
    candidates = re.findall(r"(?i)a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host", sdp)
    endpoints = filter(None, (_endpoint(host, int(port)) for host, port in candidates))
    return Description(
        _attribute(sdp, "ice-ufrag", USER),
        _attribute(sdp, "ice-pwd", PASSWORD),
        bytes.fromhex(fingerprint.split()[1].replace(":", "")),
        tuple(sorted(endpoints, key=_unlikeliness)[:MAX_ADDRESSES]),
    )


def write_sdp(description: Description, *, offer: bool) -> str:
    """The answering side is made passive, so that it can wait minutes for its code to be read."""
    candidates = (
        f"a=candidate:{n} 1 udp {_HOST_PRIORITY - 256 * n} {_spell(end)} {end.port} typ host"
        for n, end in enumerate(description.endpoints, 1)
    )
    lines = (
        "v=0",
        "o=- 1 1 IN IP4 127.0.0.1",
        "s=-",
        "t=0 0",
        "a=group:BUNDLE 0",
        "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
        "c=IN IP4 0.0.0.0",
        "a=mid:0",
        f"a=ice-ufrag:{description.user}",
        f"a=ice-pwd:{description.password}",
        f"a=fingerprint:sha-256 {description.fingerprint.hex(':').upper()}",
        f"a=setup:{'active' if offer else 'passive'}",
        "a=sctp-port:5000",
        *candidates,
    )
    return "".join(f"{line}\r\n" for line in lines)


def _attribute(sdp: str, name: str, pattern: str) -> str:
    if found := re.search(rf"(?m)^a={name}:({pattern})\r?$", sdp):
        return found[1]
    raise Malformed(name)


def _endpoint(host: str, port: int) -> Endpoint | None:
    if re.fullmatch(_HIDDEN, host):
        return Endpoint(bytes.fromhex(host.removesuffix(".local").replace("-", "")), port)
    with suppress(ValueError):
        return Endpoint(ip_address(host), port)
    return None


def _unlikeliness(endpoint: Endpoint) -> int:
    """Wi-Fi and hotspots hand out private IPv4 addresses; the rest may be mobile data."""
    if isinstance(endpoint.host, IPv4Address):
        return 0 if endpoint.host.is_private else 2
    return 1 if isinstance(endpoint.host, bytes) else 3


def _spell(endpoint: Endpoint) -> str:
    if not isinstance(endpoint.host, bytes):
        return str(endpoint.host)
    name = endpoint.host.hex()
    return f"{name[:8]}-{name[8:12]}-{name[12:16]}-{name[16:20]}-{name[20:]}.local"
