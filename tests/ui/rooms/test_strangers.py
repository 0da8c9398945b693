"""A room for a stream or a class, and what the host can do in any room."""

import re
from random import Random

import pytest

from game.session.messages import AddPlayer
from game.session.room_messages import Grant, Mute, NewLink, Power, Rename
from game.session.signals import DeleteLine
from tests.ui.pairing.party import Offline
from tests.ui.rooms.phones import Phone, gathered, play_out, playing
from tests.ui.rooms.test_sofa import round_a_tv
from tests.ui.rooms.test_typed_stories import heckle, lay, typed_room


def everywhere(phones):
    """All that they show or store."""
    phones[0].wait(11)
    return " ".join(f"{phone.html} {phone.storage.documents}" for phone in phones)


def test_a_stranger_waits_unseen_by_the_big_screen_and_then_only_watches():
    tv, ana, ben, _ = round_a_tv()
    ana.tap("strangers")
    zed = tv.invites("Zed")
    assert zed.screen == "knocking"
    assert "Somebody is at the door" in tv.text
    assert ["Zed" in phone.html for phone in (tv, ana, ben)] == [False, True, False]
    ana.tap(ana.control("admit-"))
    assert "until the host deals you in" in zed.text
    zed.session.send(AddPlayer("Zed", 0), zed.device.now())
    zed.wait(1)
    assert len(tv.client.room.members) == 3
    ana.tap(f"more-{zed.client.device}", "give-cards")
    assert tv.client.room.members[-1].name == "Zed"
    assert "newcomer" not in zed.fields


def test_no_stranger_gets_a_tvs_controls_unasked():
    tv = Phone("#host", wide=True)
    tv.tap("watch", "strangers")
    zed = tv.invites("Zed")
    tv.tap(tv.control("reveal-"))
    assert "Zed is at the door" in tv.text
    tv.tap(tv.control("deal-"))
    assert (zed.names, zed.session.manages) == (["Zed", "A screen"], False)


def test_rude_words_are_hidden_in_names_as_they_are_typed_and_once_sent():
    olga, ana, ben, _ = phones = typed_room()
    rude = olga.invites("Frak")
    olga.tap("menu", "invite", "strangers", "close-sheet")
    olga.invites("Sm3g")
    assert re.search(r"Anon \d+ is at the door", olga.text)
    lay(ana)
    ana.type("story-text", "It was the sme")
    ana.wait(1)
    assert "It was the" in ben.text
    assert "the sme" not in ben.text
    ana.type("story-text", "It was the smeg, sire", enter=True)
    assert "It was the ****, sire" in ben.text
    assert not ana.app.shell.page.table.controller.writing.draft.text
    assert rude.client.room.name_of(rude.client.device).startswith("Anon ")
    seen = everywhere(phones).lower()
    assert [word for word in ("smeg", "sm3g", "frak") if word in seen] == []


def test_a_muted_player_plays_on_without_a_word():
    olga, ana, ben, _ = typed_room()
    olga.tap("menu", "company", "more-1", "mute", "close-sheet")
    lay(ana)
    ana.type("story-text", "Bad words", enter=True)
    assert "muted you" in ana.text
    assert not ana.client.writers
    heckle(ana, "Worse words")
    ana.wait(1)
    assert "words" not in ben.text


def test_a_rename_reaches_the_table_and_the_story_so_far():
    olga, _, ben, _ = phones = playing()
    olga.tap("question-1", "menu", "company", "more-1", "rename")
    olga.type("new-name", "Ben", enter=True)
    assert "new-name-error" in olga.ids
    olga.type("new-name", "Anne", enter=True)
    assert "Explain yourself, Anne" in ben.text
    ben.tap("story")
    assert "Ana" not in everywhere([olga, *phones[2:]])


