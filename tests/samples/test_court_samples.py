"""A typed room at its verdict: laughs, a late reason, a latecomer's place and a vote."""

from game.chronicle.record import read_chronicle
from game.model.events import Withered
from game.model.reasons import Reason
from game.session.best_excuse import best_excuse, nominees
from game.session.options import TalkMode
from game.session.rooms.records import read_record, read_room_game
from game.ui.core.settings import read_settings
from tests.samples.test_samples import sample


def test_the_room_opens_with_all_that_its_court_added():
    text = sample("court-room-1.json")
    record = read_record(text)
    game = read_room_game(text, record)
    table, story = game.state.table, game.story
    assert record.room.choices.talk is TalkMode.TYPED
    assert [it.laughs for it in nominees(record.room, table, story)] == [2, 1]
    assert Withered(2, Reason.BORING, 1) in story
    assert [player.name for player in table.everyone] == ["Olga", "Di", "Ana", "Ben", "Cy"]
    assert best_excuse(story).words == "Story 1"


def test_the_chronicle_keeps_its_best_excuse():
    chronicle = read_chronicle(sample("court-chronicle-1.json"))
    assert (chronicle.best.words, chronicle.best.votes, chronicle.best.laughs) == ("Story 1", 1, 2)
    assert [person.name for person in chronicle.outcome.people if person.acclaimed] == ["Ana"]


def test_the_settings_for_sound_and_dictation_mean_what_they_did():
    settings = read_settings(sample("court-settings-1.json"))
    assert not settings.music
    assert (settings.narrator, settings.every_sound, settings.dictation_agreed) == (True,) * 3
