"""The relays that introduce devices, and the STUN and TURN servers that help them connect."""

import re
from dataclasses import dataclass
from urllib.parse import unquote

from game.session.codec import Malformed

NONE = "none"
TURN_ONLY = "turn-only"
MAX_SERVERS = 8
_MAX_LENGTH = 300

_HOST = r"(?:[A-Za-z0-9.-]+|\[[0-9A-Fa-f:]+\])(?::[0-9]{1,5})?"
_LOOPBACK = r"(?:localhost|127\.0\.0\.1)(?::[0-9]{1,5})?"
# A page served over HTTPS may open a plain WebSocket to loopback only.
_RELAY = rf"(?:wss://{_HOST}|ws://{_LOOPBACK})(?:/[!-\"$-~]*)?"
_STUN = rf"stuns?:{_HOST}"
_TURN = rf"(turns?):([^:@]+):([^@]+)@({_HOST}(?:\?transport=(?:udp|tcp))?)"


class BadService(Malformed):
    def __init__(self, setting: str, value: str) -> None:
        super().__init__(f"{setting}: {value[:_MAX_LENGTH]}")
        self.setting, self.value = setting, value


@dataclass(frozen=True)
class IceServer:
    url: str
    username: str = ""
    credential: str = ""


@dataclass(frozen=True)
class Services:
    """Each setting is a list as people type it, or `none`. Empty means the public defaults."""

    relay: str = ""
    ice: str = ""

    @classmethod
    def parse(cls, relay: str, ice: str) -> "Services":
        cls(relay, ice).check()
        return cls(",".join(_items(relay)), ",".join(_items(ice)))

    def check(self) -> None:
        _check("relay", _items(self.relay), _RELAY)
        _check("ice", _items(self.ice), f"{_STUN}|{_TURN}|{TURN_ONLY}")

    def over(self, fallback: "Services") -> "Services":
        return Services(self.relay or fallback.relay, self.ice or fallback.ice)

    @property
    def relay_urls(self) -> tuple[str, ...] | None:
        """None for the public relays."""
        return tuple(url for url in _items(self.relay) if url != NONE) if self.relay else None

    @property
    def ice_servers(self) -> tuple[IceServer, ...] | None:
        """None for the public STUN servers."""
        urls = (item for item in _items(self.ice) if item not in (NONE, TURN_ONLY))
        return tuple(map(_ice_server, urls)) if self.ice else None

    @property
    def turn_only(self) -> bool:
        return TURN_ONLY in _items(self.ice)


def _items(setting: str) -> list[str]:
    return setting.replace(",", " ").split(maxsplit=MAX_SERVERS)


def _check(setting: str, items: list[str], pattern: str) -> None:
    for place, item in enumerate(items):
        fits = place < MAX_SERVERS and len(item) <= _MAX_LENGTH
        if not fits or not (items == [NONE] or re.fullmatch(pattern, item)):
            raise BadService(setting, item)


def _ice_server(item: str) -> IceServer:
    if turn := re.fullmatch(_TURN, item):
        return IceServer(f"{turn[1]}:{turn[4]}", unquote(turn[2]), unquote(turn[3]))
    return IceServer(item)
