"""What the interface needs from a game, wherever its server is."""

from typing import Protocol

from game.model.faults import Fault
from game.session.client import Client
from game.session.room_messages import RoomRequest
from game.session.storage import Trouble

# What has gone wrong since the interface last asked: refusals and failures to save.
News = Fault | Trouble


class Sitting(Protocol):
    @property
    def guest(self) -> Client: ...

    @property
    def open_hands(self) -> bool: ...

    @property
    def manages(self) -> bool:
        """Whether this device may end the game, start another and remove anyone."""

    def send(self, request: RoomRequest, now: float) -> bool:
        """False if it could not even be sent."""

    def take_news(self) -> list[News]: ...
