"""A Selenium browser, with as much of Playwright's Page as `tapping` and `seating` use."""

import time
from math import dist

from selenium.webdriver import ActionChains

from tests.browser.conftest import PATIENCE_MS
from tests.browser.tapping import screen

# What the page leaves uncaught from now on. Python's own faults show as the `error` screen.
_WATCH = """() => {
  window.uncaught = [];
  addEventListener("error", event => uncaught.push(event.message));
  addEventListener("unhandledrejection", event => uncaught.push(String(event.reason)));
  addEventListener("securitypolicyviolation", event => uncaught.push(event.blockedURI));
}"""
_SAME_SPOT_PIXELS, _BETWEEN_TAPS_MS = 30, 260
_SETTLED = "html[data-ready], .loading[data-failed]"


class Tab:
    def __init__(self, driver):
        self.driver, self.mouse = driver, self
        self._last_spot = (0, 0)

    def evaluate(self, script, argument=None):
        """`script` is an expression, or a function of `argument`."""
        call = f"const it = ({script}); return typeof it == 'function' ? it(arguments[0]) : it"
        return self.driver.execute_script(call, argument)

    def click(self, x, y):
        # Headless Firefox reports no mouse, so the game times double taps as on a phone.
        if dist((x, y), self._last_spot) < _SAME_SPOT_PIXELS:
            self.wait_for_timeout(_BETWEEN_TAPS_MS)
        self._last_spot = (x, y)
        actions = ActionChains(self.driver, duration=0)
        # A browser counts them too, unless the pointer moves in between.
        pointer = actions.w3c_actions.pointer_action.move_to_location(round(x) + 1, round(y))
        pointer.move_to_location(round(x), round(y)).click()
        actions.perform()

    def wait_for_timeout(self, milliseconds):
        time.sleep(milliseconds / 1000)

    def until(self, script, argument=None):
        deadline = time.monotonic() + 2 * PATIENCE_MS / 1000
        while not (value := self.evaluate(script, argument)):
            assert time.monotonic() < deadline, f"Never true: {script} {argument}\n{self.text()}"
            self.wait_for_timeout(100)
        return value

    def find(self, selector):
        return self.until("selector => document.querySelector(selector)", selector)

    def text(self):
        return self.evaluate("document.body.innerText")

    def goto(self, url):
        # By way of a blank page, or a change after the # would load nothing.
        self.driver.get("about:blank")
        self.driver.get(url)

    def open(self, url):
        self.goto(url)
        self.watch()
        self.wait_until_ready()

    def watch(self):
        self.evaluate(_WATCH)

    def wait_until_ready(self):
        self.find(_SETTLED)
        assert self.evaluate("'ready' in document.documentElement.dataset"), self.faults()

    def faults(self):
        return self.evaluate("uncaught") + ([self.text()] if screen(self) == "error" else [])
