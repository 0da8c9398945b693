"""The whole game, secrets included. It exists only on the host."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from game.model.cards import Deck
from game.model.events import Event
from game.model.phases import Phase
from game.model.players import Player, Seat
from game.model.table import Table
from game.model.view import Hand, View


@dataclass(frozen=True)
class State:
    """Draw piles are not stored: they are the deck less the hands and the public cards."""

    deck: Deck
    table: Table
    hands: Mapping[Seat, Hand]
    seed: str
    draws: int = 0
    # What the move in progress has caused so far. The rules hand these over and clear them.
    news: tuple[Event, ...] = ()

    def view(self, seat: Seat | None) -> View:
        if seat is None:
            return View(self.table)
        return View(self.table, seat, self.hands.get(seat, Hand()))

    def at(self, table: Table) -> "State":
        return replace(self, table=table)

    def in_phase(self, phase: Phase) -> "State":
        return self.at(replace(self.table, phase=phase))

    def with_player(self, player: Player) -> "State":
        players = tuple(player if old.seat == player.seat else old for old in self.table.players)
        return self.at(replace(self.table, players=players))

    def with_hand(self, seat: Seat, hand: Hand) -> "State":
        """The one way to change a hand, so that its public size always agrees with it."""
        player = self.table.player(seat)
        resized = replace(player, excuses=len(hand.excuses), actions=len(hand.actions))
        return replace(self, hands={**self.hands, seat: hand}).with_player(resized)

    def announce(self, *events: Event) -> "State":
        return replace(self, news=self.news + events)
