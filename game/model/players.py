"""What everyone knows about a player."""

from dataclasses import dataclass
from typing import Annotated

from game.model.bots import Personality
from game.model.cards import Excuse

Name = Annotated[str, "name"]  # the codec strips direction controls from one as it reads it
Seat = int  # a player's number for the whole game, which says nothing about where they sit

MIN_PLAYERS = 3
MAX_PLAYERS = 16
MAX_NAME_LENGTH = 24
FATAL_LOOKS = 3


@dataclass(frozen=True)
class Player:
    seat: Seat
    name: Name
    avatar: int = 0
    looks: int = 0
    excuses: int = 0
    actions: int = 0
    points: tuple[Excuse, ...] = ()
    bot: Personality | None = None
    after: Seat | None = None  # a latecomer's neighbour, if they chose one
