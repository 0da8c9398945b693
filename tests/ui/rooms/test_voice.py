"""The voice chat, on microphones and lines in memory."""

import pytest

from game.session.rooms.audio import Microphone
from tests.ui.driver import NAMES
from tests.ui.rooms.phones import Phone, gathered
from tests.ui.rooms.test_typed_stories import lay


def talking(count=4, *, start=False):
    phones = gathered(count, "talk=voice")
    for phone in phones:
        phone.tap("voice")
    phones[0].wait(3)
    if start:
        phones[0].tap("crown-0", "start")
    return phones


def heard_by(listener, phones):
    listener.wait(1)
    hears = listener.device.audio.hears
    return [name for name, p in zip(NAMES, phones, strict=False) if hears.get(p.device.audio)]


def test_the_microphone_is_off_until_the_one_tap_and_again_after_a_reload():
    olga, ana, ben = phones = gathered(3, "talk=voice")
    assert all("data-voice" in phone.html for phone in phones)
    olga.tap("voice")
    ana.tap("voice")
    ana.wait(3)
    assert ben.device.audio.microphone is Microphone.OFF
    assert [heard_by(phone, phones) for phone in phones] == [["Ana"], ["Olga"], []]
    ana.reload()
    ana.wait(3)
    assert (ana.device.audio.microphone, len(olga.client.room.voices)) == (Microphone.OFF, 1)


def test_a_room_that_talks_aloud_offers_no_voice_and_ends_the_one_it_had():
    olga, ana = talking(2)
    olga.tap("talk-aloud")
    assert ("data-voice" in ana.html, ana.device.audio.microphone) == (False, Microphone.OFF)


def test_voices_carry_on_through_a_reload_of_the_host_and_a_takeover():
    olga, ana, ben, _ = phones = talking(start=True)
    lines = dict(ben.device.audio.lines)
    olga.reload()
    ana.wait(3)
    olga.sleep()
    ana.wait(14)
    ana.tap("take-over")
    ana.wait(30)
    assert heard_by(ben, phones) == ["Ana", "Cy"]
    assert ben.device.audio.lines.items() <= lines.items()


def test_a_talking_face_shows_on_every_screen_with_no_redraw_and_the_music_ducks():
    olga, ana, *_ = phones = talking(start=True)
    tv = olga.open(olga.invite, wide=True)
    tv.tap("watch")
    tv.wait(40)
    draws = tv.device.draws
    for loud in (True, False):
        ana.device.audio.loud = loud
        ana.wait(20)
        assert {"seat-1" in phone.device.talking for phone in (*phones, tv)} == {loud}
        assert tv.device.staging.music.under_speech == loud
    assert tv.device.draws == draws


def test_mute_push_to_talk_volume_and_the_hosts_mute():
    olga, ana, ben = phones = talking(3)
    ana.tap("voice")
    assert heard_by(ben, phones) == ["Olga"]
    ana.tap("voice-settings", "voice-push-to-talk", "close-sheet")
    assert heard_by(ben, phones) == ["Olga"]
    ana.device.audio.held = True
    assert heard_by(ben, phones) == ["Olga", "Ana"]
    ben.tap("voice-settings", f"volume-{olga.client.device}-quiet")
    assert sorted(ben.device.audio.hears.values()) == [0.25, 1]
    olga.tap("more-1", "mute")
    ana.device.audio.transmit = lambda **_: None
    ana.device.audio.transmitting = True  # whatever her own device does
    assert heard_by(ben, phones) == ["Olga"]


def test_only_the_overlords_voice_is_monstrous():
    olga, ana, *_ = talking()
    for phone in (olga, ana):
        phone.tap("voice-settings", "voice-monstrous", "close-sheet")
    olga.tap("crown-0", "start")
    assert (olga.device.audio.monstrous, ana.device.audio.monstrous) == (True, False)


def test_the_ninth_voice_is_told_the_limit():
    olga = Phone("host&name=Olga&talk=voice")
    for phone in (olga, *(olga.invites(f"Guest {n}") for n in range(8))):
        phone.tap("voice")
    assert "holds 8" in phone.text
    assert (len(olga.client.room.voices), phone.device.audio.microphone) == (8, Microphone.OFF)


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ({"permission": Microphone.REFUSED}, "The microphone was refused"),
        ({"permission": Microphone.MISSING}, "There is no microphone"),
        ({"unroutable": True}, "You will type your stories"),
    ],
)
def test_whoever_cannot_be_heard_is_told_and_types_and_nobody_else_does(fault, words):
    olga, ana, ben, _ = phones = gathered(4, "talk=voice")
    vars(ana.device.audio).update(fault)
    for phone in phones:
        phone.tap("voice")
    ana.wait(15)
    assert words in ana.text
    assert ("Ana, who will type" in ben.text) == ("unroutable" in fault)
    olga.tap("crown-0", "start", "question-1")
    lay(ana)
    assert "story-text" in ana.fields
    olga.tap("undo", "undo", "question-2")
    lay(ben)
    assert "story-text" not in ben.fields


def test_a_stranger_has_no_voice_until_it_is_granted():
    olga, ana = gathered(2, "talk=voice")
    olga.tap("strangers")
    ana.tap("voice")
    assert ("not given you a voice" in ana.text, ana.device.audio.microphone) == (True, "off")
    olga.tap("more-1", "grant-voice")
    ana.tap("voice")
    assert len(olga.client.room.voices) == 1
    olga.tap("grant-voice")
    assert ana.device.audio.microphone is Microphone.OFF


def test_opening_the_room_to_strangers_leaves_friends_in_the_chat():
    olga, _ = talking(2)
    olga.tap("strangers")
    olga.wait(3)
    assert len(olga.client.room.voices) == 2
