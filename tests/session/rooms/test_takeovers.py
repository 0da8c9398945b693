"""The host goes, and somebody else carries on."""

from dataclasses import replace

import pytest

from game.decks.boxes import Box
from game.model.events import Said
from game.model.faults import Fault
from game.model.table import RuleSet
from game.session.messages import MAX_SPEECH_LENGTH, Adjourn, Rematch, Say
from game.session.room_messages import Choose, Start, ToLobby
from game.session.rooms.connection import ConnectionState
from tests.rules.tables import classic_table
from tests.session.rooms.company import Company, playing

MOMENTS = (0, 0.7, 1.4, 1.95)  # between two beats


@pytest.mark.parametrize("moment", MOMENTS)
def test_everyone_is_offered_a_takeover_within_15_seconds_but_not_for_a_hiccup(moment):
    room = playing()
    room.run(moment)
    room.olga.vanish()
    assert not room.run(
        8, lambda: ConnectionState.ORPHANED in (p.connection_state for p in room.present)
    )
    assert room.run(
        7, lambda: all(p.connection_state is ConnectionState.ORPHANED for p in room.present)
    )


@pytest.mark.parametrize("moment", MOMENTS)
@pytest.mark.parametrize("leaver", ["olga", "ben"])
def test_the_table_may_carry_on_without_somebody_only_after_20_seconds(moment, leaver):
    room = playing()
    room.run(moment)
    gone, left_at = getattr(room, leaver), room.board.now
    gone.vanish()
    if gone is room.olga:
        room.hand_over(room.ana)
    assert room.run(30, lambda: gone.device in room.ana.room.overdue)
    assert 20 <= room.board.now - left_at <= 24


def test_a_host_that_says_goodbye_can_be_replaced_at_once():
    room = playing(players=5).steps(3)
    room.olga.leave()
    room.run(0.1)
    assert {phone.connection_state for phone in room.present} == {ConnectionState.ORPHANED}
    room.hand_over(room.ben)
    assert "Olga" not in room.names
    room.play_out()


def test_a_phone_that_has_just_woken_is_not_offered_a_takeover():
    room = playing()
    room.board.partition(room.ana.port)
    room.ana.vanish()
    room.run(60)
    room.ana.wake()
    room.run(0)
    assert not room.run(4, lambda: room.ana.connection_state is ConnectionState.ORPHANED)


def test_the_hand_of_the_old_host_is_dealt_anew_at_the_same_size_from_a_new_seed():
    room = playing(RuleSet.SCORED).steps(6)
    before = room.game.state
    room.olga.vanish()
    room.hand_over(room.ana)
    after = room.game.state
    assert after.table == before.table
    assert [seat for seat in before.hands if after.hands[seat] != before.hands[seat]] == [0]
    assert after.seed != before.seed


@pytest.mark.parametrize("order", [("ana", "ben"), ("ben", "ana"), ("cy", "ben", "ana")])
def test_rival_takeovers_are_settled_by_seat_order(order):
    room = playing(players=5).steps(4)
    kept = room.hands(room.olga)
    room.olga.vanish()
    room.run(15)
    for name in order:
        getattr(room, name).take_over()
        room.run(0.02)
    room.settle()
    assert room.host is room.ana
    assert room.hands() == kept


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("returns", ["reload", "wake"])
def test_the_old_host_returns_as_a_guest(players, returns):
    room = Company(players)
    room.olga.vanish()
    room.hand_over(room.ana)
    room.run(30)
    getattr(room.olga, returns)()
    room.settle(10)
    assert room.host is room.ana
    assert room.olga.seat == 0


def test_moves_that_queued_for_a_sleeping_host_do_not_come_back_with_it():
    room = playing()
    room.olga.vanish()
    room.ben.send(Say(2, "Is anybody there?"))
    room.hand_over(room.ana)
    room.olga.wake()
    room.settle()
    assert room.host is room.ana
    assert not any(isinstance(event, Said) for event in room.olga.client.log)
    room.play_out()


def test_a_room_is_handed_over_in_its_lobby():
    room = Company()
    room.ask(room.olga, Choose(replace(room.olga.room.choices, rules=RuleSet.SCORED)))
    room.olga.leave()
    room.hand_over(room.ben)
    room.join("Zed")
    room.start()
    assert (room.names, room.table.rules) == (["Ana", "Ben", "Cy", "Zed"], RuleSet.SCORED)


def test_a_room_is_handed_over_at_its_verdict():
    room = playing().steps(3)
    room.ask(room.olga, Adjourn())
    verdict = room.table.phase
    room.olga.leave()
    room.hand_over(room.ana)
    assert room.table.phase == verdict
    assert room.ask(room.ana, Rematch(2)) is None
    assert (room.table.seats, room.table.overlord) == ((1, 2, 3), 2)


def test_hands_are_kept_however_much_has_been_typed():
    room = playing()
    for _ in range(70):
        room.ask(room.ben, Say(2, "🐸" * MAX_SPEECH_LENGTH))
    kept, log = room.hands(room.olga), list(room.game.log)
    room.olga.vanish()
    room.hand_over(room.ana)
    assert (room.hands(), room.game.log) == (kept, log)


def missing(room, phone, what_happens):
    """The phone hears none of it, and then takes over. Nobody else may lose anything by that."""
    room.board.partition(phone.port)
    phone.vanish()
    what_happens()
    old = room.host
    table, kept, log = room.table, room.hands(old), list(room.game.log)
    old.vanish()
    room.run(15)
    room.board.heal()
    phone.wake()
    room.hand_over(phone)
    assert room.host is phone
    assert (room.table, room.hands(phone), room.game.log) == (table, kept, log)
    room.assert_sound()


def test_a_successor_that_missed_some_moves_takes_the_newest_table():
    room = playing(players=5)
    missing(room, room.cy, lambda: room.steps(3))


def test_a_successor_that_missed_the_start_of_the_game_takes_it_over():
    room = Company()
    missing(room, room.cy, room.start)


def test_a_successor_that_missed_a_change_of_box_takes_the_new_game():
    room = playing()

    def change_box():
        red = Choose(replace(room.olga.room.choices, box=Box.RED))
        for request in (Adjourn(), ToLobby(), red, Start()):
            assert room.ask(room.olga, request) is None

    missing(room, room.cy, change_box)


def test_a_successor_without_the_deck_stands_aside_for_one_who_has_it():
    room = Company()
    room.board.partition(room.cy.port)
    room.cy.vanish()
    room.start().stage(classic_table(4))
    table = room.table
    room.olga.vanish()
    room.board.heal()
    room.cy.wake()
    room.run(15)
    room.cy.take_over()
    room.run(10)
    assert (room.hosts, room.cy.news[-1]) == ([], Fault.LACKS_THE_DECK)
    room.hand_over(room.ana)
    assert room.cy.client.table == table


def test_a_successor_that_missed_an_arrival_leaves_the_newcomer_their_hand():
    room = playing(RuleSet.SCORED)

    def start_again_with_zed():
        room.join("Zed").port.lag = 0.5
        room.ask(room.olga, Adjourn())
        room.ask(room.olga, Rematch(0))

    missing(room, room.cy, start_again_with_zed)


def test_a_successor_that_missed_earlier_takeovers_is_still_followed():
    room = playing(players=6)

    def hand_over_twice():
        for heir in (room.ana, room.ben):
            room.host.vanish()
            room.hand_over(heir)

    missing(room, room.cy, hand_over_twice)
