from dataclasses import replace

from game.model.events import Withered, standing
from game.model.faults import Fault
from game.model.moves import ChangeMission, JudgePlea, Look
from game.model.phases import Plea
from game.session.game import UNDO_DEPTH
from game.session.messages import AddBot, Adjourn, Rematch, RemovePlayer, StandIn, Undo
from tests.rules.scenes import ana_pleads
from tests.rules.tables import classic_table
from tests.session.wiring import Room


def test_undo_restores_everything_but_the_seed():
    room = Room(classic_table())
    before = room.state
    room.play("Olga", Look(1))
    room.undo()
    assert room.state.seed != before.seed
    assert replace(room.state, seed=before.seed) == before
    assert not any(isinstance(event, Withered) for event in standing(room.guests["TV"].log))


def test_cards_glimpsed_before_an_undo_do_not_come_again():
    room, glimpsed = Room(classic_table()), set()
    for _ in range(3):
        room.play("Olga", Look(1))
        glimpsed.add(room.hand("Ana"))
        room.undo()
    assert len(glimpsed) == 3


def test_only_the_overlord_undoes():
    room = Room(classic_table())
    room.play("Olga", Look(1))
    assert room.undo("Ana") is Fault.NOT_YOUR_SEAT


def test_an_undo_sent_twice_takes_back_one_move():
    room = Room(classic_table())
    room.play("Olga", Look(1))
    room.play("Olga", Look(2))
    request = Undo(room.prompt)
    room.send("Olga", request)
    room.send("Olga", request)
    assert [player.looks for player in room.state.table.players] == [0, 1, 0, 0]


def test_the_card_turned_up_for_a_plea_cannot_be_undone():
    room = Room(classic_table())
    for _ in range(3):
        room.play("Olga", Look(1))
    room.play("Olga", JudgePlea(moved=True))
    assert not room.guests["Olga"].latest.can_undo
    assert room.undo() is Fault.NOTHING_TO_UNDO


def test_a_refused_plea_can_be_undone():
    room = Room(ana_pleads())
    room.play("Olga", JudgePlea(moved=False))
    room.undo()
    assert isinstance(room.state.table.phase, Plea)


def test_undo_brings_back_a_leaver_with_their_hand_on_one_device():
    room = Room(classic_table(), shared=True)
    hand = room.hand("Cy")
    room.send("Olga", RemovePlayer(3))
    room.undo()
    assert room.hand("Cy") == hand


def test_undo_reaches_back_only_so_far():
    room = Room(classic_table())
    for _ in range(UNDO_DEPTH + 1):
        room.play("Olga", ChangeMission(draw=True))
    faults = [room.undo() for _ in range(UNDO_DEPTH + 1)]
    assert faults == [None] * UNDO_DEPTH + [Fault.NOTHING_TO_UNDO]


def test_a_seat_change_that_was_undone_is_left_out_of_the_rematch():
    room = Room(classic_table(), shared=True)
    for change in (RemovePlayer(3), AddBot(), StandIn(2)):
        room.send("Olga", change)
        room.undo()
    room.send("Olga", Adjourn())
    room.send("Olga", Rematch(0))
    assert room.guests["Olga"].seats == room.state.table.seats == (0, 1, 2, 3)


def test_a_seat_change_cannot_be_undone_between_devices():
    room = Room(classic_table())
    room.send("Olga", RemovePlayer(3))
    assert room.undo() is Fault.NOTHING_TO_UNDO
