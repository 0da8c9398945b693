"""A story that is typed gets to everyone, stays up, and is never hurried."""

from random import Random

import pytest

from game.model.events import Said
from game.model.table import RuleSet
from game.session import storytelling
from game.session.signals import TYPING_SECONDS
from tests.ui.driver import Tab
from tests.ui.gestures import look_at
from tests.ui.rooms.phones import Phone, gathered, play_out

STORY = ("We had the ladder, Your Darkness, and we had the wall. " * 5)[:259] + "!"


def typed_room(rules="classic"):
    phones = gathered(query=f"rules={rules}&talk=typed")
    phones[0].tap("crown-0", "start")
    if rules == "scored":
        for phone in phones:
            phone.tap("pass")
    phones[0].tap("question-1")
    return phones


def lay(phone, button="tell"):
    [hand] = phone.hands.values()
    phone.tap(f"card-{hand.excuses[0].id}", button)


def heckle(phone, text):
    phone.tap("speak")
    phone.type("speech", text, enter=True)


def test_words_that_were_undone_still_count_towards_the_limit(monkeypatch):
    monkeypatch.setattr(storytelling, "MAX_SPEECHES", 1)
    olga, _, ben, _ = typed_room()
    heckle(ben, "First")
    olga.tap("undo")
    ben.wait(3)
    heckle(ben, "Second")
    ben.tap("speak")
    assert ben.fields["speech"] == "Second"


def test_a_room_talks_aloud_unless_the_link_or_the_host_says_typed():
    olga, ana, _ = gathered(3)
    assert "talk-aloud" in olga.pressed
    olga.tap("talk-typed")
    assert "Everyone sees them being written" in ana.text
    assert "talk-typed" in Phone("host&name=Olga&talk=typed").pressed
    assert "mime" in Phone("host&name=Olga&talk=mime").text


def test_laying_a_card_leads_straight_to_the_writing_screen():
    _, ana, ben, _ = typed_room()
    lay(ana)
    assert (list(ana.fields), ana.device.focus) == (["story-text"], "story-text")
    assert 'data-story="" spellcheck="true"' in ana.html
    assert f"shown-{ana.table.story[-1].excuse.id}" in ana.controls
    assert "Ana is writing" in ben.text
    assert ben.cards


def test_card_and_victim_cannot_go_in_one_tap():
    _, ana, *_ = typed_room()
    ana.tap(f"card-{ana.hands[1].excuses[0].id}")
    assert not [name for name in ana.controls if name.startswith(("blame", "seat"))]


def test_others_see_the_words_as_they_are_written_and_nobody_redraws():
    olga, ana, *_ = phones = typed_room()
    phones.append(olga.invites_a_screen())
    lay(ana)
    draws, log = [phone.device.draws for phone in phones], len(olga.client.log)
    for length in (9, 40, 260):
        ana.type("story-text", STORY[:length])
        ana.wait(0.5)
        assert f"{length} / 280" in ana.text
        assert all(STORY[:length].strip() in phone.text for phone in phones if phone is not ana)
    assert [phone.device.draws for phone in phones] == draws
    assert len(olga.client.log) == log


def test_a_story_outlasts_heckles_and_stays_until_its_victim_lays_a_card():
    olga, ana, ben, cy = typed_room()
    lay(ana)
    ana.type("story-text", STORY, enter=True)
    for _ in range(6):
        heckle(ben, "lol")
    assert f"Ana says {STORY} Ben lol" in olga.text
    olga.wait(60)
    assert (STORY in olga.text, "lol" in olga.text) == (True, False)
    ana.tap("blame-3")
    assert STORY in cy.text
    lay(cy)
    assert STORY not in olga.text


