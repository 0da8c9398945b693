"""Taking the page over from game/browser/js/early, which answers taps while Python loads."""

import asyncio
import importlib
import json

import js

from game.browser.device import Browser
from game.browser.quick_start import LIKELY
from game.ui.app import App
from game.ui.replay import replay

_SETTLING_SECONDS = 0.2


def take_over(app: App, browser: Browser) -> None:
    notes = json.loads(js.darkness.handOver())
    if notes["steps"] or notes["language"] or notes["screen"] == "setup":
        # Drawing each step would take away the field that is being typed in, and the keyboard.
        browser.holding = True
        replay(app, notes["screen"], notes["language"], notes["steps"])
        browser.holding = False
    browser.on_change()
    app.tap(notes["waiting"], early=True)
    js.darkness.started()
    asyncio.get_running_loop().call_later(_SETTLING_SECONDS, importlib.import_module, LIKELY)
