from contextlib import ExitStack
from itertools import count
from socket import create_connection
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from tests.rooms.pairing.camera import Camera
from tests.rooms.pairing.phones import SPY, Phone
from tools.chromium import QUIET_CHROMIUM, find_chromium
from tools.rig.devices import serve_folder


@pytest.fixture
def new_phone(browser, tmp_path):
    """An uncaught error on any phone fails the test."""
    chromium, numbers, errors = browser.browser_type, count(), []
    program = find_chromium(SimpleNamespace(chromium=chromium))

    def on_console(message):
        if "Traceback" in message.text or "Content Security Policy" in message.text:
            errors.append(message.text)

    def create(site, *, camera_allowed=True, **options):
        camera = Camera(tmp_path / f"camera-{next(numbers)}.y4m")
        arguments = [*QUIET_CHROMIUM, *camera.arguments]
        own = running.enter_context(chromium.launch(executable_path=program, args=arguments))
        page = own.new_page(
            viewport={"width": 360, "height": 640},
            device_scale_factor=2,
            reduced_motion="reduce",
            permissions=["camera"] if camera_allowed else [],
            **options,
        )
        page.on("pageerror", errors.append)
        page.on("console", on_console)
        page.add_init_script(SPY)
        return Phone(page, camera, site)

    with ExitStack() as running:
        yield create
    assert not errors


@pytest.fixture
def offline_phones(new_phone, built_site):
    """Each visits the site once. Then the web server stops, and there never was a relay."""

    def install(number, **options):
        with serve_folder(built_site) as site:
            phones = [new_phone(site, **options) for _ in range(number)]
            for phone in phones:
                phone.page.goto(site)
            for phone in phones:
                phone.until("html[data-offline-ready]")
        with pytest.raises(ConnectionRefusedError):
            create_connection(("127.0.0.1", urlsplit(site).port))
        return phones

    return install
