from collections import Counter

import pytest

from game.decks.checking import new_card, new_mission
from game.decks.drafts import Draft
from game.decks.pictures import NAMES, search
from game.decks.pictures.vocabulary import NOUNS
from game.decks.reading import read
from game.model.cards import PLAIN_TYPES, CardType
from tools.site.icons import shapes


@pytest.mark.parametrize(
    ("title", "kind", "icon"),
    [
        ("The Dragon Sword", "object", "broadsword"),
        ("Sword of the Dragon", "object", "broadsword"),
        ("La espada del dragón", "object", "broadsword"),
        ("Tres dragones", "monster", "dragon-head"),
        ("Hungry Wolves", "monster", "wolf-head"),
        ("El rey de los ladrones", "person", "king"),
        ("A Haunted Castle", "place", "castle"),
        ("Una boda real", "event", "linked-rings"),
    ],
)
def test_a_title_suggests_its_type_and_picture_in_either_language(title, kind, icon):
    card = new_card(Draft({"": title}), ())
    assert (card.type, card.icon) == (kind, icon)


@pytest.mark.parametrize(
    ("title", "icon"), [("My Banjo", "banjo"), ("Old Bowling Pin", "bowling-pin")]
)
def test_any_pictures_name_may_be_in_the_title(title, icon):
    assert new_card(Draft({"": title}), ()).icon == icon


def test_what_is_given_is_kept():
    card = new_card(Draft({"": "Dragon"}, type="Lugar", icon="Big Egg", id="Mine_1"), ())
    assert (card.type, card.icon, card.id) == ("place", "big-egg", "Mine_1")


def test_titles_that_suggest_nothing_even_the_types_out():
    names = [f"Zork{n}" for n in range(44)]
    cards = read("\n".join([*names, *(f"Dragon {n}" for n in range(10)), "Luck"])).deck.excuses
    assert Counter(card.type for card in cards) == {
        **dict.fromkeys(PLAIN_TYPES, 10),
        CardType.WILD: 5,
    }
    assert len({card.icon for card in cards[:44]}) > 20


def test_a_new_card_or_mission_never_takes_anothers_id():
    cards, missions = [], []
    for words in ("Ñu", "ñu!", "Nu 2", "龍", "虎"):
        cards.append(new_card(Draft({"": words}), cards))
        missions.append(new_mission(words, missions))
    expected = ["nu", "nu-2", "nu-2-2", "card", "card-2"]
    assert [card.id for card in cards] == [mission.id for mission in missions] == expected


def test_the_names_are_those_of_the_icon_set():
    assert shapes().keys() == NAMES, "Run `python -m tools.icon_names`."
    assert {
        line.partition(":")[0] for lines in NOUNS.values() for line in lines.split("\n") if line
    } <= NAMES


def test_pictures_are_found_in_either_language():
    assert search("espadas")[0] == search("Sword")[0] == "broadsword"
    assert "rune-sword" in search("espada")
    assert search("sea dragon")[0] == "sea-dragon"
    assert "bat" in search("murcié")
    assert search("qqq") == []
    assert len(set(search("", limit=30))) == 30
