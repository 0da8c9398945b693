"""Whose hand the device is showing, and whether the curtain is up."""

from dataclasses import dataclass, replace

from game.model.cards import Action, Card, CardType, Excuse
from game.model.phases import Answering, Begging, Blaming, Discarding, Ruling, Turn
from game.model.players import Seat
from game.model.table import Table
from game.rules.floor import awaited, may_cut_in, speaker
from game.session.client import Client
from game.session.messages import Update
from game.session.storytelling import has_no_choice, open_poll
from game.ui.table.move_options import Picks

# Phases that wait for one seat, which may want a card to answer.
_NEEDS_A_HAND = (Turn, Answering, Ruling, Blaming, Begging)


def seats_with_hands(client: Client) -> list[Seat]:
    table = client.table
    dealt = table.seats if table.rules.traits.overlord_plays else table.minions
    return [seat for seat in client.latest.hands if seat in dealt]


def idle_seats(client: Client) -> list[Seat]:
    """The server will pass for them, so nothing is asked."""
    alone = len(client.seats) == 1 and client.table.bots
    return [seat for seat in client.seats if alone and has_no_choice(client.view(seat))]


def _a_bot_speaks_next(table: Table) -> bool:
    return speaker(table) in table.bots or set(awaited(table) or table.seats) <= set(table.bots)


@dataclass
class HandSelection:
    claimant: Seat | None = None  # asked for their own hand, to peek or to cut in
    lifted_for: Seat | None = None
    picks: Picks = Picks()
    # It outlasts the curtain and others' peeks, since the victim is named after the story.
    speakers_action: Action | None = None

    _known: tuple[Update, Seat | None, Seat | None] | None = None

    def holder(self, client: Client) -> Seat | None:
        """Every part of a screen asks, so the answer is kept until it could differ."""
        known = self._known
        if not (known and known[0] is client.latest and known[1] == self.claimant):
            known = self._known = client.latest, self.claimant, self._find_holder(client)
        return known[2]

    def _find_holder(self, client: Client) -> Seat | None:
        seats = seats_with_hands(client)
        if self.claimant in seats:
            return self.claimant
        table = client.table
        writing = any(seat in client.seats for seat in client.writers)
        if writing or open_poll(table, client.log) or idle_seats(client):
            return None
        # A bot's line has to be read, so a lone hand makes room for it until it is needed.
        if len(client.seats) == 1 and not _a_bot_speaks_next(table):
            return next(iter(seats), None)
        waited_for = awaited(table) if isinstance(table.phase, _NEEDS_A_HAND) else ()
        return next((seat for seat in waited_for if seat in seats), None)

    def outranked_by(self, client: Client, seat: Seat) -> Seat | None:
        """Of two who cut in before the curtain rises, the nearer clockwise goes first."""
        order, rival = may_cut_in(client.table), self.claimant
        if rival is None or self.lifted_for is not None or not {seat, rival} <= set(order):
            return None
        return rival if order.index(rival) < order.index(seat) else None

    def claim(self, seat: Seat | None) -> None:
        self.claimant, self.lifted_for = seat, None
        self.picks = Picks(action=self.speakers_action)

    def pick(self, client: Client, card: Card) -> None:
        picks = replace(self.picks, last=card)
        if isinstance(card, Excuse):
            again = card == picks.excuse
            self.picks = (
                replace(picks, excuse=None, last=None) if again else replace(picks, excuse=card)
            )
        elif isinstance(client.table.phase, Discarding):
            self.picks = replace(picks, discards=picks.discards ^ {card})
        else:
            self.picks = replace(picks, action=card)
            if self.holder(client) == speaker(client.table):
                self.speakers_action = card

    def pick_type(self, kind: CardType) -> None:
        self.picks = replace(self.picks, type=kind)
