from random import Random

import pytest

from tests.ui.rooms.phones import gathered, play_out, play_until, playing


@pytest.mark.parametrize("who", [0, 1], ids=["host", "guest"])
def test_a_reload_brings_back_seat_and_hand_with_no_tap(who):
    phones = playing("scored")
    hands = [phone.cards for phone in phones]
    phones[who].reload()
    phones[who].wait(3)
    assert [(phone.link, phone.cards) for phone in phones] == [("linked", h) for h in hands]


def test_a_sleeper_wakes_to_the_table_as_it_now_is():
    olga, ana, *_ = playing()
    hand = ana.cards
    ana.sleep()
    olga.tap("question-2")
    olga.wait(90)
    ana.wake()
    assert "take-over" not in ana.ids
    ana.wait(4)
    assert (ana.link, ana.cards, ana.moves) == ("linked", hand, 1)
    assert "banner" not in olga.ids


def test_the_invite_or_the_home_page_leads_back_to_the_same_seat():
    olga, ana, *_ = playing()
    hand = ana.cards
    ana.tap("menu", "home")
    ana.tap(ana.control("rejoin-"))
    ana.wait(3)
    assert ana.cards == hand
    second_tab = olga.open(olga.invite, storage=ana.storage)
    olga.wait(3)
    assert (second_tab.cards, ana.cards) == (hand, set())


def test_the_table_waits_twenty_seconds_and_may_then_carry_on():
    olga, ana, ben, _ = playing()
    olga.tap("question-1")
    ana.sleep()
    olga.wait(19)
    assert "Ana has dropped out" in ben.text
    assert "carry-on-1" not in ben.ids
    olga.wait(4)
    assert "carry-on-1" in ben.onward
    ben.tap("carry-on-1", "confirm-yes")
    assert "seat-1" not in olga.ids
    assert olga.screen == "questioning"
    ana.wake()
    ana.wait(4)
    assert "sit-down" in ana.controls


def test_carrying_on_is_asked_about_and_the_question_goes_when_the_player_is_back():
    olga, ana, *_ = playing()
    ana.sleep()
    olga.wait(23)
    olga.tap("carry-on-1")
    assert ("Remove Ana from the game?" in olga.text, olga.onward) == (True, ["confirm-yes"])
    ana.wake()
    ana.wait(4)
    assert "confirm-yes" not in olga.ids
    assert "seat-1" in olga.ids


@pytest.mark.parametrize("control", ["unseat", "expel", "stand-in", "give-"])
def test_nothing_is_done_to_a_seat_without_a_question(control):
    olga, ana, *_ = playing()
    before = ana.html
    olga.tap("menu", "company", "more-1")
    olga.tap(next(name for name in olga.controls if name.startswith(control)), "confirm-no")
    assert ana.html == before


def test_the_host_gives_a_lost_phones_seat_to_its_replacement():
    olga, ana, *_ = playing()
    hand = ana.cards
    ana.sleep()
    new_phone = olga.invites("ana")
    assert "already has a seat" in new_phone.text
    assert not new_phone.cards
    olga.wait(8)
    olga.tap("reseat-1")
    assert new_phone.cards == hand
    ana.wake()
    ana.wait(4)
    assert not ana.cards


def test_the_host_moves_any_seat_from_the_list_of_players():
    olga, ana, *_ = playing()
    hand, screen = ana.cards, olga.invites_a_screen()
    olga.tap("menu", "company", "more-1")
    olga.tap(next(name for name in olga.controls if name.startswith("give-")), "confirm-yes")
    assert (screen.cards, ana.cards) == (hand, set())


def test_a_latecomer_watches_and_is_dealt_in_at_the_next_look():
    olga, *_ = playing()
    olga.tap("question-1")
    late = olga.invites("Di")
    assert ("Explain yourself, Ana" in late.text, late.cards) == (True, set())
    assert "dealt in at the next Look" in late.text
    olga.tap("look")
    olga.wait(4)
    assert len(late.cards) == 6


def test_a_latecomer_to_scored_play_is_dealt_in_at_the_next_round():
    phones = playing("scored")
    play_until(phones, Random(1), lambda: phones[0].screen == "reacting")
    late = phones[0].invites("Di")
    assert not late.cards
    play_until(phones, Random(1), lambda: late.cards)
    assert "Round 2" in late.text


def test_a_guest_who_leaves_is_not_waited_for():
    olga, ana, *_ = playing()
    olga.tap("question-1")
    ana.tap("menu", "leave-room", "confirm-yes")
    assert ana.screen == "home"
    assert not ana.port.stays
    assert (olga.screen, "seat-1" in olga.ids) == ("questioning", False)


def test_the_link_and_the_seats_last_through_a_rematch_and_a_change_of_rules():
    olga, ana, _ = phones = gathered(3)
    invite = olga.invite
    play_out(phones, Random(1))
    assert "rematch" not in ana.ids
    olga.tap("rematch")
    assert {(phone.screen, phone.moves) for phone in phones} == {("questioning", 0)}
    olga.tap("menu", "end-game", "confirm-yes", "new-game", "rules-scored")
    assert (ana.screen, ana.names) == ("lobby", ["Olga", "Ana", "Ben"])
    olga.tap("start")
    assert {(phone.screen, phone.invite) for phone in phones} == {("discarding", invite)}
