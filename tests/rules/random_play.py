"""Whole games played at random, for any test that needs many different positions.

for step in play(new_game(RuleSet.SCORED, players=5), Random(1)):
    check(step.after)
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from random import Random

from game.decks.boxes import Box, read_boxes
from game.model.events import Event
from game.model.house import HouseRules
from game.model.moves import Look, Move, OwnUp
from game.model.phases import Verdict
from game.model.players import Player, Seat
from game.model.state import State
from game.model.table import RuleSet
from game.model.view import View
from game.rules import referee
from game.rules.seating import capacity

BOXES = read_boxes((Path(__file__).parents[2] / "cards.json").read_text(encoding="utf-8"))

# These two cut a story short. At full weight few games would reach a long rally or an empty pile.
RARE = {Look: 0.2, OwnUp: 0.2}
MAX_STEPS = 20_000


@dataclass(frozen=True)
class Step:
    """`seat` and `move` are None when somebody came or went, or the game was adjourned."""

    before: State
    after: State
    events: tuple[Event, ...]
    seat: Seat | None = None
    move: Move | None = None


def player(seat: Seat) -> Player:
    return Player(seat, f"Player {seat}")


def new_game(
    rules: RuleSet,
    box: Box = Box.BOTH,
    players: int = 4,
    seed: str = "0",
    *,
    first_round: bool = True,
) -> State:
    setup = referee.Setup(rules, tuple(map(player, range(players))), house=HouseRules(first_round))
    return referee.start(BOXES[box], setup, seed)[0]


def random_move(views: Iterable[View], chance: Random) -> tuple[Seat, Move]:
    """A kind of move first, then one of that kind: there are eight Looks for every minion."""
    by_kind: dict[type, list[tuple[Seat, Move]]] = defaultdict(list)
    for view in views:
        for move in referee.legal_moves(view):
            by_kind[type(move)].append((view.seat, move))
    [kind] = chance.choices(list(by_kind), [RARE.get(kind, 1) for kind in by_kind])
    return chance.choice(by_kind[kind])


def play(state: State, chance: Random, *, churn: float = 0) -> Iterator[Step]:
    """Every step up to the verdict. `churn` is how likely a step is to be a join or a leave."""
    new_seats = count(max(someone.seat for someone in state.table.everyone) + 1)
    for _ in range(MAX_STEPS):
        if isinstance(state.table.phase, Verdict):
            return
        if state.table.short_handed or chance.random() < churn:
            step = Step(state, *_come_or_go(state, chance, new_seats))
        else:
            seat, move = random_move(map(state.view, state.table.seats), chance)
            step = Step(state, *referee.apply(state, seat, move), seat, move)
        yield step
        state = step.after
    raise AssertionError(f"no verdict after {MAX_STEPS} steps")


def _come_or_go(state: State, chance: Random, new_seats: Iterator[Seat]) -> referee.Outcome:
    table = state.table
    if table.short_handed and table.latecomers:  # the piles cannot deal to anyone new
        return referee.adjourn(state)
    has_room = len(table.everyone) < capacity(state.deck, table.rules)
    if len(table.players) == 1 or (has_room and chance.random() < 0.5):
        return referee.join(state, player(next(new_seats)))
    return referee.leave(state, chance.choice(table.everyone).seat)
