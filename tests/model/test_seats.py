"""Finding the way round the table, where seat numbers say nothing about order."""

import pytest

from game.model.phases import Questioning
from game.model.players import Player
from game.model.table import RuleSet, Table

TABLE = Table(
    RuleSet.CLASSIC,
    players=(Player(5, "Ana"), Player(0, "Olga"), Player(9, "Ben"), Player(2, "Cy")),
    overlord=0,
    phase=Questioning(),
    latecomers=(Player(7, "Zoe"),),
)


def test_left_is_the_next_seat():
    assert TABLE.clockwise_from(9) == (2, 5, 0, 9)
    assert TABLE.left_of(2) == 5


def test_right_is_the_previous_seat():
    assert TABLE.anticlockwise_from(9) == (0, 5, 2, 9)


def test_minions_are_everyone_seated_but_the_overlord():
    assert TABLE.minions == (5, 9, 2)


def test_a_latecomer_is_known_but_not_seated():
    assert TABLE.player(7).name == "Zoe"
    assert 7 not in TABLE.seats


def test_a_stranger_is_not_known():
    with pytest.raises(KeyError):
        TABLE.player(1)
