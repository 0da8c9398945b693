"""What the referee asks of a rule set, and the package that answers for each."""

from collections.abc import Iterator
from typing import Protocol

from game.model.cards import Card
from game.model.faults import Fault
from game.model.moves import Move
from game.model.players import Seat
from game.model.state import State
from game.model.table import RuleSet
from game.model.view import View
from game.rules import classic, scored


class Rules(Protocol):
    def begin(self, state: State) -> State: ...
    def moves(self, view: View) -> Iterator[Move]: ...
    def explain(self, view: View, card: Card) -> Fault: ...
    def play(self, state: State, seat: Seat, move: Move) -> State: ...
    def depart(self, state: State, seat: Seat) -> State: ...
    def end(self, state: State) -> State: ...


RULES: dict[RuleSet, Rules] = {RuleSet.CLASSIC: classic, RuleSet.SCORED: scored}
