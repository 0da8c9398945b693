"""Each microphone hums at a pitch of its own, which shows who hears whom."""

from tests.browser.tapping import aim, reload, tap
from tests.rooms.seating import invite_of, until
from tools.rig.voices import give_ears, give_voice, heard, until_hears

OLGA, ANA, BEN = 1000, 400, 550
MONSTROUS_OLGA = 700
# Where only the TURN server may be used, a connection without it has no route.
LOSE_THE_TURN_SERVER = """() => {
  const Connection = RTCPeerConnection;
  window.RTCPeerConnection = class extends Connection {
    constructor(options) { super({ ...options, iceServers: [] }); }
  };
  window.findTheTurnServer = () => { window.RTCPeerConnection = Connection; };
}"""
CANDIDATES = """voices.stats("local-candidate").then((all) => all.map((it) => it.candidateType))"""


def gathered(doorman, pitches, ice="none"):
    host = doorman.host("talk=voice&rules=classic&seed=1", ice)
    pages = [host, doorman.client(host, "Ana"), doorman.client(host, "Ben")]
    for page, pitch in zip(pages, pitches, strict=True):
        give_voice(page, pitch)
    return pages


def join(page):
    tap(page, page.get_attribute("[data-voice]", "id"))


def until_talking(pages, *seats, face="seat"):
    """The faces of those seats show it, and no others."""
    for page in pages:
        for seat in range(3):
            state = "[data-talking]" if seat in seats else ":not([data-talking])"
            until(page, f"#{face}-{seat}{state}")


def lay_a_card(page):
    tap(page, "close-notice")
    until(page, "#tell")
    page.locator(".hand-excuses button").first.click()
    tap(page, "tell")


def microphones(page):
    return page.evaluate("voices.microphones.map((track) => track.readyState)")


def test_a_voice_chat_from_the_lobby_to_a_takeover(doorman):
    host, ana, ben = gathered(doorman, (OLGA, ANA, BEN))
    television = doorman.follow(invite_of(host), viewport=(960, 540))
    give_ears(television)
    tap(television, "watch")

    join(host)
    join(ana)
    until_hears(host, ANA)
    until_hears(ana, OLGA)
    until_talking([host, ana, ben], 0, 1, face="person")
    until_talking([television], 0, 1)
    assert (microphones(ben), heard(ben), heard(television)) == ([], [], [])
    join(ben)
    until_hears(ben, OLGA, ANA)
    until_hears(host, ANA, BEN)

    mute_and_push_to_talk(ana, host, television)
    turn_down_and_silence(host, ana, ben)

    tap(host, "voice-settings", "voice-monstrous", "close-sheet")
    until_hears(ben, OLGA, ANA)
    tap(host, "crown-0", "start")
    until_hears(ben, MONSTROUS_OLGA, ANA)
    until_talking([ana, television], 0, 1, 2)
    television.close()

    lose_the_host(host, ana, ben)

    tap(ben, "menu", "voice-settings", "leave-voice")
    until_hears(ana)
    assert (microphones(ben), heard(ben)) == (["ended"], [])


def mute_and_push_to_talk(ana, host, television):
    tap(ana, "voice")
    until_hears(host, BEN)
    until_talking([television], 0, 2)
    tap(ana, "voice")
    until_hears(host, ANA, BEN)

    tap(ana, "voice-settings", "voice-push-to-talk", "close-sheet")
    until_hears(host, BEN)
    ana.mouse.move(*aim(ana, "push-to-talk"))
    ana.mouse.down()
    until_hears(host, ANA, BEN)
    ana.mouse.move(0, 0)
    ana.mouse.up()
    until_hears(host, BEN)
    ana.focus("#push-to-talk")
    ana.keyboard.down("Space")
    until_hears(host, ANA, BEN)
    ana.keyboard.up("Space")
    until_hears(host, BEN)
    tap(ana, "voice-settings", "voice-push-to-talk", "close-sheet")


def turn_down_and_silence(host, ana, ben):
    tap(ben, "voice-settings")
    # In the order of joining.
    olga, other = (it.get_attribute("id") for it in ben.locator("[id^=volume-][id$=-off]").all())
    tap(ben, olga, other.replace("-off", "-quiet"))
    until_hears(ben, ANA, volume=0.25)
    until_hears(ana, OLGA, BEN)
    tap(ben, olga.replace("-off", "-full"), other.replace("-off", "-full"))
    # As a phone does for a call. The next tap starts them again.
    ben.evaluate("document.querySelectorAll('audio').forEach((it) => it.pause())")
    tap(ben, "close-sheet")
    until_hears(ben, OLGA, ANA)

    tap(host, "more-1", "mute")
    until_hears(ben, OLGA)
    until_talking([ben], 0, 2, face="person")
    # The others do not count on her device to fall silent.
    ana.evaluate("voices.microphones[0].enabled = true")
    until_hears(ana, OLGA, BEN)
    until_hears(ben, OLGA)
    ana.evaluate("voices.microphones[0].enabled = false")
    tap(host, "mute", "close-sheet")
    until_hears(ben, OLGA, ANA)


def lose_the_host(host, ana, ben):
    """The line between the guests is the same one throughout."""
    ben.evaluate("window.before = voices.lines()")
    reload(host)
    until_hears(ben, ANA)
    until(host, "#table:not(:has(.away))")
    give_voice(host, OLGA)
    join(host)
    until_hears(host, ANA, BEN)
    until_hears(ben, MONSTROUS_OLGA, ANA)

    host.close()
    until(ana, "#take-over[data-play]")
    until_hears(ben, ANA)
    tap(ana, "take-over")
    for page in (ana, ben):
        until(page, "[data-link=linked]")
    tap(ana, "voice")
    until(ben, "#seat-1:not([data-talking])")
    tap(ana, "voice")
    until(ben, "#seat-1[data-talking]")
    until_hears(ben, ANA)
    until_hears(ana, BEN)
    assert ben.evaluate("voices.lines().filter((line) => before.includes(line)).length")


def test_through_a_turn_server_whoever_has_no_microphone_or_no_route_types(doorman, turn):
    host, ana, ben = pages = gathered(doorman, (OLGA, ANA, None), f"{turn.url},turn-only")
    ana.evaluate(LOSE_THE_TURN_SERVER)
    for page in pages:
        join(page)
    until(ben, "#notice:has-text('The microphone was refused')")
    until_hears(ben, OLGA)
    assert {*host.evaluate(CANDIDATES)} == {"relay"}

    tap(host, "crown-0", "start", "question-2")
    lay_a_card(ben)
    until(ben, "#story-text")
    until(ana, "#notice:has-text('No sound gets through'):has-text('You will type')")
    until(host, "#notice:has-text('between you and Ana, who will type')")
    tap(host, "close-notice", "undo", "undo", "question-1")
    lay_a_card(ana)
    until(ana, "#story-text")

    ana.evaluate("findTheTurnServer()")
    until_hears(ben, OLGA, ANA)
    until(ana, "main:not(:has(#story-text))")
