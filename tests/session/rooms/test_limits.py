"""Messages that are malformed, oversized, repeated or too many are dropped, and play goes on."""

import json

import pytest

from game.model.events import Said
from game.session.messages import Say
from game.session.rooms import link_codec
from game.session.rooms.connection import ConnectionState
from game.session.rooms.protocol import VERSION, Ask
from tests.session.rooms.company import Company, Stranger


def seated_stranger():
    room = Company()
    stranger = Stranger(room, "Zed")
    room.run(3)
    return room.start(), stranger


def speech(number, text="Hello", **changes):
    body = {"is": "Ask", "request": {"is": "Say", "seat": 4, "text": text}}
    return json.dumps({"version": VERSION, "number": number, "deck": None, "body": body} | changes)


def said(room):
    return [event.text for event in room.game.log if isinstance(event, Said)]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "null",
        "{",
        "[" * 30_000,
        speech(500, body=None),
        speech(500, body={"is": "State"}),
        speech(500, deck=[]),
        speech(500, text=7),
        speech(-1),
        speech(10**30),
        speech(500, padding="x" * link_codec.MAX_FROM_GUEST),
    ],
    ids=lambda text: text[-30:],
)
def test_a_bad_message_is_dropped_and_the_next_is_heard(text):
    room, stranger = seated_stranger()
    stranger.send_text(text)
    stranger.send_text(speech(400, "After"))
    room.run(1)
    assert said(room) == ["After"]


def test_a_repeated_message_counts_once():
    room, stranger = seated_stranger()
    for _ in range(3):
        stranger.send_text(speech(400))
    room.run(1)
    assert said(room) == ["Hello"]


def test_a_flood_is_cut_off_and_the_others_play_on():
    room, stranger = seated_stranger()
    for _ in range(link_codec.BURST + link_codec.CUT_OFF_AFTER + 5):
        stranger.say(Ask(Say(4, "Again")))
    room.run(0.5)
    assert stranger.closed == 1
    assert 0 < len(said(room)) <= link_codec.BURST
    assert room.ask(room.ana, Say(1, "Quiet at last")) is None


def test_a_host_learns_that_a_peer_has_another_version():
    room, stranger = seated_stranger()
    stranger.send_text(speech(400, version=VERSION + 1))
    room.run(1)
    assert said(room) == []
    assert room.olga.session.monitor.other_version_about(room.board.now)
    assert room.olga.connection_state is ConnectionState.LINKED
