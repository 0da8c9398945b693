import pytest

from game.session.storage.ports import StorageFailure
from tests.ui.fakes import SITE, FakeStorage
from tests.ui.rooms.phones import Phone, gathered


def test_a_room_is_two_taps_and_a_name_from_home():
    host = Phone()
    host.tap("host", "enter")
    assert (host.screen, host.device.focus) == ("host", "name")
    host.type("name", " Olga ", enter=True)
    assert (host.screen, host.names) == ("lobby", ["Olga"])
    assert host.invite.startswith(f"{SITE}#room=")


@pytest.mark.parametrize(
    "form",
    ["?name=Ana#{place}", "#{place}&name=Ana", "#{place}?name=Ana", "?lang=es&name=Ana#{place}"],
)
def test_a_name_anywhere_in_an_invite_skips_the_form(form):
    [host] = gathered(1)
    guest = host.open(form.format(place=host.invite.partition("#")[2]))
    assert guest.names == host.names == ["Olga", "Ana"]
    assert "name=" not in guest.url + guest.invite


def test_an_invite_asks_for_a_name_and_remembers_it():
    [host] = gathered(1)
    guest = host.open(host.invite)
    guest.type("name", "Ana", enter=True)
    assert host.names == ["Olga", "Ana"]
    assert host.open("#join", storage=guest.storage).fields["name"] == "Ana"


def test_a_name_stays_text():
    [host] = gathered(1)
    host.invites("<b>Ana")
    assert "<b>Ana" in host.text


def test_a_typed_code_waits_for_the_host_to_open_the_door():
    [host] = gathered(1)
    ana = host.hears_a_knock("Ana")
    assert (ana.screen, ana.invite, host.names) == ("knocking", None, ["Olga"])
    assert "Ana is at the door" in host.text
    assert host.device.sounds == ["knock"]
    host.tap(host.control("admit-"))
    host.wait(1)
    assert ana.names == host.names == ["Olga", "Ana"]
    assert "at the door" not in host.text


def test_the_host_can_turn_a_caller_away():
    [host] = gathered(1)
    ana = host.hears_a_knock("Ana")
    host.tap(host.control("decline-"))
    assert "did not let you in" in ana.text
    assert host.names == ["Olga"]


def test_a_knock_can_be_answered_from_the_sheet_that_shows_the_code():
    host, *_ = gathered(3)
    host.tap("start", "menu", "invite")
    late = host.hears_a_knock("Di")
    assert len(host.ids) == len(set(host.ids))
    host.tap(host.control("sheet-admit-"))
    host.wait(1)
    assert late.link == "linked"


@pytest.mark.parametrize("message", [" {} ", "We are #1! Come to {} at eight"])
def test_a_link_pasted_in_place_of_a_code_needs_no_knock(message):
    [host] = gathered(1)
    guest = host.open("#join")
    guest.type("code", message.format(host.invite))
    guest.type("name", "Ana", enter=True)
    assert host.names == ["Olga", "Ana"]


def test_a_guest_who_stepped_out_returns_to_the_seat_by_pasting_the_link():
    [host] = gathered(1)
    guest = host.open()
    guest.tap("join")
    guest.type("code", host.invite)
    guest.type("name", "Ana", enter=True)
    address = guest.url
    guest.back()
    guest.tap("join")
    guest.type("code", host.invite, enter=True)
    guest.wait(3)
    assert (guest.screen, guest.link, guest.url) == ("lobby", "linked", address)
    assert host.names == ["Olga", "Ana"]


@pytest.mark.parametrize("typed", ["", "ABCD", "ABCD-EFGH-J", "ABCD-EFG!", "x#room=12"])
def test_what_is_no_code_is_refused_and_nothing_is_contacted(typed):
    guest = Phone("#join")
    guest.type("code", typed)
    guest.type("name", "Ana", enter=True)
    assert "A code has 8 letters" in guest.text
    assert (guest.fields, guest.port.tunings) == ({"code": typed, "name": "Ana"}, [])


def test_a_cut_off_invite_says_so_and_offers_the_code():
    [host] = gathered(1)
    guest = host.open(host.invite[:-3])
    assert "link is incomplete" in guest.text
    assert "code" in guest.fields


def test_a_room_works_with_storage_blocked():
    host = Phone("host&name=Olga", storage=FakeStorage(failure=StorageFailure.BLOCKED))
    ana = host.invites("Ana", storage=FakeStorage(failure=StorageFailure.BLOCKED))
    assert ana.names == ["Olga", "Ana"]
    assert "notice" in ana.ids
