"""The Python half of the transport, under the page's own content security policy."""

import pytest

from tests.rooms.spying import ROUTES, SPY, through

START = """
from game.browser.network import BrowserNetwork
from game.session.rooms.network import *
from game.session.rooms.services import Services
events, steps, tunnels = [], [], set()
def on_event():
    for event in network.take_events():
        if isinstance(event, Opened) and event.tunnel:
            tunnels.add(event.link)
        if event.link not in tunnels:
            events.append(event)
    steps.append(network.progress())
network = BrowserNetwork(on_event)
"""


@pytest.fixture
def new_python(new_interpreter):
    def create(init_script=""):
        python = new_interpreter(init_script)
        python.run(START)
        return python

    return create


def test_python_talks_through_the_turn_server_that_is_set(new_python, new_device, relay, turn):
    python, guest = new_python(SPY), new_device(rtc=through(turn)).tune(room="spoke")
    python.run("network.tune(Services(), {}); network.redial(); network.send('nobody', '')")
    assert python.value("network.progress()") == "loading"
    assert not [url for url in python.requests if "network.js" in url]

    services = f"Services.parse('{relay.url}', '{turn.url} turn-only')"
    python.run(f"network.tune({services}, {{'room': Role.HUB}})")
    guest.until_links(1)
    assert set(python.page.evaluate(ROUTES)) == {"relay"}
    guest.run("device.say('¡Sí! 😈')")
    python.until("len(events) == 2")
    python.run("link = events[0].link; network.send(link, 'Ñ 😈'); network.drop(link)")
    python.until("len(events) >= 3")
    assert python.value(
        "[events[0].channel, *events[1:3]] == ['room', Received(link, '¡Sí! 😈'), Closed(link)]"
    )
    guest.until("device.texts.includes('Ñ 😈')")
    assert python.value("steps[0]") == "relays"


def test_the_script_is_fetched_again_after_a_failure(new_python, services):
    python = new_python()
    python.page.route("**/network.js*", lambda route: route.abort(), times=1)
    python.run(f"network.tune({services!r}, {{'room': Role.SPOKE}})")
    python.until("'searching' in steps")
    assert len([url for url in python.requests if "network.js" in url]) == 2


def test_a_browser_without_webrtc_says_so(new_python, services):
    python = new_python("delete window.RTCPeerConnection")
    python.run(f"network.tune({services!r}, {{'room': Role.HUB}})")
    assert python.value("network.progress()") == "unsupported"
