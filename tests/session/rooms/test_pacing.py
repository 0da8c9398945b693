from dataclasses import replace

import pytest

from game.model.events import Interrupted
from game.model.faults import Fault
from game.model.moves import Interrupt, Pass
from game.model.phases import Reacting
from game.model.table import RuleSet
from game.rules.referee import legal_moves
from game.session.room_messages import Choose
from game.session.rooms.protocol import HEARTBEAT_SECONDS
from tests.rules import scenes
from tests.session.rooms.company import playing


def cut_in(phone):
    moves = legal_moves(phone.client.view(phone.seat))
    phone.play(next(move for move in moves if isinstance(move, Interrupt)))


def interrupters(room):
    return [event.seat for event in room.game.log if isinstance(event, Interrupted)]


def ana_speaks(bens_lag):
    room = playing()
    room.ben.port.lag = bens_lag
    return room.stage(scenes.ana_speaks(ben="3 excuses, 3 either", cy="3 excuses, 3 either"))


def test_the_nearer_of_two_who_cut_in_together_goes_even_on_a_slower_link():
    room = ana_speaks(bens_lag=0.2)
    kept = room.cy.hands
    cut_in(room.cy)
    cut_in(room.ben)
    room.run(1)
    assert interrupters(room) == [room.ben.seat]
    assert Fault.OUTRANKED in room.cy.news
    assert room.cy.hands == kept


def test_on_fast_links_a_cut_in_hardly_waits():
    room = ana_speaks(bens_lag=0)
    cut_in(room.cy)
    room.run(0.05)
    assert interrupters(room) == [room.cy.seat]


def test_one_slow_answer_does_not_hold_up_cut_ins():
    room = ana_speaks(bens_lag=0)
    room.run(HEARTBEAT_SECONDS)
    room.ben.port.lag = 0.2
    room.run(HEARTBEAT_SECONDS)
    cut_in(room.cy)
    room.run(0.05)
    assert interrupters(room) == [room.cy.seat]


def reacting(seconds):
    room = playing(RuleSet.SCORED).stage(scenes.ana_has_answered(4))
    room.ask(room.olga, Choose(replace(room.olga.room.choices, reaction_seconds=seconds)))
    return room


@pytest.mark.parametrize(("seconds", "closes"), [(10, True), (0, False)])
def test_the_timer_passes_for_those_who_have_not_answered(seconds, closes):
    room = reacting(seconds)
    room.run(9)
    assert isinstance(room.table.phase, Reacting)
    room.run(60 if seconds == 0 else 2)
    assert isinstance(room.table.phase, Reacting) is not closes


def test_a_window_closes_as_soon_as_all_have_answered():
    room = reacting(40)
    for phone in (room.olga, room.ben, room.cy):
        phone.play(Pass())
    room.run(0.1)
    assert not isinstance(room.table.phase, Reacting)
