"""What everyone knows about a player."""

from dataclasses import dataclass

from game.model.bots import Personality
from game.model.cards import Excuse

# A player's number for the whole game. It says nothing about where they sit.
Seat = int

MIN_PLAYERS = 3
MAX_PLAYERS = 16
MAX_NAME_LENGTH = 24
FATAL_LOOKS = 3


@dataclass(frozen=True)
class Player:
    seat: Seat
    name: str
    avatar: int = 0
    looks: int = 0
    excuses: int = 0
    actions: int = 0
    points: tuple[Excuse, ...] = ()
    bot: Personality | None = None
