"""What one seat may know: the table and its own hand."""

from dataclasses import dataclass

from game.model.cards import Action, Card, Excuse, Use
from game.model.players import Seat
from game.model.table import Table


@dataclass(frozen=True)
class Hand:
    excuses: tuple[Excuse, ...] = ()
    actions: tuple[Action, ...] = ()
    bid: Action | None = None  # scored: the Interrupt on offer, secret until the Overlord rules

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.excuses + self.actions

    def playable_as(self, *uses: Use) -> tuple[Action, ...]:
        return tuple(card for card in self.actions if any(use in card.plays for use in uses))


@dataclass(frozen=True)
class View:
    """An onlooker's view has no seat and an empty hand."""

    table: Table
    seat: Seat | None = None
    hand: Hand = Hand()
