import pytest

from game.decks.boxes import Box
from game.model.table import RuleSet
from tests.rules.random_play import BOXES
from tests.ui.driver import NAMES, Tab, game_url


def test_players_in_the_link_start_a_game_at_once():
    tab = Tab("players=Ana,Bo%20Bo,%C3%8D%C3%B1igo&rules=scored&box=green")
    assert [player.name for player in tab.table.players] == ["Ana", "Bo Bo", "Íñigo"]
    assert (tab.table.rules, tab.game.state.deck) == (RuleSet.SCORED, BOXES[Box.GREEN])


def test_the_seed_decides_the_deal():
    first, again, other = (Tab(game_url(seed=seed)).game.state.hands for seed in (0, 0, 1))
    assert first == again != other


def test_the_same_link_resumes_its_game_and_another_starts_afresh():
    tab = Tab(game_url())
    tab.tap("question-1")
    assert Tab(game_url(), storage=tab.storage).moves == 1
    assert Tab(game_url(seed=2), storage=tab.storage).moves == 0


def test_the_link_of_a_finished_game_starts_a_new_one():
    tab = Tab(game_url())
    tab.tap("menu", "end-game", "confirm-yes")
    assert Tab(game_url(), storage=tab.storage).screen == "questioning"


def test_going_home_does_not_start_the_links_game_again():
    tab = Tab(game_url())
    tab.tap("menu", "home")
    tab.reload()
    assert tab.screen == "home"


def test_rules_and_box_without_players_fill_in_the_setup():
    tab = Tab("rules=SCORED&box=both")
    tab.tap("play")
    assert {"rules-scored", "box-both"} <= set(tab.pressed)


@pytest.mark.parametrize(
    ("url", "message"),
    [
        (game_url(rules="poker"), "rules=poker"),
        (game_url(box="<b>"), "box=<b>"),
        (game_url(hands=""), "hidden, open"),
        (game_url(seed="1.5"), "seed=1.5"),
        (game_url(seed="9" * 5000), "seed=999"),
        (game_url(players=16, box="red"), "Choose both boxes"),
        ("rules=poker#setup", "classic, scored"),
        ("players=", "is empty"),
        ("players=Ana,Bo", "at least 3"),
        ("players=Ana,Bo,ana", "already taken"),
        ("players=Ana,Bo," + "x" * 25, "too long"),
        ("players=" + ",".join([*NAMES, "Max", "Zed"]), "at most 16"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_bad_link_opens_the_setup_and_says_what_is_wrong(url, message):
    tab = Tab(url)
    assert tab.screen == "setup"
    assert message in tab.text
    assert (tab.storage.items, tab.storage.database) == ({}, {})


def test_coming_back_to_the_setup_keeps_it_and_does_not_complain_again():
    tab = Tab("rules=poker#setup")
    tab.type("name-0", "Ana")
    tab.tap("back")
    tab.app.shell.notices.clear()
    tab.tap("play")
    assert (tab.fields["name-0"], "rules=poker" in tab.text) == ("Ana", False)


def test_a_link_to_a_game_on_another_device_says_so():
    tab = Tab("#game=elsewhere")
    assert tab.screen == "home"
    assert "not saved on this device" in tab.text
