from random import Random

import pytest

from tests.ui.rooms.phones import play_until, playing


def lay_a_card(phone):
    phone.tap(next(name for name in phone.onward if name.startswith("card-")))


def say(phone, words):
    phone.tap("speak")
    phone.type("speech", words, enter=True)


def test_each_minion_sees_one_hand_and_the_overlord_and_a_screen_see_none():
    olga, *minions = playing()
    screen = olga.invites_a_screen()
    assert [len(phone.cards) for phone in minions] == [6, 6, 6]
    assert len(set().union(*(phone.cards for phone in minions))) == 18
    assert not olga.cards | screen.cards
    assert "Olga is the Overlord" in screen.text
    assert (screen.onward, screen.code) == ([], olga.invites_a_screen().code)


def test_the_look_is_one_tap_and_fills_every_screen_for_a_moment():
    olga, *_ = phones = playing()
    phones.append(olga.invites_a_screen())
    olga.tap("question-1", "look")
    assert {(it.screen, it.device.buzzes[-1]) for it in phones} == {("look", "first_look")}
    olga.wait(4)
    assert [phone.screen for phone in phones] == ["look", *["questioning"] * 4]
    olga.wait(5)  # she had longer, to give a reason
    assert olga.screen == "questioning"


def test_only_the_phone_whose_turn_it_is_buzzes():
    olga, ana, ben, _ = playing()
    olga.tap("question-1")
    olga.wait(10)
    assert (ana.device.sounds, ben.device.sounds) == (["your_turn"], [])


def test_a_minion_cuts_in_from_their_own_phone():
    olga, _, *others = playing()
    olga.tap("question-1")
    rival = next(phone for phone in others if phone.onward)
    lay_a_card(rival)
    rival.tap("interrupt")
    rival.wait(0.5)
    assert olga.moves == 2
    assert "cut_in" in olga.device.sounds


def reacting():
    phones = playing("scored")
    play_until(phones, Random(1), lambda: {phone.screen for phone in phones} == {"reacting"})
    return phones


def test_a_reaction_shows_its_timer_everywhere_and_ends_with_it():
    olga, *_ = phones = reacting()
    assert all('role="timer" aria-label="20 seconds' in phone.html for phone in phones)
    olga.wait(19)
    assert olga.screen == "reacting"
    olga.wait(2)
    assert "reacting" not in {phone.screen for phone in phones}


def test_a_reaction_closes_as_soon_as_all_have_answered():
    phones = reacting()
    for phone in [phone for phone in phones if "pass" in phone.controls]:
        assert phone.screen == "reacting"
        phone.tap("pass")
    assert "reacting" not in {phone.screen for phone in phones}


@pytest.mark.parametrize(("choice", "still_open_after"), [("timer-40", 39), ("timer-0", 100)])
def test_the_host_lengthens_the_timer_or_turns_it_off(choice, still_open_after):
    olga, ana, *_ = reacting()
    olga.tap("menu", choice)
    ana.tap("menu")
    assert choice not in ana.controls
    assert ('role="timer"' in ana.html) == (choice != "timer-0")
    olga.wait(still_open_after)
    assert ana.screen == "reacting"


def test_typed_words_show_on_every_screen_as_text():
    olga, ana, *_ = phones = playing()
    phones.append(olga.invites_a_screen())
    olga.tap("question-1")
    say(ana, "<i>The goose</i> did it")
    assert all("Ana says <i>The goose</i> did it" in phone.text for phone in phones)


def test_a_plea_can_be_typed():
    olga, *_ = phones = playing()
    play_until(phones, Random(2), lambda: {phone.screen for phone in phones} == {"plea"})
    say(phones[olga.table.phase.pleading[0]], "Mercy!")
    assert (olga.screen, "says Mercy!" in olga.text) == ("plea", True)


def test_a_draft_outlasts_the_moves_of_others_and_one_too_long_is_kept():
    olga, ana, *_ = playing()
    say(ana, "x" * 281)
    olga.tap("question-2")
    assert ana.fields["speech"] == "x" * 281
    assert "280 characters" in ana.text
    assert "xxx" not in olga.text


def test_each_device_speaks_its_own_language():
    olga, *_ = playing()
    assert "Olga es Su Oscuridad" in olga.invites("Di", languages=["es"]).text
    assert "You are the Overlord" in olga.text


@pytest.mark.parametrize("answered", [True, False])
def test_a_move_is_drawn_with_its_answer_or_soon_without_it(answered):
    olga, ana, *_ = playing()
    olga.tap("question-1")
    lay_a_card(ana)
    before = ana.html
    ana.port.lag = 0.02 if answered else 1
    ana.tap("tell")
    assert ana.html == before
    ana.wait(0.06 if answered else 0.15)
    assert ana.html != before
    assert (ana.moves, ana.pressed) == (1 + answered, [])
