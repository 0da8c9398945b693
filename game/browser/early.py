"""Taking the page over from game/browser/js/early, which answers taps while Python loads."""

import asyncio
import importlib
import json
from collections.abc import Callable

import js

from game.browser.device import Browser
from game.browser.quick_start import LIKELY
from game.browser.tasks import spawn
from game.ui.app.app import App
from game.ui.app.replay import replay

_SETTLING_SECONDS = 0.2


def take_over(app: App, browser: Browser) -> None:
    notes = json.loads(js.darkness.handOver())
    if notes["steps"] or notes["language"] or notes["screen"] == "setup":
        # Drawing each step would take away the field that is being typed in, and the keyboard.
        browser.holding = True
        replay(app, notes["screen"], notes["language"], notes["steps"])
        browser.holding = False
    browser.on_change()

    def finish() -> None:
        app.tap(notes["waiting"], early=True)
        js.darkness.started()
        js.document.documentElement.setAttribute("data-ready", "")
        browser.installation.keep_offline()
        asyncio.get_running_loop().call_later(_SETTLING_SECONDS, importlib.import_module, LIKELY)

    if browser.first_draw.is_set():
        finish()
    else:  # a saved game has first to come from the database
        spawn(_once_drawn(browser, finish))


async def _once_drawn(browser: Browser, then: Callable[[], None]) -> None:
    await browser.first_draw.wait()
    then()
