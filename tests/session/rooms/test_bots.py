from dataclasses import replace

import pytest

from game.model.faults import Fault
from game.model.moves import Question
from game.model.table import RuleSet
from game.session.messages import AddBot, StandIn, TakeBack
from game.session.room_messages import Choose
from tests.session.rooms.company import Company, playing


def with_bots(rules, people=2, bots=2):
    room = Company(people, rules)
    for _ in range(bots):
        assert room.ask(room.olga, AddBot()) is None
    return room.start()


def test_only_the_host_adds_bots():
    room = Company()
    assert room.ask(room.ana, AddBot()) is Fault.NOT_YOUR_SEAT


def test_no_screen_is_sent_a_bots_hand():
    room = with_bots(RuleSet.SCORED)
    assert [tuple(phone.hands) for phone in room.phones] == [(0,), (1,)]


def test_bots_go_on_under_a_new_host():
    room = with_bots(RuleSet.CLASSIC, people=3)
    room.ask(room.olga, StandIn(1))
    room.olga.play(Question(3))
    room.run(0.1)
    room.olga.vanish()
    room.hand_over(room.ben)
    moves = room.table.moves
    room.run(30)
    assert room.table.bots == (1, 3, 4)
    assert room.table.moves > moves


def test_a_bot_takes_over_the_move_that_somebody_left_pending_and_gives_the_seat_back():
    room = playing()
    room.olga.play(Question(1))
    room.run(1)
    room.ana.vanish()
    assert room.ask(room.ben, StandIn(1)) is Fault.NOT_YOUR_SEAT
    room.run(25)
    assert room.ask(room.ben, StandIn(1)) is None
    room.run(15)
    assert room.table.moves > 1
    room.ana.wake()
    room.settle()
    assert room.ask(room.cy, TakeBack(1)) is Fault.NOT_YOUR_SEAT
    assert room.ask(room.ana, TakeBack(1)) is None
    assert (room.table.bots, tuple(room.ana.hands)) == ((), (1,))


def test_a_seat_cannot_be_taken_back_from_a_person():
    room = playing()
    room.join("Ana", label="Twin")
    assert room.ask(room.twin, TakeBack(1)) is Fault.NOT_YOUR_SEAT


@pytest.mark.parametrize("rules", RuleSet)
def test_a_room_of_bots_plays_to_its_verdict_while_its_host_watches(rules):
    room = with_bots(rules, people=1, bots=3)
    room.ask(room.olga, Choose(replace(room.olga.room.choices, reaction_seconds=10)))
    room.ask(room.olga, StandIn(0))
    assert room.run(20_000, lambda: room.over)
    room.settle()
    room.assert_sound()
