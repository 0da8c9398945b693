"""In a mix, a table's own cards and missions are drawn more often than the box's."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from game.model.cards import Action, Card, Excuse, Mission
from game.model.state import State
from game.rules.chance import pick

T = TypeVar("T", Excuse, Action, Mission)


@dataclass(frozen=True)
class Favour:
    odds: int  # of drawing a favoured one, against all the rest together
    heaviest: int  # the most that one may weigh, where any other weighs 1


# Without a limit, a deck of three would always go to whoever is dealt first.
CARDS = Favour(odds=1, heaviest=12)
# A lone mission opens half of the games, and three or more open three in four.
MISSIONS = Favour(odds=3, heaviest=60)


def pick_favouring(
    state: State, options: Sequence[T], count: int, favour: Favour
) -> tuple[State, tuple[T, ...]]:
    favoured = state.deck.favoured

    def weigh(left: Sequence[Card | Mission]) -> list[int]:
        groups = [next(filter(one.id.startswith, favoured), "") for one in left]
        weights = {
            group: max(1, min(favour.heaviest, round(favour.odds * (len(left) - size) / size)))
            for group, size in Counter(groups).items()
            if group
        }
        return [weights.get(group, 1) for group in groups]

    return pick(state, options, count, weigh if favoured else None)
