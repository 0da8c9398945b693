"""A lost link looks like a dead host, so a room can come to have two."""

import pytest

from game.session.messages import RemovePlayer
from tests.session.rooms.company import playing


def cut_off_and_take_over(room, *island):
    room.board.partition(*(phone.port for phone in island))
    room.run(15)
    island[0].take_over()
    room.run(15)
    assert len(room.hosts) == 2


def carry_on_without_the_others(room, host):
    for member in host.room.members:
        if member.device in host.room.overdue:
            assert room.ask(host, RemovePlayer(member.seat)) is None


def heal(room):
    room.board.heal()
    room.settle()
    room.assert_sound()


def test_a_lone_guest_that_took_over_yields_and_gets_its_real_hand_back():
    room = playing().steps(3)
    state = room.game.state
    cut_off_and_take_over(room, room.ana)
    heal(room)
    assert (room.host, room.game.state) == (room.olga, state)


def test_a_lone_guest_yields_even_to_a_host_that_only_half_the_table_answers():
    room = playing().steps(3)
    room.cy.vanish()
    cut_off_and_take_over(room, room.ana)
    heal(room)
    assert room.host is room.olga


def test_a_lone_guest_yields_to_a_host_that_has_only_just_reloaded():
    room = playing().steps(3)
    cut_off_and_take_over(room, room.ana)
    room.olga.reload()
    heal(room)
    assert room.host is room.olga


@pytest.mark.parametrize("island", [["ana"], ["ana", "ben"]])
def test_a_minority_yields_even_after_it_has_carried_on_without_the_rest(island):
    room = playing(players=5).steps(3)
    state = room.game.state
    cut_off_and_take_over(room, *(getattr(room, name) for name in island))
    carry_on_without_the_others(room, room.ana)
    heal(room)
    assert (room.host, room.game.state) == (room.olga, state)


def test_a_cut_off_host_yields_even_after_it_has_carried_on_without_the_rest():
    room = playing().steps(3)
    cut_off_and_take_over(room, room.ana, room.ben, room.cy)
    carry_on_without_the_others(room, room.olga)
    heal(room)
    assert room.host is room.ana
    assert room.names == ["Olga", "Ana", "Ben", "Cy"]


def test_two_halves_that_each_carried_on_become_one_room_again():
    room = playing().steps(3)
    cut_off_and_take_over(room, room.ana, room.ben)
    for host in room.hosts:
        carry_on_without_the_others(room, host)
    heal(room)
    assert len(room.host.room.devices) == 4


def test_a_guest_that_changes_network_gets_its_seat_back_with_no_tap():
    room = playing().steps(3)
    kept = room.hands()
    room.board.partition(room.ana.port)
    room.run(200)
    room.board.heal()
    room.settle(5)
    assert room.hands() == kept
