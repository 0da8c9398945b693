from random import Random

import pytest

from game.model.events import Questioned
from game.model.faults import Fault
from game.model.moves import Interrupt, Look, Pass, Question, Tell
from game.model.phases import Blaming, Reacting, Verdict
from game.model.table import RuleSet
from game.session.messages import AddBot, AddPlayer, Adjourn, Play, Rematch, RemovePlayer
from tests.rules.random_play import random_move
from tests.rules.scenes import ana_has_answered, ana_speaks
from tests.rules.tables import NAMES, classic_table, dealt_table
from tests.session.wiring import Room


def test_every_guest_hears_of_a_move():
    room = Room(classic_table())
    room.play("Olga", Question(1))
    assert {guest.table for guest in room.guests.values()} == {room.state.table}
    assert {guest.log[-1] for guest in room.guests.values()} == {Questioned(1)}


def test_a_device_is_sent_no_hand_but_its_own():
    room = Room(ana_speaks())
    assert room.guests["Ana"].latest.hands == {1: room.state.hands[1]}
    assert room.guests["TV"].latest.hands == {}


def test_a_move_sent_twice_counts_once():
    room = Room(classic_table())
    request = Play(room.prompt, {0: Look(1)})
    room.send("Olga", request)
    revision = room.server.revision
    assert (room.send("Olga", request), room.server.revision) == (None, revision)
    assert room.state.table.player(1).looks == 1


def test_a_move_that_comes_too_late_does_nothing():
    room = Room(ana_speaks())
    hand = room.hand("Ben")
    late = Play(room.prompt, {2: Interrupt(hand.actions[0], hand.excuses[0])})
    room.play("Ana", Tell(room.hand("Ana").excuses[0]))
    assert room.send("Ben", late) is None
    assert room.state.hands[2] == hand


def test_nobody_moves_for_another_seat():
    room = Room(classic_table())
    before = room.state
    for device in ("Ana", "TV"):
        assert room.send(device, Play(room.prompt, {0: Look(2)})) is Fault.NOT_YOUR_SEAT
    assert room.state is before


def test_a_seat_of_ones_own_does_not_carry_another_with_it():
    room = Room(ana_has_answered())
    assert room.send("Ben", Play(room.prompt, {2: Pass(), 3: Pass()})) is Fault.NOT_YOUR_SEAT


@pytest.mark.parametrize("request_", [AddBot(), RemovePlayer(2), Adjourn(), Rematch(1)])
def test_only_the_host_manages_the_table(request_):
    assert Room(classic_table()).send("Ana", request_) is Fault.NOT_YOUR_SEAT


def test_an_illegal_move_is_refused_and_leaves_the_prompt_open():
    room = Room(ana_speaks())
    prompt = room.prompt
    assert room.play("Ben", Tell(room.hand("Ana").excuses[0])) is Fault.NOT_IN_HAND
    assert room.prompt == prompt


def test_a_window_keeps_its_prompt_until_everyone_has_answered():
    room = Room(ana_has_answered())
    prompt = room.prompt
    for seat in (0, 2, 3):
        assert isinstance(room.state.table.phase, Reacting)
        assert room.send(NAMES[seat], Play(prompt, {seat: Pass()})) is None
    assert isinstance(room.state.table.phase, Blaming)
    assert room.prompt != prompt


def test_several_moves_at_once_are_made_together_or_not_at_all():
    room = Room(ana_has_answered(), shared=True)
    before = room.state
    room.send("Olga", Play(room.prompt, {2: Pass(), 1: Pass()}))
    assert room.state is before


def test_a_newcomer_never_inherits_a_leavers_seat():
    room = Room(classic_table(5))
    room.send("Olga", RemovePlayer(4))
    room.send("Olga", AddPlayer("  Max ", 7))
    [newcomer] = room.state.table.latecomers
    assert (newcomer.seat, newcomer.name, newcomer.avatar) == (5, "Max", 7)


@pytest.mark.parametrize(("shared", "fault"), [(True, Fault.LAST_PLAYER), (False, None)])
def test_the_last_player_may_leave_a_room_but_not_a_shared_device(shared, fault):
    room = Room(classic_table(), shared=shared)
    faults = [room.send("Olga", RemovePlayer(seat)) for seat in (3, 2, 1, 0)]
    assert faults == [None, None, None, fault]
    assert isinstance(room.state.table.phase, Verdict) is not shared


def test_a_rematch_waits_for_the_verdict():
    assert Room(classic_table()).send("Olga", Rematch(1)) is Fault.NOT_NOW


def test_a_rematch_is_a_fresh_game_for_everyone_present():
    room = Room(classic_table())
    room.play("Olga", Look(1))
    room.send("Olga", AddPlayer("Max", 7))
    room.send("Olga", Adjourn())
    assert room.send("Olga", Rematch(9)) is Fault.NOT_NOW
    room.send("Olga", Rematch(2))
    table = room.guests["TV"].table
    assert (table.overlord, table.moves, len(table.players)) == (2, 0, 5)
    assert not any(player.looks for player in table.players)
    assert room.guests["TV"].log == room.game.log
    assert room.undo("Ben") is Fault.NOTHING_TO_UNDO


@pytest.mark.parametrize("rules", RuleSet)
def test_guests_play_a_whole_game_from_their_own_views(rules):
    room, chance = Room(dealt_table(rules)), Random(1)
    while not isinstance(room.state.table.phase, Verdict):
        seat, move = random_move((room.guests[NAMES[s]].view(s) for s in range(4)), chance)
        assert room.play(NAMES[seat], move) is None
    room.attach("Rejoiner")
    assert all(guest.log == room.game.log for guest in room.guests.values())
