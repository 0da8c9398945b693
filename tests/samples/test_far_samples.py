"""A room of strangers with keys, a voice chat, an absentee and an expelled player."""

from game.chronicle.record import read_chronicle
from game.model.events import Spoke
from game.session.rooms.records import read_record, read_room_game
from game.ui.core.settings import read_settings
from tests.samples.test_samples import sample


def test_the_room_opens_with_who_may_do_what():
    text = sample("far-room-1.json")
    record = read_record(text)
    room, game = record.room, read_room_game(text, record)
    assert record.credentials.device == room.owner == room.founder
    assert (room.choices.strangers, room.choices.talk, len(room.ticket)) == (True, "voice", 16)
    assert [room.name_of(d) for d in (room.remote, *room.muted)] == ["Cy", "Dee"]
    assert (len(room.banned), len(room.voices), [it.name for it in room.absent]) == (2, 2, ["Ana"])
    assert [(it.name, it.looks) for it in game.state.table.absentees] == [("Ana", 1), ("Ben", 0)]
    assert Spoke(2, deleted=True) in game.log


def test_the_chronicle_knows_who_was_expelled():
    people = read_chronicle(sample("far-chronicle-1.json")).outcome.people
    assert [person.name for person in people if person.expelled] == ["Ben"]


def test_the_settings_keep_the_identity_and_the_voice():
    settings = read_settings(sample("far-settings-1.json"))
    assert (len(settings.identity), settings.push_to_talk, settings.monstrous) == (32, True, True)
