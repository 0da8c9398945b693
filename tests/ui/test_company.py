import pytest

from game.model.table import RuleSet
from tests.ui.driver import Tab, game_url


def company(rules="classic", players=4):
    tab = Tab(game_url(rules, players))
    tab.tap("menu", "company")
    return tab


def test_a_latecomer_waits_and_is_dealt_in_at_the_next_look():
    tab = company()
    tab.type("newcomer", "Max", enter=True)
    assert tab.fields == {"newcomer": ""}
    assert "Joins at the next Look" in tab.text
    tab.tap("close-sheet", "look", "victim-1", "onward", "others", "i-am-4")
    assert "Max’s hand" in tab.text


@pytest.mark.parametrize(
    ("players", "name", "message"),
    [(4, "", "is empty"), (4, "ana", "already taken"), (16, "Max", "at most 16")],
)
def test_a_latecomer_who_cannot_join_is_told_why(players, name, message):
    tab = company(players=players)
    tab.type("newcomer", name, enter=True)
    assert message in tab.text
    assert not tab.table.latecomers


@pytest.mark.parametrize("rules", RuleSet)
def test_a_table_that_is_too_small_waits_for_somebody(rules):
    tab = company(rules, players=3)
    tab.tap("leave-2", "confirm-yes", "close-sheet")
    assert tab.screen == "waiting"
    tab.tap("add-someone")
    tab.type("newcomer", "Max", enter=True)
    tab.tap("close-sheet")
    assert tab.screen != "waiting"


def test_when_the_overlord_leaves_the_next_one_has_the_controls():
    tab = company()
    tab.tap("leave-0", "confirm-yes", "close-sheet")
    assert "Ana is the Overlord" in tab.text
    assert {"look", "undo", "question-2"} <= set(tab.controls)


def test_a_rematch_is_not_proposed_with_an_overlord_who_has_left():
    tab = Tab(game_url())
    tab.tap("menu", "end-game", "confirm-yes", "other-overlord", "heir-3", "undo")
    tab.tap(
        "menu",
        "company",
        "leave-3",
        "confirm-yes",
        "close-sheet",
        "menu",
        "end-game",
        "confirm-yes",
    )
    assert "with Olga as Overlord" in tab.text


@pytest.mark.parametrize(
    ("control", "question"),
    [("leave-1", "Remove Ana from the game?"), ("stand-in-1", "Let a bot play for Ana?")],
)
def test_a_seat_is_taken_from_its_player_only_after_a_question(control, question):
    tab = company()
    before = tab.table
    tab.tap(control)
    assert question in tab.text
    tab.tap("confirm-no")
    assert tab.table == before
    tab.tap(control, "confirm-yes")
    assert 1 not in tab.hands
    assert "newcomer" in tab.fields


def test_the_buttons_beside_a_player_have_words():
    assert "Bot plays Remove" in company().text


def test_ending_the_game_is_asked_about():
    tab = Tab(game_url())
    tab.tap("menu", "end-game")
    assert "End the game?" in tab.text
    tab.tap("confirm-no", "close-sheet")
    assert tab.screen == "questioning"


def test_the_way_onward_from_a_table_that_is_too_small_leads_through_the_question():
    tab = company(players=3)
    tab.tap("leave-2", "confirm-yes", "close-sheet", "adjourn")
    assert (tab.screen, tab.onward) == ("waiting", ["confirm-yes"])
    tab.tap("confirm-yes")
    assert tab.screen == "verdict"
