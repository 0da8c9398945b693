from random import Random

import pytest

from game.ui.core.ports.pairing import Camera
from tests.ui.driver import NAMES
from tests.ui.fakes import SITE
from tests.ui.pairing.party import (
    Offline,
    links,
    offering,
    pair,
    paired,
    paired_game,
    radio,
    replying,
    scan,
    shown,
)
from tests.ui.rooms.phones import Phone, gathered, play_out


def test_the_host_pairs_one_guest_after_another_without_a_tap():
    olga, codes = offering(), set()
    for name in NAMES[1:4]:
        codes.add(shown(olga))
        assert pair(olga, name).screen == "lobby"
        assert (olga.screen, name in olga.text) == ("offer", True)
    assert len(codes) == 3
    olga.tap("back")
    assert olga.names == list(NAMES[:4])


@pytest.mark.parametrize("rules", ["classic", "scored"])
def test_paired_phones_and_a_tv_play_a_game_and_its_rematch(rules):
    olga, *guests = paired(3, f"rules={rules}")
    olga.tap("pair")
    tv = pair(olga, "")
    olga.tap("back", "start")
    phones = [olga, *guests, tv]
    play_out(phones, Random(1))
    olga.tap("rematch")
    olga.wait(0.5)
    assert "verdict" not in {phone.screen for phone in phones}
    assert (links(phones), tv.cards) == ({"linked"}, set())


def test_codes_can_be_pasted_with_no_camera_and_words_round_them():
    olga = offering()
    olga.tap("pair-paste", "pair-copy")
    ana = olga.open("#pair")
    ana.tap("pair-paste")
    ana.type("pair-text", f"Here you go: {olga.device.clipboard} See you!", enter=True)
    ana.type("name", "Ana", enter=True)
    ana.tap("pair-copy")
    olga.type("pair-text", f"ok “{ana.device.clipboard}”.", enter=True)
    assert ana.names == ["Olga", "Ana"]
    assert (olga.fields, "<qr-camera" in olga.html) == ({"pair-text": ""}, False)


def test_copied_codes_are_answered_in_any_order():
    olga = offering()
    olga.tap("pair-paste")
    ana = replying(olga, "Ana")
    olga.tap("pair-renew")
    ben = replying(olga, "Ben")
    for guest in (ben, ana):
        olga.type("pair-text", shown(guest), enter=True)
    assert ana.names == ["Olga", "Ben", "Ana"]


def test_the_hosts_code_also_works_as_a_link_and_in_the_join_form():
    olga = offering()
    ana = olga.open(f"{shown(olga)}&name=Ana")
    assert "pair=" not in ana.url
    scan(olga, shown(ana))
    ben = olga.open("#join")
    ben.type("code", shown(olga))
    ben.type("name", "Ben", enter=True)
    scan(olga, shown(ben))
    assert ben.names == ["Olga", "Ana", "Ben"]


def test_minutes_may_pass_between_the_two_scans():
    olga = offering()
    ana = replying(olga, "Ana")
    olga.wait(300)
    scan(olga, shown(ana))
    assert ana.screen == "lobby"


def test_the_scanner_takes_an_ordinary_invite():
    [olga] = gathered(1)
    ana = olga.open("#pair")
    scan(ana, olga.invite)
    ana.type("name", "Ana", enter=True)
    assert ana.names == ["Olga", "Ana"]


def test_a_guest_who_can_reach_the_relay_needs_no_second_scan():
    [olga] = gathered(1)
    olga.tap("pair")
    assert olga.open(f"{shown(olga)}&name=Ana").names == ["Olga", "Ana"]


def test_a_guest_can_pair_a_newcomer_for_the_host():
    olga, ana = paired(2)
    ana.tap("pair")
    ben = pair(ana, "Ben")
    assert ben.names == olga.names == ["Olga", "Ana", "Ben"]


def test_a_locked_room_turns_a_paired_newcomer_away_and_hangs_up():
    olga, _ = paired(2)
    olga.tap("locked", "pair")
    ben = pair(olga, "Ben")
    assert "The door is locked" in ben.text
    assert not radio(ben).ends


def test_the_host_has_a_link_to_send_before_the_party():
    olga = Phone("#host")
    olga.tap("prepare", "copy-site")
    assert olga.device.clipboard.endswith(f"offline: {SITE}")


def test_whoever_lacks_the_game_sits_at_a_friends_phone():
    olga, ana = paired(2)
    ana.type("newcomer", "Ben", enter=True)
    olga.tap("pair", "pair-no-app")
    olga.type("newcomer", "Cy", enter=True)
    assert ana.names == ["Olga", "Ana", "Ben", "Cy"]


def test_a_host_with_no_relay_is_pointed_to_pairing():
    olga = Offline("host&name=Olga")
    olga.wait(16)
    assert "pair them" in olga.text
    assert ("pair" in olga.controls, olga.code) == (True, None)


def test_a_guest_with_no_relay_is_pointed_to_pairing():
    olga = Offline("host&name=Olga")
    ana = olga.invites("Ana")
    ana.wait(16)
    ana.tap("pair")
    assert ana.screen == "scan"


def test_no_code_is_made_while_the_browser_asks_for_the_camera():
    olga = Offline("host&name=Olga")
    olga.device.pairing.permission = Camera.ASKING
    olga.tap("pair")
    assert (shown(olga), "Allow the camera" in olga.text) == (None, True)
    olga.device.pairing.permission = Camera.ON
    olga.wait(1)
    assert shown(olga)


def test_a_room_in_which_nobody_pairs_hears_nothing_of_it():
    phones = gathered(3)
    phones[0].wait(10)
    assert all(sent.text.startswith("{") for sent in phones[0].device.board.traffic)
    assert not any(radio(phone).ends for phone in phones)


def test_nothing_of_the_game_passes_between_guests():
    olga, *guests = phones = paired_game()
    play_out(phones, Random(2))
    between = [text for g in guests for to, text in radio(g).sent if to is not radio(olga)]
    assert between
    assert all(text.startswith(('~{"is":"Status"', '~{"is":"Letter"')) for text in between)
