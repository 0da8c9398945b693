"""Starts each browser with an empty profile, in the rig, where it can reach nothing outside."""

import os
import subprocess
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

from tools.engines.programs import FIREFOX, GECKODRIVER, WEBKIT_DRIVER, XVFB
from tools.rig.namespace import require_inside

PHONE = (360, 640)
# The toolbar of WebKit's test browser would keep its window wider than a phone. Both browsers are
# asked for reduced motion, since drawing it with no graphics card takes most of the processor.
GTK_FILES = {
    "gtk.css": "* { min-width: 0; padding: 0; margin: 0 }",
    "settings.ini": "[Settings]\ngtk-enable-animations = false\ngtk-double-click-time = 0",
}
QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "toolkit.telemetry.enabled": False,
    "toolkit.telemetry.unified": False,
    "ui.prefersReducedMotion": 1,
}
FIREFOX_HERTZ = 1000
FAKE_SOUND = {
    "media.cubeb.force_mock_context": True,  # with no sound card, Web Audio would never start
    "media.navigator.audio.fake_frequency": FIREFOX_HERTZ,
    "media.navigator.permission.disabled": True,
    "media.navigator.streams.fake": True,
}


@contextmanager
def firefox(home: Path) -> Iterator[WebDriver]:
    options = webdriver.FirefoxOptions()
    options.binary_location = FIREFOX.path()
    options.add_argument("--headless")
    options.enable_bidi = True
    for name, value in (QUIET_FIREFOX | FAKE_SOUND).items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(GECKODRIVER.path(), env=_environment(home))
    with webdriver.Firefox(options, service) as driver:
        size = dict(zip(("width", "height"), PHONE, strict=True))
        driver.browsing_context.set_viewport(driver.current_window_handle, size)
        yield driver


@contextmanager
def webkit(home: Path) -> Iterator[WebDriver]:
    theme = home / ".config" / "gtk-3.0"
    theme.mkdir(parents=True)
    for name, text in GTK_FILES.items():
        (theme / name).write_text(text, encoding="utf-8")
    with _display() as display:
        environment = _environment(home) | {"DISPLAY": display, "GDK_BACKEND": "x11"}
        service = webdriver.WebKitGTKService(WEBKIT_DRIVER.path(), env=environment)
        # Selenium calls a deprecated part of itself here.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            driver = webdriver.WebKitGTK(service=service)
        with driver:
            toolbar = driver.execute_script("return outerHeight - innerHeight")
            driver.set_window_size(PHONE[0], PHONE[1] + toolbar)
            yield driver


ENGINES = {"firefox": firefox, "webkit": webkit}


def _environment(home: Path) -> dict[str, str]:
    """Nothing of the user's: no settings, proxy or desktop session."""
    require_inside()
    return {"HOME": str(home), "PATH": os.environ["PATH"], "LANG": "C.UTF-8"}


@contextmanager
def _display() -> Iterator[str]:
    """WebKitGTK has no headless mode. This screen's one socket belongs to the rig's network."""
    command = [XVFB.path(), "-displayfd", "1", "-nolisten", "unix", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()
