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
    tab.tap("close-sheet", "look", "victim-1", "reason-none", "onward", "seat-4", "curtain-4")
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
    tab.tap("leave-2", "close-sheet")
    assert tab.screen == "waiting"
    tab.tap("add-someone")
    tab.type("newcomer", "Max", enter=True)
    tab.tap("close-sheet")
    assert tab.screen != "waiting"


def test_when_the_overlord_leaves_the_next_one_has_the_controls():
    tab = company()
    tab.tap("leave-0", "close-sheet")
    assert "Ana is the Overlord" in tab.text
    assert {"look", "undo", "question-2"} <= set(tab.controls)


def test_a_rematch_is_not_proposed_with_an_overlord_who_has_left():
    tab = Tab(game_url())
    tab.tap("menu", "end-game", "other-overlord", "heir-3", "undo")
    tab.tap("menu", "company", "leave-3", "close-sheet", "menu", "end-game")
    assert "with Olga as Overlord" in tab.text


def test_leaving_is_confirmed_where_a_bot_overlord_would_not_undo_it():
    tab = Tab("solo&seed=1")
    tab.tap("menu", "company", "leave-1")
    assert list(tab.hands) == [1]
    tab.tap("confirm-yes")
    assert list(tab.hands) == []
