import pytest

from tests.ui.rooms.phones import Phone, gathered


def test_only_the_host_starts_and_only_with_three():
    host, _ = gathered(2)
    assert "One more player needed" in host.text
    assert not host.onward
    ben = host.invites("Ben")
    assert (host.onward, ben.onward) == (["start"], [])


def test_the_host_orders_the_seats_and_crowns_the_overlord():
    host, ana, _ = gathered(3)
    host.tap("up-2", "crown-2")
    assert ana.names == ["Olga", "Ben", "Ana"]
    assert "Ben Overlord" in ana.text
    host.tap("start")
    assert "Ben is the Overlord" in ana.text
    assert [name for name in ana.ids if name.startswith("seat-")] == ["seat-0", "seat-2", "seat-1"]


def test_a_guest_can_change_only_its_own_seat():
    host, ana, _ = gathered(3)
    expected = {"menu", "how-to", "copy-invite", "avatar-1", "more-1", "add-newcomer"}
    assert expected <= set(ana.controls)
    forbidden = {"avatar-0", "more-0", "more-2", "up-1", "crown-1", "locked", "rules-scored"}
    assert forbidden <= set(host.controls) - set(ana.controls)
    before = host.html
    ana.tap("avatar-1")
    assert host.html != before


def test_guests_see_the_rules_that_the_host_picks():
    host, ana = gathered(2)
    host.tap("rules-scored")
    assert "Scored" in ana.text
    assert "Classic" not in ana.text


def test_a_removed_device_is_told_and_leaves_the_list():
    host, ana, ben = gathered(3)
    host.tap("more-1", "expel", "confirm-yes")
    assert "removed this device" in ana.text
    assert ben.names == ["Olga", "Ben"]


def test_a_player_who_loses_their_seat_watches_and_may_sit_again():
    host, ana, _ = gathered(3)
    host.tap("more-1", "unseat", "confirm-yes")
    assert "Ana watching" in host.text
    ana.tap("sit-down")
    assert host.names == ["Olga", "Ben", "Ana"]
    assert "watching" not in host.text


def test_a_locked_room_lets_only_its_own_people_back():
    host, ana = gathered(2)
    code = host.code
    host.tap("locked")
    assert "door is locked" in host.invites("Ben").text
    caller = host.open("#join")
    caller.type("code", code)
    caller.type("name", "Cy", enter=True)
    assert "door is locked" in caller.text
    ana.reload()
    ana.wait(2)
    assert (ana.link, ana.names) == ("linked", ["Olga", "Ana"])
    host.tap("locked")
    assert host.invites("Ben").names == ["Olga", "Ana", "Ben"]


def test_a_hidden_code_leaves_every_screen_and_address_bar_but_the_link_works():
    host, ana = gathered(2)
    screen, code, secret = host.invites_a_screen(), host.code, host.invite.partition("=")[2]
    host.tap("code-hidden")
    for phone in (host, ana, screen):
        assert code not in phone.html
        assert 'class="qr"' not in phone.html
        assert secret not in phone.url + phone.text
    host.tap("copy-invite")
    assert host.open(f"{host.device.clipboard}&name=Ben").link == "linked"
    host.tap("start")
    assert code not in screen.html
    ana.reload()
    ana.wait(2)
    assert ana.link == "linked"


def test_a_link_that_cannot_be_copied_is_shown():
    [host] = gathered(1)
    host.device.clipboard = None
    host.tap("copy-invite")
    assert host.invite in host.text


@pytest.mark.parametrize(
    ("state", "words"), [("loading", "Drawing the code"), ("failed", "could not be loaded")]
)
def test_the_short_code_shows_even_without_the_qr_library(state, words):
    host = Phone("host")
    host.device.libraries = state
    host.type("name", "Olga", enter=True)
    assert words in host.text
    assert host.code in host.text


def test_a_device_holds_seats_for_friends_behind_the_curtain():
    host, ana = gathered(2)
    ana.type("newcomer", "ana", enter=True)
    assert "newcomer-error" in ana.ids
    ana.type("newcomer", "Ben", enter=True)
    assert host.names == ["Olga", "Ana", "Ben"]
    assert "Ben with Ana" in host.text
    host.tap("crown-0", "start", "question-2")
    assert not ana.cards
    ana.tap("curtain-2")
    assert "Ben’s hand" in ana.text
    assert len(ana.cards) == 6


def test_a_television_can_host_without_a_seat():
    screen = Phone("host")
    screen.tap("watch")
    phones = [screen.invites(name) for name in ("Olga", "Ana", "Ben")]
    screen.tap("crown-0", "start")
    assert [bool(device.cards) for device in (screen, *phones)] == [False, False, True, True]


def test_the_seventeenth_player_watches():
    host, *_ = gathered(2)
    for number in range(14):
        host.type("newcomer", f"Imp {number}", enter=True)
    late = host.invites("Zed")
    late.tap("sit-down")
    assert "Zed watching" in host.text
    assert "notice" in late.ids


@pytest.mark.parametrize(
    ("taps", "box"), [([], "both"), (["box-green"], "green"), (["box-red"], "red")]
)
def test_a_crowd_is_given_both_boxes_unless_the_host_has_chosen(taps, box):
    [host] = gathered(1)
    host.tap(*taps, *["add-bot"] * 10)
    assert f"box-{box}" in host.pressed
    assert "one box runs thin" in host.text
