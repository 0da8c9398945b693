"""What the interface needs from a game, wherever its server is."""

from typing import Protocol

from game.model.cards import Deck
from game.session.client import Client
from game.session.room_messages import RoomRequest


class Session(Protocol):
    @property
    def client(self) -> Client: ...

    @property
    def deck(self) -> Deck | None:
        """All that the game was dealt from, which is no secret."""

    @property
    def open_hands(self) -> bool: ...

    @property
    def keeps_the_game(self) -> bool:
        """Whether the server, and so the bots, run on this device."""

    @property
    def manages(self) -> bool:
        """Whether this device may end the game, start another and remove anyone."""

    def send(self, request: RoomRequest, now: float) -> bool:
        """False if it could not even be sent."""
