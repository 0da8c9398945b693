"""What a room needs from the network: links to other devices, which carry text."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from game.session.rooms.services import Services

# Never reused: a device that connects again arrives on a new link.
LinkId = str
# A place to meet. Its name is also the key that encrypts the introductions.
Channel = str


class Role(StrEnum):
    """Hubs link to everybody on a channel, other hubs included. Spokes link only to hubs."""

    HUB = "hub"
    SPOKE = "spoke"


class Progress(StrEnum):
    """How far connecting has come. When it takes too long, this is the step that failed."""

    UNSUPPORTED = "unsupported"  # no WebRTC, or the page is not on HTTPS
    LOADING = "loading"  # fetching the code that makes links
    OFFLINE = "offline"  # the browser says that it has no network at all
    RELAYS = "relays"  # no relay has answered
    SEARCHING = "searching"  # a relay works, but nobody has answered through it
    LINKING = "linking"  # somebody answered, but there is no link to them yet

    @property
    def blocked_here(self) -> bool:
        """This device has not even reached a relay."""
        return self not in (Progress.SEARCHING, Progress.LINKING)


@dataclass(frozen=True)
class Opened:
    link: LinkId
    channel: Channel
    binding: str = ""  # unique to the link, and the same at both ends only if nobody is between
    tunnel: bool = False  # it goes through other people's relays, and must be used sparingly


@dataclass(frozen=True)
class Received:
    link: LinkId
    text: str


@dataclass(frozen=True)
class Closed:
    link: LinkId


LinkEvent = Opened | Received | Closed


class Network(Protocol):
    def tune(self, services: Services, channels: Mapping[Channel, Role]) -> None:
        """Be on just these channels. With none, every socket is closed."""

    def redial(self) -> None:
        """Nobody can be heard: distrust the sockets and links in hand, and make new ones."""

    def send(self, link: LinkId, text: str) -> None:
        """Texts arrive whole and in order, or not at all. A closed link ignores them."""

    def drop(self, link: LinkId) -> None:
        """Close a link once what was sent on it has gone."""

    def take_events(self) -> list[LinkEvent]: ...

    def busy(self) -> bool:
        """Whether the relays' budget is running low, so that tunnels should carry only the game."""

    def progress(self) -> Progress: ...
