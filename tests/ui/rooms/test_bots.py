import re
from random import Random

import pytest

from game.model.events import Quipped
from game.model.table import RuleSet
from tests.made_up import only
from tests.ui.rooms.phones import gathered, play_out, playing


@pytest.mark.parametrize("rules", RuleSet)
def test_two_friends_play_under_a_bot_overlord(rules):
    olga, ana = phones = gathered(2, f"rules={rules}")
    assert "add-bot" not in ana.ids
    olga.tap("add-bot", "add-bot", "crown-2", "start")
    play_out(phones, Random(1))
    assert ana.client.table.bots == (2, 3)
    assert {event.seat for event in ana.client.log if isinstance(event, Quipped)} == {2, 3}


def test_each_phone_reads_a_bots_line_in_its_own_language():
    [olga] = gathered(1)
    ana = olga.invites("Ana", languages=["es"])
    olga.tap("add-bot", "crown-2", "start", "hurry")
    line = next(event for event in olga.client.log if isinstance(event, Quipped))
    assert line.text["en"] in olga.text
    assert line.text["es"] in ana.text


def test_a_bot_stands_in_for_somebody_who_has_dropped_out_until_they_take_the_seat_back():
    olga, ana, ben, _ = playing()
    olga.tap("question-1")
    ana.sleep()
    olga.wait(25)
    ben.tap("stand-in-1")
    olga.wait(5)
    assert ben.moves > 1
    ana.wake()
    ana.wait(8)
    ana.tap("take-back")
    assert (ana.client.seats, ben.client.table.bots) == ((1,), ())


def test_a_player_can_leave_their_seat_to_a_bot():
    olga, ana, *_ = playing()
    ana.tap("menu", "leave-to-bot")
    assert (ana.client.seats, olga.client.table.bots) == ((), (1,))
    assert "take-back" in ana.controls


def test_the_host_can_make_bots_wait_for_anybodys_tap():
    olga, ana = gathered(2)
    olga.tap("add-bot", "crown-2", "start", "menu", "bots-wait", "close-sheet")
    olga.wait(60)
    assert ana.moves == 0
    ana.tap("hurry")
    assert olga.moves == 1


def test_a_bot_begs_at_once_so_that_its_plea_is_there_to_be_judged():
    [olga] = gathered(1)
    olga.tap("add-bot", "add-bot", "crown-0", "start")
    for _ in range(3):
        olga.tap(*["onward"] * ("onward" in olga.controls), "look", "victim-1")
    olga.wait(1)
    plea = olga.client.log[-1]
    assert (olga.screen, type(plea), plea.seat) == ("plea", Quipped, 1)
    assert "You may beg" not in olga.text


def test_a_guest_reads_and_keeps_bots_lines_in_a_language_that_the_host_lacks(made_up_language):
    with only("en"):
        [olga] = gathered(1)
        ana = olga.invites("Ana")
        olga.tap("add-bot", "crown-2", "start", "hurry")
    line = next(event for event in ana.client.log if isinstance(event, Quipped))
    assert list(line.text) == ["en"]
    ana.tap("menu", "language-qaa", "close-sheet")
    assert re.search(r"Grok dabuzug\?|dabuzug nak\?", ana.text)
    assert line.text["en"] in olga.text
    play_out([olga, ana], Random(1))
    assert re.search(r"Grok dabuzug\?|dabuzug nak\?", ana.text)
