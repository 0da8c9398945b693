"""What the interface needs from a game, wherever its host is."""

from typing import Protocol

from game.model.events import Event
from game.model.faults import Fault
from game.session.guest import Guest
from game.session.messages import Request
from game.session.rooms.room import Room
from game.session.storage import Trouble

# What has happened since the interface last asked: events, refusals and failures to save.
News = Event | Fault | Trouble


class Sitting(Protocol):
    @property
    def guest(self) -> Guest: ...

    @property
    def open_hands(self) -> bool: ...

    @property
    def manages(self) -> bool:
        """Whether this device may end the game, start another and remove anyone."""

    @property
    def room(self) -> Room | None: ...

    def send(self, request: Request, now: float) -> bool:
        """False if it could not even be sent."""

    def take_news(self) -> list[News]: ...