def test_a_deleted_line_leaves_every_screen_and_every_save():
    olga, ana, ben, _ = phones = typed_room()
    lay(ana)
    ana.type("story-text", "A vile tale", enter=True)
    heckle(ben, "A vile aside")
    heckle(ben, "A fair aside")
    olga.tap("menu", "lines")
    for control in [name for name in olga.controls if name.startswith("delete-")][1:]:
        olga.tap(control)
    seen = everywhere(phones)
    assert ("vile" in seen, "A fair aside" in ana.text) == (False, True)
    assert not ana.client.writers
    assert [said for said in ana.device.announcements if "vile" in said] == []


def test_a_heckle_in_the_lobby_can_be_deleted():
    olga, ana, ben = gathered(3)
    ana.tap("heckle")
    ana.type("speech", "Vile", enter=True)
    olga.tap("menu", "lines", "delete-heckle-0")
    olga.wait(1)
    assert "Vile" not in ana.text + ben.text


@pytest.mark.parametrize("at_the_verdict", [False, True])
def test_an_expelled_player_takes_their_words_and_awards_with_them(at_the_verdict):
    olga, ana, *others = phones = playing(count=5)
    heckle(ana, "Buy my very many vile goods")
    if at_the_verdict:
        play_out(phones, Random(1))
        assert "The Windbag" in olga.text
    olga.tap("menu", "company", "more-1", "expel", "confirm-yes")
    assert "vile" not in olga.text + others[0].text
    play_out([olga, *others], Random(1))
    assert "vile" not in everywhere([olga, *others])
    assert "The Windbag" not in olga.text
    assert len([key for key in olga.storage.documents if key.startswith("chronicle:")]) == 1


def test_an_expelled_browser_stays_out_under_any_name_by_any_link_or_code():
    olga, ana, ben = gathered(3)
    old = olga.invite
    olga.tap("more-1", "expel", "confirm-yes")
    assert "removed this device" in olga.invites("Innocent", storage=ana.storage).text
    olga.tap("notice-undo")
    assert olga.invite == ben.invite != old
    assert "removed this device" in olga.invites("Other", storage=ana.storage).text
    knocker = olga.open("#join", storage=ana.storage)
    knocker.type("code", olga.code)
    knocker.type("name", "Third", enter=True)
    assert "removed this device" in knocker.text
    assert olga.names == ["Olga", "Ben"]


def test_a_new_link_ends_the_old_link_and_code_and_keeps_everybody_in():
    olga, ana = gathered(2)
    link, code = olga.invite, olga.code
    ana.sleep()
    olga.tap("new-link", "confirm-yes")
    assert olga.code != code
    late = olga.open(f"{link}&name=Di")
    assert "That link has been replaced" in late.text
    assert olga.invites("Di", storage=late.storage).link == "linked"
    assert olga.hears_a_knock("Eli").screen == "knocking"
    ana.wake()
    ana.reload()
    ana.wait(2)
    assert (ana.link, ana.invite) == ("linked", olga.invite)


def test_a_guest_without_the_controls_can_moderate_nobody():
    olga, ana, ben, _ = playing()
    heckle(ben, "Still here")
    before, target = olga.client.room, ben.client.device
    requests = Mute(target), Rename(target, 2, "X"), NewLink("abc"), DeleteLine("Still here")
    for request in (*requests, *(Grant(ana.client.device, power) for power in Power)):
        ana.session.send(request, ana.device.now())
    ana.wait(1)
    assert (olga.client.room, "Still here" in olga.text) == (before, True)


def test_with_the_code_hidden_no_one_tap_shows_the_secret():
    def hidden():
        host = Offline("host&name=Olga")
        host.device.clipboard = None
        host.port.stuck = None
        host.wait(1)
        host.tap("code-hidden")
        return host

    for control in hidden().controls:
        host = hidden()
        secret = host.session.credentials.secret
        host.tap(control)
        host.wait(3)
        assert secret not in host.text + host.url, control
        assert (host.code, 'class="qr' in host.html) == (None, False), control
