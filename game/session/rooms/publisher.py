"""Keeping every connected device up to date, each with its own view."""

from dataclasses import dataclass, field

from game.session.messages import DeviceId
from game.session.rooms.network import LinkId
from game.session.rooms.protocol import Bulletin, Cards, FromHost
from game.session.rooms.steward import Steward

# Sending everything again is costly, so a guest cannot ask for it at will.
_RESEND_SECONDS = 1


@dataclass
class Connection:
    invited: bool  # it came by the secret, not by the short code
    heard: float
    device: DeviceId | None = None  # known once it has said hello
    admitted: bool = False  # it knocked, and was let in
    deck: str = ""
    revision: int | None = None  # the last one sent; None when it needs everything
    resent: float = float("-inf")


@dataclass
class Publisher:
    revision: int
    cards: Cards | None
    connections: dict[LinkId, Connection] = field(default_factory=dict)
    outbox: list[tuple[LinkId, FromHost]] = field(default_factory=list)

    def links_of(self, device: DeviceId) -> list[LinkId]:
        return [link for link, known in self.connections.items() if known.device == device]

    def start_over(self, link: LinkId, deck: str, now: float) -> None:
        connection = self.connections[link]
        if now - connection.resent >= _RESEND_SECONDS:
            connection.deck, connection.revision, connection.resent = deck, None, now

    def publish(self, steward: Steward, now: float, *, changed: bool) -> None:
        self.revision += changed
        game = steward.game
        if game and (self.cards is None or self.cards.deck is not game.state.deck):
            self.cards = Cards.of(game.state.deck)
        for link, connection in self.connections.items():
            if connection.device and connection.revision != self.revision:
                self._send(steward, link, connection, connection.device, now)

    def _send(
        self, steward: Steward, link: LinkId, connection: Connection, device: DeviceId, now: float
    ) -> None:
        pacer, update = steward.pacer, None
        if pacer and self.cards:
            if connection.deck != self.cards.fingerprint:
                connection.deck = self.cards.fingerprint
                self.outbox.append((link, self.cards))
            fresh = connection.revision is None
            view = pacer.host.attach(device, now) if fresh else pacer.host.update(device, now)
            update = pacer.timed(view, now)
        bulletin = Bulletin(
            self.revision, connection.revision, steward.room, connection.deck, update
        )
        self.outbox.append((link, bulletin))
        connection.revision = self.revision
