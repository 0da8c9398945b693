"""Laughs, thumbs, heckles and the vote for the best excuse."""

import json

import pytest

from game.model.events import Acclaimed
from game.session.signals import Heckle, React, Reaction, Thumb, Typing
from game.ui.core.ports.sharing import TextLine
from tests.rules import scenes
from tests.ui.driver import Tab, tab_at
from tests.ui.gestures import look_at
from tests.ui.rooms.phones import gathered, playing
from tests.ui.rooms.test_typed_stories import lay, typed_room


def spectator(host, name="Kit"):
    fan = host.open(host.invite)
    fan.type("name", name)
    fan.tap("cheer")
    fan.wait(1)
    return fan


def risen(phone):
    return [effect.look for effect in phone.device.staging.effects if "rising" in effect.look]


def test_everyone_but_the_speaker_and_a_bare_screen_can_react():
    olga, ana, ben, _ = playing()
    fan, screen = spectator(olga), olga.invites_a_screen()
    olga.tap("question-1")
    counts = [phone.html.count("data-react=") for phone in (olga, ana, ben, fan, screen)]
    assert counts == [3, 0, 3, 3, 0]
    assert len(olga.table.everyone) == 4


@pytest.mark.parametrize("reaction", Reaction)
def test_a_reaction_is_seen_and_heard_on_every_screen_with_no_redraw(reaction):
    olga, *_ = phones = playing()
    phones += (fan := spectator(olga), olga.invites_a_screen())
    olga.tap("question-1")
    olga.wait(1)
    draws = [phone.device.draws for phone in phones]
    fan.tap(f"react-{reaction}")
    fan.wait(1)
    for phone in phones:
        assert (risen(phone), phone.device.sounds[-1]) == ([f"rising {reaction}"], reaction)
    assert "Kit" in olga.device.staging.effects[-1].content
    assert [phone.device.draws for phone in phones] == draws


@pytest.mark.parametrize("honest", [True, False])
def test_reactions_come_at_a_limited_rate_even_from_a_device_that_sets_none(honest):
    olga, ana, ben, _ = playing()
    olga.tap("question-1")
    for _ in range(50):
        if honest:
            ben.tap("react-boo")
        else:
            ben.session.send(React(Reaction.BOO), ben.device.now())
        ben.wait(0.1)
    assert 4 <= len(risen(ana)) <= (5 if honest else 8)


@pytest.mark.parametrize(
    "signal", [Typing(1, "xx"), Typing(2, "xx"), Heckle("xx", 1), Heckle("xx"), Thumb(1, up=True)]
)
def test_a_signal_that_is_not_a_devices_to_send_goes_nowhere(signal):
    olga, ana, ben, _ = typed_room()
    lay(ana)
    olga.wait(1)
    batch = olga.server.signals
    ben.session.send(signal, ben.device.now())
    ben.wait(1)
    assert olga.server.signals is batch


def test_the_lobby_and_spectators_heckle_and_it_stays_text():
    olga, ana, _ = gathered(3)
    fan = spectator(olga)
    for phone in (ana, fan):
        phone.tap("heckle")
        phone.type("speech", "<b>Hurry</b>", enter=True)
    assert "Ana <b>Hurry</b> Kit <b>Hurry</b>" in olga.text
    assert "<b>Hurry" not in olga.html


def test_thumbs_advise_the_overlord_and_decide_nothing():
    olga, ana, ben, cy = playing()
    fan = spectator(olga)
    for _ in range(3):
        look_at(olga, 1)
        olga.wait(10)
    assert "thumb-up" not in olga.ids + ana.ids
    for phone, thumb in ((ben, "down"), (ben, "up"), (cy, "up"), (fan, "down")):
        phone.tap(f"thumb-{thumb}")
        phone.wait(1)
    assert all("2 for mercy, 1 against" in phone.text for phone in (olga, ana, ben, fan))
    assert olga.screen == "plea"


