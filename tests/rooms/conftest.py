"""Tests with real WebRTC. Run them with `python -m tools.rig pytest tests/rooms`."""

import json
from contextlib import ExitStack

import pytest

from game.session.rooms.services import NONE, Services
from tests.browser.conftest import browser, new_context, open_page, playwright, site  # noqa: F401
from tests.rooms.harness import Interpreter, serve_without_the_game
from tests.rooms.seating import Doorman
from tools.rig.devices import NO_ICE, Device, serve_devices
from tools.rig.namespace import require_inside
from tools.rig.relay import Relay
from tools.rig.turn import Turn


@pytest.fixture(scope="session", autouse=True)
def private_network(request):
    require_inside()
    settings = json.loads((request.getfixturevalue("built_site") / "services.json").read_bytes())
    assert not any(settings.values()), "Build the site without DARKNESS_RELAY and DARKNESS_ICE."


@pytest.fixture
def new_relay():
    """Starts Nostr relays. Each has `url`, `stop()`, `start()` and `freeze()`."""
    with ExitStack() as running:
        yield lambda: running.enter_context(Relay())


@pytest.fixture
def relay(new_relay):
    return new_relay()


@pytest.fixture
def turn():
    with Turn() as server:
        yield server


@pytest.fixture
def services(relay):
    """Give every device both settings: an empty one means the public servers."""
    return Services.parse(relay.url, NONE)


@pytest.fixture(scope="session")
def device_url(built_site):
    with serve_devices(built_site) as url:
        yield url


@pytest.fixture
def new_device(device_url, new_context, relay):  # noqa: F811
    """Opens pages with only the transport. An uncaught error in one fails the test."""
    errors = []

    def create(relays=None, rtc=NO_ICE, init_script=""):
        page = new_context().new_page()
        page.on("pageerror", errors.append)
        page.add_init_script(init_script)
        page.goto(device_url)
        return Device(page, [relay.url] if relays is None else relays, rtc)

    yield create
    assert not errors


@pytest.fixture(scope="session")
def harness_url(built_site, tmp_path_factory):
    with serve_without_the_game(built_site, tmp_path_factory.mktemp("harness")) as url:
        yield url


@pytest.fixture
def new_interpreter(harness_url, new_context):  # noqa: F811
    """Opens the site's Python with no game in it. An uncaught error fails the test."""
    errors = []

    def on_console(message):
        if "Traceback" in message.text:
            errors.append(message.text)

    def create(init_script=""):
        page = new_context().new_page()
        page.on("pageerror", errors.append)
        page.on("console", on_console)
        page.add_init_script(init_script)
        return Interpreter(page, harness_url)

    yield create
    assert not errors


@pytest.fixture
def doorman(open_page, relay):  # noqa: F811
    return Doorman(open_page, relay)
