"""A game with bots, saved in the middle of a vote, and the settings that went with it."""

import json
from random import Random

from game.model.events import Polled, Quipped, Said, Spoke, Substituted, Tallied
from game.session.documents import open_document
from game.session.storage import save_store, saves
from game.ui.core.settings import read_settings
from tests.samples.test_samples import sample
from tests.ui.driver import Tab
from tests.ui.fakes import FakeStorage


def test_a_save_with_bots_opens_with_nothing_dropped():
    text = sample("bots-save-1.json")
    game = saves.read_game(text)
    assert {Said, Quipped, Spoke, Polled, Tallied, Substituted} <= set(map(type, game.log))
    again = json.loads(saves.SaveWriter(game).write(save_store.read_label(text)))
    assert again == open_document(text, saves.MIGRATIONS) | {"format": again["format"]}


def test_the_vote_of_a_saved_game_is_still_open():
    tab = Tab("#game=old", storage=FakeStorage({"game:old": sample("bots-save-1.json")}))
    assert tab.table.bots == (2, 3)
    tab.tap("aye")
    tab.play_out(Random(0))


def test_the_settings_for_bots_mean_what_they_did():
    settings = read_settings(sample("bots-settings-1.json"))
    assert (settings.voices, settings.bots_wait, settings.coaching) == (True, True, False)
    assert settings.lessons == {"story"}
    assert [member.bot for member in settings.party.members] == [None, None, "toady", "braggart"]
