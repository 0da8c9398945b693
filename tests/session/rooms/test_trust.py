"""Who may host, and how a device proves who it is."""

from dataclasses import replace

import pytest

from game.session.messages import RemovePlayer
from game.session.room_messages import Choose, Grant, Power
from game.session.rooms import proofs
from game.session.rooms.connection import ConnectionState
from game.session.rooms.network import Role
from game.session.rooms.protocol import Claim, Heartbeat, Hello
from tests.session.rooms.company import Company, Stranger, playing
from tests.session.signing import SIGNER


def with_a_spectator():
    room = playing()
    room.join("Di", watching=True)
    return room


def seize(phone):
    """As a changed copy of the game would, which does not ask itself whether it may."""
    phone.client.room = replace(phone.room, deputy=phone.device)
    phone.take_over()


def test_a_spectator_who_takes_the_room_is_followed_by_nobody_and_shown_no_hand():
    room = with_a_spectator()
    room.olga.vanish()
    room.run(12)
    since = len(room.board.traffic)
    room.di.take_over()
    assert room.di.session.host is None
    seize(room.di)
    room.run(30)
    assert {type(message).__name__ for message in room.sent_to("Di", since)} == {"HeartbeatReply"}
    room.olga.wake()
    room.settle()
    assert room.host is room.olga


def test_a_player_whom_the_host_has_unseated_can_no_longer_take_over():
    room = playing(players=5)
    room.ask(room.olga, RemovePlayer(room.ben.seat))
    room.olga.vanish()
    room.run(12)
    seize(room.ben)
    room.run(20)
    assert room.ana.connection_state is ConnectionState.ORPHANED


def test_a_named_deputy_takes_over_and_the_owner_gets_the_controls_back():
    room = with_a_spectator()
    room.ask(room.olga, Grant(room.di.device, Power.DEPUTY))
    room.olga.vanish()
    room.hand_over(room.di)
    assert room.di.session.manages
    room.olga.wake()
    room.settle()
    assert room.host is room.di
    assert [phone for phone in room.phones if phone.session.manages] == [room.olga]


def test_among_strangers_a_seat_is_not_enough_to_take_over():
    room = playing()
    room.ask(room.olga, Choose(replace(room.olga.room.choices, strangers=True)))
    assert room.ana.room.heirs == {room.olga.device}


def posing_as(room, device, proof=None):
    impostor = Stranger(room, role=Role.HUB)
    for _ in range(8):
        impostor.say(Heartbeat(Claim(True, 9, 5, 0, device), 1, proof=proof))
        room.run(2)
    return set(impostor.heard)


def test_a_pinned_invite_says_hello_to_no_other_host():
    room = Company(1)
    room.olga.vanish()
    room.arrive("Ana", pin=room.olga.device)
    assert posing_as(room, room.olga.device) == {"HeartbeatReply"}


def test_an_invite_with_no_pin_follows_whoever_answers():
    room = Company(1)
    room.olga.vanish()
    room.arrive("Ana")
    assert "Hello" in posing_as(room, "anybody")


def test_a_hosts_proof_is_worth_nothing_on_another_link():
    room = Company(1)
    Stranger(room, label="Listener")
    [heartbeat] = room.sent_to("Listener")
    assert heartbeat.proof
    room.olga.vanish()
    room.arrive("Ana", pin=room.olga.device)
    assert "Hello" not in posing_as(room, room.olga.device, heartbeat.proof)


def test_a_guests_hello_is_worth_nothing_on_another_link():
    room = playing()
    hello = next(m for m in room.sent_to("Olga") if isinstance(m, Hello) and m.name == "Ana")
    thief = Stranger(room)
    thief.say(hello)
    thief.say(replace(hello, signature=""))
    room.run(3)
    assert set(thief.heard) == {"Heartbeat"}


def test_the_first_invite_still_leads_to_the_successor_of_a_successor():
    room = playing()
    first = room.olga.device
    room.olga.vanish()
    room.hand_over(room.ana)
    room.join("Di", pin=first)
    room.ana.vanish()
    room.hand_over(room.di)
    assert room.join("Eli", pin=first).room.host == room.di.device


@pytest.mark.parametrize(
    ("signer", "since", "holds"), [("a", 4, True), ("a", 5, False), ("x", 4, False)]
)
def test_an_endorsement_needs_a_trusted_signer_and_to_be_newer_than_what_is_known(
    signer, since, holds
):
    key = SIGNER.public_key("a")
    word = proofs.Endorsement(key, "heir", 5, SIGNER.sign(signer, proofs.as_heir("heir", 5)))
    proof = proofs.HostProof("", "", (word,))
    assert ("heir" in proofs.vouched_for(SIGNER, {proofs.device_id(key)}, since, proof)) == holds


def test_hosting_goes_over_and_back_with_every_hand_even_of_somebody_away():
    room = playing().steps(4)
    room.cy.vanish()
    room.run(8)
    state = room.game.state
    for heir in (room.ana, room.olga):
        room.olga.session.hand_hosting(heir.device, room.board.now)
        room.olga.tick()
        assert not room.run(3, lambda: room.ben.connection_state is ConnectionState.ORPHANED)
        room.settle()
        assert room.host is heir
        assert (room.game.state.table, room.game.state.hands) == (state.table, state.hands)


def test_a_guest_without_the_controls_cannot_have_the_room_handed_to_it():
    room = playing()
    room.ana.session.hand_hosting(room.ana.device, room.board.now)
    room.run(5)
    assert room.host is room.olga