def told_three_stories():
    """Ana gets two laughs, Cy none and Ben one."""
    olga, ana, ben, cy = phones = typed_room()
    for teller, laughers in ((ana, (olga, cy)), (cy, ()), (ben, (olga,))):
        lay(teller)
        teller.type("story-text", f"Story {teller.client.seats[0]}", enter=True)
        for phone in laughers:
            phone.tap("react-laugh")
        olga.wait(2)
        teller.tap(teller.control("blame-") if teller is not ben else "speak")
    olga.tap("menu", "end-game", "confirm-yes")
    ben.app.escape()
    ben.settle()
    return phones


def nominees(phone):
    phone.tap("ballot")
    return [name for name in phone.controls if name.startswith("best-")]


def test_the_vote_is_among_the_most_laughed_at_and_never_for_ones_own():
    olga, ana, *_ = told_three_stories()
    assert [name.split("-")[1] for name in nominees(olga)] == ["1", "2"]
    assert "Ana 2 laughs Story 1" in olga.text
    assert [name.split("-")[1] for name in nominees(ana)] == ["2"]
    assert {olga.screen, ana.screen} == {"verdict"}


def test_the_best_excuse_leads_the_awards_the_text_and_the_picture_and_is_tallied():
    olga, ana, ben, cy = told_three_stories()
    olga.tap(nominees(olga)[0])
    for phone in (olga, ana, cy):
        phone.tap(nominees(phone)[-1])
    ben.tap(nominees(ben)[0])
    cy.reload()
    cy.wait(3)
    for phone in (olga, cy):
        assert "Dishonours The Best Excuse Ben, with" in phone.text
        assert "“Story 2” Chosen with 3 votes" in phone.text
        assert 'class="acclaimed">1<' in phone.html
        [kept] = [text for key, text in phone.storage.documents.items() if "chronicle:" in key]
        assert json.loads(kept)["best"]["votes"] == 3
    olga.tap("share", "copy-markdown")
    assert olga.device.clipboard.index("Story 2") < olga.device.clipboard.index("The mission")
    olga.tap("save-picture")
    [png] = olga.device.sharing.saved
    lines = [it.text for it in png.picture.shapes if isinstance(it, TextLine)]
    assert lines[2] == "The Best Excuse"


def test_a_screen_holds_the_result_back_until_all_have_voted_and_a_tie_is_told():
    olga, ana, ben, cy = told_three_stories()
    screen = olga.invites_a_screen()
    for phone, choice in ((ana, 0), (ben, 0), (olga, 0), (cy, 1)):
        assert 'class="verdict tv voting"' in screen.html
        phone.tap(nominees(phone)[choice])
    assert 'class="verdict tv"' in screen.html
    assert "The Best Excuse Ana, with" in screen.text
    assert "Tied on 2 votes" in screen.text


def test_laughs_outlast_a_reload_of_the_host():
    olga, *_ = told_three_stories()
    olga.reload()
    olga.wait(5)
    assert len(nominees(olga)) == 2


def test_one_shared_device_votes_too_and_a_rematch_need_not_wait():
    table = scenes.ana_speaks()
    table.ana.tells()
    tab = tab_at(table)
    for _ in range(2):
        tab.tap("curtain-1")
        tab.tap(next(name for name in tab.controls if name.startswith("lay-")))
    tab.tap("menu", "end-game", "confirm-yes")
    assert tab.onward == ["rematch"]
    tab.tap(nominees(tab)[0])
    assert isinstance(tab.game.log[-1], Acclaimed)
    assert "The Best Excuse Ana, with" in tab.text


def test_somebody_alone_with_bots_has_no_vote():
    tab = Tab("solo=overlord&seed=1")
    tab.tap("skip-tips", "question-1", *["hurry"] * 6, "menu", "end-game", "confirm-yes")
    assert "ballot" not in tab.ids
