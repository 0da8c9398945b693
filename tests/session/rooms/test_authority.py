"""What a peer cannot do, whatever it says."""

from dataclasses import replace

import pytest

from game.model.faults import Fault
from game.model.moves import Question
from game.session.messages import Adjourn, LightFuse, Rematch, RemovePlayer, Say, Undo
from game.session.room import Choices, Room
from game.session.room_messages import (
    Choose,
    Expel,
    GiveSeat,
    MoveUp,
    NextAvatar,
    RoomUpdate,
    Start,
    ToLobby,
)
from game.session.rooms import keys
from game.session.rooms.connection import ConnectionState
from game.session.rooms.network import Role
from game.session.rooms.peer import MAX_LINKS
from game.session.rooms.protocol import (
    Ask,
    Claim,
    CloseReason,
    Farewell,
    Heartbeat,
    Hello,
    Knock,
    Outdated,
)
from tests.session.rooms.company import Company, Stranger, playing
from tests.session.signing import SIGNER

ANA = keys.device_id(SIGNER.public_key("key-Ana"))


def boast(epoch):
    claim = Claim(quorate=True, following=30, epoch=epoch, rank=0, device="z")
    return Heartbeat(claim, 0, True, 0, True)


def test_a_peer_cannot_move_speak_undo_or_light_the_fuse_for_another_seat():
    room = playing()
    room.ana.play(Question(2), seat=0)
    room.run(1)
    assert (room.ana.news[-1], room.table.moves) == (Fault.NOT_YOUR_SEAT, 0)
    room.olga.play(Question(2))
    room.run(1)
    state, log = room.game.state, list(room.game.log)
    for request in (Say(2, "I did it"), Undo(room.ana.client.latest.prompt), LightFuse(5)):
        assert room.ask(room.ana, request) is Fault.NOT_YOUR_SEAT
    assert (room.game.state, room.game.log) == (state, log)


@pytest.mark.parametrize("started", [False, True])
def test_a_peer_cannot_manage_the_room(started):
    room = playing() if started else Company()
    before = room.olga.room
    requests = [Choose(Choices(locked=True)), MoveUp(1), GiveSeat(2, ANA), NextAvatar(2), Start()]
    requests += [Expel(room.ben.device), RemovePlayer(2), ToLobby(), Rematch(1)]
    for request in requests + [Adjourn()] * started:
        assert room.ask(room.ana, request) is Fault.NOT_YOUR_SEAT, request
    assert room.olga.room == before


def test_a_public_device_id_is_no_token():
    room = playing()
    stranger = Stranger(room)
    stranger.say(Hello(ANA, "Ana", ""))
    stranger.say(Ask(Say(1, "I did it")))
    room.run(1)
    assert room.olga.room.member(1).device == ANA
    assert room.ana.connection_state is ConnectionState.LINKED
    assert "Refusal" in stranger.heard


@pytest.mark.parametrize("claim", [boast(2), boast(500), Outdated(2), Farewell(CloseReason.FOLDED)])
def test_a_claim_neither_deposes_a_live_host_nor_draws_out_a_hand_or_a_token(claim):
    room = playing().steps(2)
    stranger = Stranger(room, role=Role.HUB)
    for _ in range(12):
        stranger.say(claim)
        room.run(1)
    assert len(stranger.lines) == 4
    assert set(stranger.heard) <= {"Heartbeat", "HeartbeatReply"}
    assert (room.host, len(room.present)) == (room.olga, 4)
    room.settle(0)


@pytest.mark.parametrize("returns", ["reload", "wake"])
def test_a_claim_does_not_depose_a_host_in_the_moment_that_it_comes_back(returns):
    room = playing()
    stranger = Stranger(room)
    room.olga.vanish()
    room.run(8)
    getattr(room.olga, returns)()
    for phone in room.phones[1:]:
        phone.port.lag = 0.5
    for _ in range(20):
        stranger.say(Outdated(9))
        room.run(0.1)
    assert room.hosts == [room.olga]


def test_ever_higher_claims_cannot_carry_the_host_out_of_its_guests_reach():
    room = playing()
    stranger = Stranger(room)
    for step in range(1, 20):
        stranger.say(Outdated(step * 999))
    room.run(20)
    room.settle(0)


def forging(room, forge):
    """Ben reports a room of his own making, as the newest, when Ana takes over."""
    client = room.ben.client
    room.olga.vanish()
    room.run(12)
    forged = replace(client.report(), room=forge(client.room), revision=client.revision + 5)
    client.report = lambda: forged
    room.hand_over(room.ana)


def test_a_forged_report_does_not_win_another_players_seat():
    room = playing()
    kept, thief = room.hands(room.olga), room.ben.device
    forging(room, lambda r: r.with_members(tuple(replace(m, device=thief) for m in r.members)))
    assert room.hands() == kept


def test_a_forged_report_does_not_leave_a_seat_with_nobody_to_play_it():
    room = playing()
    forging(room, lambda r: r.with_members(r.members[:3]))
    assert room.names == ["Olga", "Ana", "Ben", "Cy"]


def test_a_caller_on_the_short_code_is_sent_only_beats_until_admitted():
    room = playing()
    caller = Stranger(room, code=True)
    for message in (Knock("caller", "Zed"), Hello("odd", "Zed", ""), Ask(Start()), Outdated(2)):
        caller.say(message)
    room.steps(2).run(10)
    assert set(caller.heard) == {"Heartbeat"}
    assert "Zed" not in room.names


def test_a_caller_is_not_let_in_for_quoting_the_device_id_in_the_beat():
    room = Company()
    caller = Stranger(room, code=True)
    [beat] = room.sent_to("Stranger")
    caller.say(Knock(beat.claim.device, "Olga"))
    room.run(5)
    assert set(caller.heard) == {"Heartbeat"}


def test_a_crowd_of_callers_cannot_keep_a_player_out():
    room = playing()
    room.ana.port.unload()
    room.ana.vanish()
    for _ in range(MAX_LINKS):
        Stranger(room, code=True)
    room.ana.reload()
    room.settle(5)
    assert room.ana.hands


def test_whoever_answers_on_a_short_code_gets_no_token_and_shows_no_room():
    room = Company(1)
    room.olga.leave()
    zed = room.arrive("Zed", code=True)
    stranger = Stranger(room, role=Role.HUB, code=True)
    stranger.say(boast(1))
    stranger.say(RoomUpdate(1, None, Room("z")))
    room.run(1)
    assert (stranger.heard, zed.room) == (["Knock"], None)
