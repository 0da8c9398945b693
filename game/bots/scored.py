"""Scored tactics: every Excuse laid is a point, so lay many and let rivals lay few."""

from collections.abc import Sequence

from game.bots.dice import best
from game.bots.memory import Log
from game.bots.temper import opinions
from game.model.cards import PLAIN_TYPES, Action, CardType, Use, fits
from game.model.moves import (
    Blame,
    Challenge,
    Discard,
    Hear,
    Interrupt,
    Mercy,
    Move,
    NoMercy,
    OwnUp,
    Question,
    Silence,
    Tell,
)
from game.model.phases import Begging, Reacting, Ruling
from game.model.players import FATAL_LOOKS, Seat
from game.model.view import View
from game.rules.scored.legal import INTERRUPTS

_MISFIT = 0.73  # the chance that an Excuse is neither of a given type nor wild
_GOOD_STORY = 2


def choose(view: View, log: Log, moves: Sequence[Move], dice: str) -> Move | None:
    return best(dice, moves, _Player(view, log).worth, whim=0.15)


class _Player:
    """Rates a move in points, roughly. Passing is worth nothing."""

    def __init__(self, view: View, log: Log) -> None:
        self.table, self.hand, self.seat = view.table, view.hand, view.seat
        self.opinions = opinions(self.table, log) if self.seat == self.table.overlord else {}
        self.points = {player.seat: len(player.points) for player in self.table.players}

    def worth(self, move: Move) -> float:  # noqa: C901 (a flat table of cases)
        match move, self.table.phase:
            case Discard(actions), _:
                return sum(1 if self._is_dead_weight(card) else -1 for card in actions)
            case Question(target), _:
                return self._accusing(target)
            case Tell(excuse, kind), _ if kind:
                return self._telling(excuse.type, kind)
            case OwnUp(), _:
                return -10
            case Interrupt(action), Reacting(type=kind):
                return 2 - self._cost(action) if self._holds(kind) else -5
            case Blame(target, action, type=kind), _ if action and kind:
                return self._blaming(target, kind) - self._cost(action)
            case Challenge(action), Reacting(speaker):
                return self._challenging(speaker) - self._cost(action)
            case Hear(target), Ruling(speaker):
                return 0.5 * (self._liking(target) - self._liking(speaker)) - self._threat(target)
            case Silence(target, action), Ruling(speaker):
                enthralled = self._liking(speaker) > 0 and self._liking(target) <= 0
                return enthralled - self._liking(target) - 0.45 - self._cost(action)
            case Mercy(action), _:
                return 2 - self._cost(action)
            case NoMercy(action), Begging(speaker):
                return self._dooming(speaker) + 0.6 - 2 * self._liking(speaker) - self._cost(action)
        return 0

    def _accusing(self, seat: Seat) -> float:
        """An accusation is a free point, unless the hand is empty: then it is a Look."""
        player = self.table.player(seat)
        if not player.excuses:
            return self._dooming(seat) + 0.3 - self._liking(seat)
        waiting = 0.12 * player.excuses + 0.25 * (player.bot is None)
        return waiting + 0.5 * self._liking(seat) - self._threat(seat)

    def _telling(self, printed: CardType, kind: CardType) -> float:
        """Spend a type that is held twice, and keep what an Interrupt could bring out later."""
        spares = sum(card.type is printed for card in self.hand.excuses) - 1
        reserved = not spares and self._can_interrupt(kind)
        return min(spares, 1) - 0.7 * reserved - 3 * (printed is CardType.WILD)

    def _blaming(self, seat: Seat, kind: CardType) -> float:
        if seat == self.table.overlord:
            return -10
        fails = self._fails(seat)
        comeback = self._holds(kind) and self._can_interrupt(kind)
        answered = 0.8 * comeback - self._threat(seat)
        return 0.45 + fails * self._dooming(seat) + (1 - fails) * answered

    def _challenging(self, seat: Seat) -> float:
        fails, threat = self._fails(seat), self._threat(seat)
        gain = fails * (1 + threat + self._dooming(seat)) - (1 - fails) * threat
        return gain - 0.2 - 1.5 * self._liking(seat)

    def _dooming(self, seat: Seat) -> float:
        """A third Look ends the game, which suits only whoever would then win."""
        if self.table.player(seat).looks < FATAL_LOOKS - 1:
            return 0
        rivals = (n for other, n in self.points.items() if other not in (seat, self.seat))
        lead = self._score() - max(rivals, default=0)
        return 3 if lead > 0 or (lead == 0 and self.seat == self.table.overlord) else -2

    def _threat(self, seat: Seat) -> float:
        """How much a point for this rival hurts, from 0 to 1."""
        return min(1, max(0, 0.55 + 0.12 * (self.points[seat] - self._score())))

    def _liking(self, seat: Seat) -> int:
        opinion = self.opinions.get(seat, 0)
        return (opinion >= _GOOD_STORY) - (opinion < 0)

    def _score(self) -> int:
        return 0 if self.seat is None else self.points[self.seat]

    def _fails(self, seat: Seat) -> float:
        return _MISFIT ** self.table.player(seat).excuses

    def _holds(self, kind: CardType) -> bool:
        return any(fits(card, kind) for card in self.hand.excuses)

    def _can_interrupt(self, kind: CardType) -> bool:
        return any(fits(card, kind) for card in self.hand.playable_as(*INTERRUPTS))

    def _is_opening(self, action: Action) -> bool:
        """Whether it could earn a point, by interrupting with an Excuse that is in hand."""
        usable = any(fits(action, kind) and self._holds(kind) for kind in PLAIN_TYPES)
        return usable and action.plays != (Use.BLAME,)

    def _is_dead_weight(self, action: Action) -> bool:
        if self.seat == self.table.overlord:
            return Use.BLAME not in action.plays and action.skull
        return not self._is_opening(action) and not self._is_lifeline(action)

    def _is_lifeline(self, action: Action) -> bool:
        """The only card for Mercy, when the next Look would be the last."""
        doomed = self.seat is not None and self.table.player(self.seat).looks == FATAL_LOOKS - 1
        return doomed and action == next((c for c in self.hand.actions if not c.skull), None)

    def _cost(self, action: Action) -> float:
        if len(self.hand.actions) == 1:
            return 0  # it draws three more
        opening = self._is_opening(action) and self.seat != self.table.overlord
        return 0.5 * opening + 0.6 * self._is_lifeline(action) + 0.1 * (not action.skull)
