"""Links through the relays, for devices with no direct route."""

import json
from base64 import b64decode
from contextlib import ExitStack
from random import Random

import pytest

from tests.browser.tapping import tap
from tests.rooms.seating import Doorman, agree, cards, invite_of, play_out, until
from tools.chromium import QUIET_CHROMIUM, find_chromium
from tools.rig.firewall import EVERY_PORT, NO_UDP, blocked
from tools.rig.relay import Relay

NO_ROUTE = {"iceServers": [], "iceTransportPolicy": "relay"}
# Keeps the page's sockets and all that they carry. While `deaf`, it hears no events.
WIRETAP = """
Object.assign(window, { sockets: [], sent: [], deaf: false, takesTunnels: true });
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    sockets.push(this);
    this.addEventListener("message", (event) => {
      if (deaf && event.data.startsWith('["EVENT"')) event.stopImmediatePropagation();
    });
  }
  send(text) { sent.push(JSON.parse(text)); super.send(text); }
};
"""
SEALED = "sent.filter(([type, it]) => type === 'EVENT' && it.content.includes('sealed')).length"


@pytest.fixture
def strict(tmp_path):
    """Two relays that allow 60 events a minute and 64 KB each."""
    with ExitStack() as running:
        yield [running.enter_context(Relay(tmp_path / name)) for name in ("one", "two")]


@pytest.fixture
def strict_doorman(open_page, strict):
    return Doorman(open_page, *strict)


@pytest.fixture
def pair(new_device):
    hub, spoke = (new_device(rtc=NO_ROUTE, init_script=WIRETAP) for _ in range(2))
    hub.tune(room="hub")
    spoke.tune(room="spoke").until_links(1)
    hub.until_links(1)
    return hub, spoke


def packets(relay):
    """The sealed bytes of every tunnel packet that it has seen."""
    for record in relay.recorded():
        content = json.loads(record["event"]["content"])
        messages = [json.loads(text) for _, text in content] if type(content) is list else [content]
        yield from (b64decode(message["sealed"]) for message in messages if "sealed" in message)


def assert_polite_and_secret(relay, *secrets):
    records, sealed = relay.recorded(), list(packets(relay))
    assert [record["refusal"] for record in records if record["refusal"]] == []
    assert all(20_000 <= record["event"]["kind"] < 30_000 for record in records)
    assert len(sealed) > 10
    everything = json.dumps(records).encode() + b"".join(sealed)
    for text in (*secrets, '"hands"', '"excuses"', "Heartbeat"):
        assert text.encode() not in everything


@pytest.mark.own_network
def test_a_whole_game_with_no_udp_outlasts_a_relay_a_reload_and_a_hand_over(strict_doorman, strict):
    with blocked(EVERY_PORT):
        host = strict_doorman.host("rules=classic&seed=1")
        pages = _, ana, ben = [
            host,
            *(strict_doorman.client(host, n) for n in ("Anastasia", "Ben")),
        ]
        secret = invite_of(host).partition("room=")[2][:32]
        tap(host, "crown-0", "start")
        until(ana, ".hand")
        strict[0].stop()
        hand = cards(ana)
        ana.reload()
        until(ana, "[data-link=linked] .hand")
        tap(host, "menu", "company", "more-2", "hand-hosting", "confirm-yes")
        tap(ben, "menu")
        until(ben, "#fold")
        tap(ben, "close-sheet")
        until(ben, "#table:not(:has(.away))")
        agree(pages)
        assert cards(ana) == hand
        play_out(pages, Random(1))
    assert_polite_and_secret(strict[1], secret, "Anastasia")


def test_one_guest_with_no_udp_plays_a_whole_game_among_the_others(
    strict_doorman, strict, playwright
):
    path, flags = find_chromium(playwright), [*QUIET_CHROMIUM, NO_UDP]
    with playwright.chromium.launch(executable_path=path, args=flags) as walled:
        host = strict_doorman.host("rules=classic&seed=2")
        ana = strict_doorman.client(host, "Ana")
        context = walled.new_context(reduced_motion="reduce", service_workers="block")
        ben = strict_doorman.client(host, "Benedict", context=context)
        tap(host, "crown-0", "start")
        strict[0].stop()
        play_out([host, ana, ben], Random(2))
    assert_polite_and_secret(strict[1], "Benedict")


@pytest.mark.own_network
def test_a_tunnel_gives_way_once_a_route_appears(new_device):
    with blocked(EVERY_PORT):
        hub, spoke = (new_device(init_script=WIRETAP).tune(room=role) for role in ("hub", "spoke"))
        spoke.until_links(1)
    spoke.until("device.closed.length === 1")
    spoke.reaches(hub)
    assert spoke.run("[device.tunnels, device.closed]") == [["link-1"], ["link-1"]]
    assert spoke.run("Object.keys(device.links)") == ["link-2"]


def test_long_texts_and_lost_events_arrive_whole_and_in_order(pair):
    hub, spoke = pair
    spoke.run("deaf = true")
    before = hub.run(SEALED)
    hub.run("device.say('lost')")
    hub.until(f"{SEALED} > {before}")
    hub.page.wait_for_timeout(500)
    spoke.run("deaf = false")
    hub.run("device.say('ñ'.repeat(60_000), 'last')")
    spoke.until("device.texts.length === 3")
    assert spoke.run("device.texts") == ["lost", "ñ" * 60_000, "last"]


def test_both_ends_of_a_link_agree_on_a_binding_that_no_other_link_has(pair, new_device):
    hub, spoke = pair
    direct, guest = new_device().tune(other="hub"), new_device().tune(other="spoke")
    guest.reaches(direct)
    bindings = [device.run("device.bindings") for device in (hub, spoke, direct, guest)]
    assert bindings[0] == bindings[1] != bindings[2] == bindings[3]


def test_another_holder_of_the_link_can_neither_read_nor_replay_nor_forge(pair, new_device):
    hub, spoke = pair
    spoke.run("device.say('my move')")
    hub.until("device.texts.length === 1")
    recorded = [it for kind, it, *_ in spoke.run("sent") if kind == "EVENT"]
    sealed = [event for event in recorded if "sealed" in event["content"]]
    assert sealed

    # The holder's own keys open nothing, and its words under the victim's name are not taken.
    spy = new_device(rtc=NO_ROUTE, init_script=WIRETAP).tune(room="spoke")
    spy.until_links(1)
    spy.run("device.say('own')")
    hub.until("device.texts.length === 2")
    own = [it for kind, it, *_ in spy.run("sent") if kind == "EVENT" and "sealed" in it["content"]]
    victim, theirs = json.loads(sealed[-1]["content"]), json.loads(own[-1]["content"])
    forged = {**sealed[-1], "content": json.dumps({**victim, "sealed": theirs["sealed"]})}
    feed = """([event, id]) => {
      const request = sent.findLast(([type]) => type === "REQ")[1];
      sockets[0].onmessage({ data: JSON.stringify(["EVENT", request, { ...event, id }]) });
    }"""
    for number, event in enumerate([*sealed, forged]):
        hub.page.evaluate(feed, [event, f"{number:064x}"])
    spoke.run("device.say('next')")
    hub.until("device.texts.includes('next')")
    assert hub.run("[device.texts, device.opened.length]") == [["my move", "own", "next"], 2]
    hub.run("device.network.send(device.opened[0], 'a hand')")
    spoke.until("device.texts.length === 1")
    assert spy.run("device.texts") == []
