"""Files that a released version wrote. Never edit one: add a sample for each new format."""

import json
from pathlib import Path
from random import Random

import pytest

from game.decks.boxes import Box
from game.model.cards import CardType
from game.model.house import HouseRules
from game.model.phases import Ruling, Turn
from game.model.table import RuleSet
from game.session.documents import current_format, open_document
from game.session.storage import save_store, saves
from game.ui.core import settings
from game.ui.core.party import Party, PartyMember
from tests.ui.driver import Tab
from tests.ui.fakes import FakeStorage

HERE = Path(__file__).parent
SAVES = sorted(path.name for path in HERE.glob("save-*.json"))


def sample(name):
    return (HERE / name).read_text(encoding="utf-8")


def standings(game):
    return [(p.name, p.looks, len(p.points)) for p in game.state.table.everyone]


def test_the_current_formats_have_samples():
    assert {f"save-{current_format(saves.MIGRATIONS)}-{r}.json" for r in RuleSet} <= set(SAVES)
    assert (HERE / f"settings-{current_format(settings.MIGRATIONS)}.json").exists()


@pytest.mark.parametrize("name", SAVES)
def test_a_save_opens_with_nothing_dropped(name):
    text = sample(name)
    again = json.loads(saves.SaveWriter(saves.read_game(text)).write(save_store.read_label(text)))
    assert again == open_document(text, saves.MIGRATIONS) | {"format": again["format"]}


@pytest.mark.parametrize("name", SAVES)
def test_a_save_can_be_undone_and_played_to_its_verdict(name):
    tab = Tab("#game=old", storage=FakeStorage({"game:old": sample(name)}))
    moves = tab.moves
    tab.tap("undo")
    assert tab.moves < moves
    tab.play_out(Random(0))


def test_the_classic_save_of_format_1_means_what_it_did():
    game = saves.read_game(sample("save-1-classic.json"))
    assert game.state.table.phase == Turn(speaker=3, accuser=4, swapped=True)
    assert standings(game)[1:4] == [("Íñigo", 1, 0), ("שרה", 1, 0), ("Cy 🐸", 0, 0)]
    held = [card.id for card in game.state.hands[1].cards]
    assert held[:4] == ["rented-armour", "ferry", "three-men-called-keith", "green-29"]
    assert (len(game.log), len(game.history)) == (45, 10)


def test_the_scored_save_of_format_1_means_what_it_did():
    text = sample("save-1-scored.json")
    game = saves.read_game(text)
    assert game.state.table.phase == Ruling(speaker=3, type=CardType.PERSON, bidders=(2,))
    assert standings(game)[3:] == [("Cy 🐸", 2, 3), ("Max", 0, 0)]
    assert game.state.hands[2].bid
    assert save_store.read_label(text).open_hands


def test_the_settings_of_format_1_mean_what_they_did():
    members = (PartyMember("Olga", 3), PartyMember("Íñigo", 1), PartyMember("Cy 🐸", 2))
    party = Party(members, RuleSet.SCORED, Box.GREEN, 1, open_hands=True, house=HouseRules(False))
    expected = settings.Settings("es", muted=True, fuse_seconds=5, party=party)
    assert settings.read_settings(sample("settings-1.json")) == expected
