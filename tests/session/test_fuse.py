import pytest

from game.model.faults import Fault
from game.model.moves import Tell
from game.session.messages import LightFuse
from tests.rules.scenes import ana_is_accused, ana_speaks
from tests.rules.tables import classic_table
from tests.session.wiring import Room


def burning():
    room = Room(ana_speaks())
    room.send("Olga", LightFuse(8))
    return room


def test_everyone_sees_the_fuse_and_a_rejoiner_sees_what_is_left():
    room = burning()
    room.now = 3
    room.attach("Ben")
    assert {guest.countdown_ends for guest in room.guests.values()} == {8}
    assert room.guests["Ben"].countdown.left_ms == 5000


def test_a_fuse_that_runs_out_gives_no_look():
    room = burning()
    room.now = 60
    assert room.play("Ana", Tell(room.hand("Ana").excuses[0])) is None
    assert not any(player.looks for player in room.state.table.players)


def test_lighting_the_fuse_does_not_make_a_move_stale():
    assert burning().prompt == Room(ana_speaks()).prompt


def test_a_move_puts_the_fuse_out():
    room = burning()
    room.play("Ana", Tell(room.hand("Ana").excuses[0]))
    assert room.guests["TV"].countdown is None


def test_only_the_overlord_lights_it():
    assert Room(ana_speaks()).send("Ben", LightFuse(8)) is Fault.NOT_YOUR_SEAT


@pytest.mark.parametrize(("seconds", "lit"), [(4, False), (5, True), (10, True), (11, False)])
def test_it_burns_for_five_to_ten_seconds(seconds, lit):
    room = Room(ana_speaks())
    room.send("Olga", LightFuse(seconds))
    assert bool(room.guests["TV"].countdown) is lit


@pytest.mark.parametrize("scene", [classic_table, ana_is_accused])
def test_it_needs_a_classic_speaker(scene):
    assert Room(scene()).send("Olga", LightFuse(8)) is Fault.NOBODY_SPEAKS