def test_a_cut_in_gives_both_sides_a_writing_screen_and_keeps_the_draft():
    olga, ana, ben, _ = typed_room()
    lay(ana)
    ana.type("story-text", "We had the")
    lay(ben, "interrupt")
    ben.type("story-text", "And a goose")
    ben.wait(0.5)
    assert (ana.fields, "Ben cuts in!" in ana.text) == ({"story-text": "We had the"}, True)
    assert "Ben is writing… And a goose" in ana.text
    ana.tap("say-story", "blame-3")
    ben.tap("say-story")
    assert "Ana says We had the Ben says And a goose" in olga.text


def test_a_plea_is_written_too():
    olga, ana, *_ = typed_room()
    for _ in range(3):
        look_at(olga, 1)
        olga.wait(10)
    ana.type("story-text", "I have a family")
    ana.wait(0.5)
    assert (olga.screen, "I have a family" in olga.text) == ("plea", True)


def test_the_scored_timer_starts_only_once_the_story_is_sent():
    olga, ana, *_ = typed_room("scored")
    lay(ana)
    olga.wait(120)
    assert (olga.screen, 'role="timer"' in olga.html) == ("reacting", False)
    ana.type("story-text", STORY, enter=True)
    olga.wait(18)
    assert olga.screen == "reacting"
    olga.wait(3)
    assert olga.screen == "blaming"


def test_typing_puts_the_fuse_out_and_keeps_it_out_until_the_typist_goes_quiet():
    olga, ana, *_ = typed_room()
    olga.tap("fuse")
    lay(ana)
    olga.tap("fuse")
    assert ("still being typed" in olga.text, 'role="timer"' in ana.html) == (True, False)
    olga.wait(TYPING_SECONDS + 1)
    olga.tap("fuse")
    assert 'role="timer"' in ana.html
    ana.type("story-text", "W")
    assert 'role="timer"' not in olga.html


def solo_writing():
    tab = Tab("solo&seed=1")
    tab.device.dictation.available = True
    tab.tap("skip-tips")
    next(_ for _ in tab.random_taps(Random(0)) if "aloud" in tab.controls)
    return tab


def test_a_bot_overlord_nags_only_somebody_who_has_stopped_typing():
    tab = solo_writing()
    heard = len(tab.client.log)
    for length in range(1, 20):
        tab.type("story-text", STORY[:length])
        tab.wait(10)
    assert len(tab.client.log) == heard
    tab.wait(60)
    assert len(tab.client.log) > heard


def test_dictation_says_where_the_sound_goes_before_it_listens_and_only_once():
    tab = solo_writing()
    ears = tab.device.dictation
    tab.type("story-text", "Well,")
    tab.tap("dictate")
    assert ("may send the sound" in tab.text, ears.language) == (True, None)
    tab.tap("dictate-yes")
    ears.hear("a goose")
    ears.hear("a goose did it")
    assert (tab.fields, ears.language) == ({"story-text": "Well, a goose did it"}, "en")
    ears.end()
    tab.tap("dictate")
    ears.end("not-allowed")
    assert "may not use the microphone" in tab.text
    tab.tap("dictate", "say-story")
    assert ears.language is None
    assert Said(1, "Well, a goose did it") in tab.client.log


def test_a_browser_with_no_dictation_offers_none():
    _, ana, *_ = typed_room()
    lay(ana)
    assert "dictate" not in ana.ids


def test_on_a_shared_phone_words_go_under_the_name_that_is_tapped():
    olga, ana, *_ = gathered(3)
    ana.type("newcomer", "Di", enter=True)
    for _ in ("in the lobby", "in the game"):
        ana.tap("speak" if ana.client.playing else "heckle")
        ana.type("speech", "Not me", enter=True)
        assert "sheet" in ana.ids
        ana.tap("say-3")
        ana.wait(1)
        assert "Di Not me" in olga.text
        olga.tap(*{"crown-0"} & set(olga.controls), *{"start"} & set(olga.controls))
    assert olga.client.log[-1] == Said(3, "Not me")


@pytest.mark.parametrize("rules", RuleSet)
def test_random_taps_with_nothing_typed_reach_the_verdict(rules):
    phones = typed_room(rules)
    play_out(phones, Random(1))
    assert phones[0].table.phase.culprits
