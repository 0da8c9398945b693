"""The public table: everything that any onlooker may know."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from game.model.cards import Card, CardType, Excuse, Mission
from game.model.house import HouseRules
from game.model.phases import Phase
from game.model.players import MIN_PLAYERS, Player, Seat
from game.model.traits import TRAITS, Traits


class RuleSet(StrEnum):
    CLASSIC = "classic"
    SCORED = "scored"

    @property
    def traits(self) -> Traits:
        return TRAITS[self]


@dataclass(frozen=True)
class Shown:
    """An Excuse in the story being told, with who played it and as which type."""

    seat: Seat
    excuse: Excuse
    type: CardType


@dataclass(frozen=True)
class Rally:
    """The latest Blame, and how many in a row have gone between these two."""

    blamer: Seat
    victim: Seat
    length: int


@dataclass(frozen=True)
class Table:
    rules: RuleSet
    players: tuple[Player, ...]  # clockwise
    overlord: Seat
    phase: Phase
    latecomers: tuple[Player, ...] = ()
    discards: frozenset[Card] = frozenset()
    story: tuple[Shown, ...] = ()  # for display; the cards themselves are counted elsewhere
    moves: int = 0
    house: HouseRules = HouseRules()

    # Classic
    mission: Mission | None = None
    laid: frozenset[Card] = frozenset()  # played this turn, so not yet discards
    unheard: frozenset[Seat] = frozenset()  # the first round lasts until this is empty
    rally: Rally | None = None

    # Scored
    plan: tuple[Excuse, ...] = ()
    round: int = 0
    reigns: tuple[Seat, ...] = ()  # who has been Overlord, most recent last
    dry_reigns: frozenset[Seat] = frozenset()  # who has been Overlord with no Excuses left to draw
    # Both
    absentees: tuple[Player, ...] = ()  # as they were when they left, until they are dealt in again

    @cached_property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(player.seat for player in self.players)

    @cached_property
    def minions(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if seat != self.overlord)

    @cached_property
    def everyone(self) -> tuple[Player, ...]:
        """Clockwise, with each latecomer where they will sit."""
        order = list(self.players)
        for late in self.latecomers:
            places = (at + 1 for at, player in enumerate(order) if player.seat == late.after)
            order.insert(next(places, len(order)), late)
        return tuple(order)

    @cached_property
    def bots(self) -> tuple[Seat, ...]:
        return tuple(player.seat for player in self.everyone if player.bot)

    @property
    def short_handed(self) -> bool:
        return len(self.players) < MIN_PLAYERS

    def player(self, seat: Seat) -> Player:
        for player in self.everyone:
            if player.seat == seat:
                return player
        raise KeyError(seat)

    def minions_but(self, *seats: Seat) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.minions if seat not in seats)

    def clockwise_from(self, seat: Seat) -> tuple[Seat, ...]:
        """Every seat, starting on this one's left and ending with it."""
        seats = self.seats
        left = seats.index(seat) + 1
        return seats[left:] + seats[:left]

    def anticlockwise_from(self, seat: Seat) -> tuple[Seat, ...]:
        """Every seat, starting on this one's right and ending with it."""
        return (*reversed(self.clockwise_from(seat)[:-1]), seat)

    def left_of(self, seat: Seat) -> Seat:
        return self.clockwise_from(seat)[0]
