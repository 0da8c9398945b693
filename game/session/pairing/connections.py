"""What pairing needs from WebRTC: connections whose descriptions the caller carries across."""

from dataclasses import dataclass
from typing import Protocol

from game.session.rooms.network import LinkEvent, LinkId


@dataclass(frozen=True)
class Described:
    link: LinkId
    sdp: str


@dataclass(frozen=True)
class Stalled:
    """An open connection has lost touch with its other end, or has found it again."""

    link: LinkId
    stalled: bool


ConnectionEvent = LinkEvent | Described | Stalled


class Connections(Protocol):
    """Each connection keeps trying the addresses that it was given, until it is closed."""

    def offer(self, link: LinkId) -> None:
        """Begin a connection under this name. `Described` brings its offer."""

    def answer(self, link: LinkId, offer: str) -> None:
        """Begin a connection under this name. `Described` brings its answer."""

    def accept(self, link: LinkId, answer: str) -> None: ...

    def send(self, link: LinkId, text: str) -> None: ...

    def close(self, link: LinkId) -> None:
        """Once what was sent on it has gone."""

    def take_events(self) -> list[ConnectionEvent]: ...
