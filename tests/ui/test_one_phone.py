"""One shared phone: who holds it, whose each button is, and how few taps a turn takes."""

import pytest

from game.model.events import Blamed, Interrupted, Questioned, Told, Withered
from game.model.reasons import Reason
from tests.rules import scenes
from tests.ui.driver import Tab, game_url, tab_at
from tests.ui.gestures import look_at


def test_each_step_of_a_turn_says_who_holds_the_device():
    tab = Tab(game_url())
    assert "Pass the device to Olga" in tab.text
    tab.tap("question-1")
    assert "Pass the device to Ana I am Ana" in tab.text
    assert "Olga only Fuse Wither Ana" in tab.text
    tab.tap("curtain-1")
    assert "Wither" not in tab.text
    tab.tap(f"lay-{tab.hands[1].excuses[0].id}")
    assert "Ana holds it for all to see" in tab.text


def test_the_plea_says_whose_its_buttons_are_and_what_each_does():
    tab = Tab(game_url())
    for _ in range(3):
        tab.tap(*{"onward"} & set(tab.controls))
        look_at(tab, 1)
    assert "Olga holds the device, and decides" in tab.text
    assert "A skull kills" in tab.text
    assert "They lose, and the game ends" in tab.text


def test_a_face_picks_its_player_when_one_is_wanted_and_otherwise_offers_a_hand():
    tab = Tab(game_url(players=9))
    tab.tap("seat-5")
    assert tab.client.log[-1] == Questioned(5)
    tab.tap("seat-2")
    assert "curtain-2" in tab.controls


def test_a_further_excuse_takes_two_taps():
    table = scenes.ana_speaks()
    table.ana.tells()
    tab = tab_at(table)
    tab.tap("curtain-1", f"lay-{(card := table.ana.excuse()).id}")
    assert tab.client.log[-1] == Told(1, card)


def test_a_cut_in_takes_three_taps_while_faces_pick_the_victim():
    table = scenes.ana_speaks()
    table.ana.tells()
    tab = tab_at(table)
    tab.tap("others", "i-am-3", f"lay-{table.cy.excuse().id}")
    assert isinstance(tab.client.log[-1], Interrupted)
    assert "Pass the device back to Ana" in tab.text
    tab.tap("seat-2")
    assert isinstance(tab.client.log[-1], Blamed)


def test_somebody_who_takes_the_device_is_not_given_the_speakers_orders():
    table = scenes.ana_speaks()
    table.ana.tells()
    tab = tab_at(table)
    tab.tap("others", "i-am-3")
    assert ("to cut in" in tab.text, "Tell it" in tab.text) == (True, False)


def test_a_look_lands_at_the_first_tap_and_its_reason_is_the_second():
    tab = tab_at(scenes.ana_speaks())
    tab.tap("look")
    assert (tab.screen, tab.table.player(1).looks) == ("look", 1)
    tab.tap("reason-boring")
    assert tab.screen == "questioning"
    assert "boring the court" in tab.device.staging.effects[-1].content
    tab.reload()
    assert tab.client.story[-1] == Withered(1, Reason.BORING, 1)
    tab.tap("undo")
    assert not [event for event in tab.client.story if isinstance(event, Withered)]


def test_a_scored_turn_takes_four_taps():
    table = scenes.ana_is_accused(ana="person, object, 3 either")
    tab = tab_at(table)
    tab.tap("curtain-1", f"lay-{table.ana.excuse('person').id}", "go_on", "seat-2")
    assert isinstance(tab.client.log[-1], Blamed)
    assert "curtain-2" in tab.controls


@pytest.mark.parametrize(("hand", "told"), [("interrupt", True), ("blame", False)])
def test_a_speaker_with_no_blame_is_told_behind_the_curtain(hand, told):
    tab = tab_at(scenes.ana_speaks(ana=f"3 excuses, {hand}"))
    assert "no Blame" not in tab.text
    tab.tap("curtain-1")
    assert ("You hold no Blame" in tab.text) is told


@pytest.mark.parametrize("rules", ["classic", "scored"])
@pytest.mark.parametrize("after", range(4))
def test_a_latecomer_sits_where_they_choose_and_stays_there(rules, after):
    order = [0, 1, 2, 3]
    order.insert(after + 1, 4)
    tab = Tab(game_url(rules))
    tab.tap("menu", "company")
    tab.type("newcomer", "Kit", enter=True)
    tab.tap("place-4", f"after-{after}", "close-sheet")
    tab.reload()
    if rules == "classic":
        look_at(tab, 1)
    else:
        tab.tap("deal", "seat-1", "curtain-1", "own-up", "pass")
    assert list(tab.table.seats) == order
    tab.tap("menu", "end-game", "confirm-yes", "rematch")
    assert list(tab.table.seats) == order
