"""The game in a frame on another site."""

from html import escape
from itertools import count

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PATIENCE_MS, serving

STRICT = "allow-scripts"
HOST_PAGE = """<!doctype html><html lang="en"><title>A fan site</title>
<link rel="icon" href="data:,"><body style="margin:0">
<script>heard = []; addEventListener("message", event => heard.push(event.data))</script>
<input id="comment" aria-label="Comment" style="display:block;height:40px;box-sizing:border-box">
{frame}<div style="height:3000px"></div>"""


def frame_html(url, size, sandbox=STRICT):
    return (
        f'<iframe src="{escape(url)}" sandbox="{sandbox}" title="Game" width="{size[0]}"'
        f' height="{size[1]}" style="display:block;border:0"></iframe>'
    )


@pytest.fixture
def embed(site, new_context, tmp_path):
    """Opens a fan site that frames the game. An uncaught error fails the test."""
    errors, numbers = [], count()

    def open_(query, size=(320, 690), sandbox=STRICT, locale="en-US", on_request=None):
        name = f"{next(numbers)}.html"
        frame = frame_html(f"{site}embed.html?{query}", size, sandbox)
        (tmp_path / name).write_text(HOST_PAGE.format(frame=frame))
        viewport = {"width": size[0], "height": size[1] + 40}
        page = new_context(viewport=viewport, locale=locale, reduced_motion="reduce").new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        if on_request:
            page.on("request", on_request)
        page.goto(f"http://localhost:{server.server_port}/{name}")
        return Framed(page)

    with serving(tmp_path) as server:
        yield open_
    assert errors == []


class Framed:
    """A page's one frame, with as much of a Page's interface as `tapping` uses."""

    def __init__(self, page):
        self.page, self.mouse = page, self
        self._element = page.wait_for_selector("iframe", timeout=PATIENCE_MS)
        self._element.scroll_into_view_if_needed()
        self.frame = self._element.content_frame()
        self.evaluate, self.locator = self.frame.evaluate, self.frame.locator
        self.wait_for_timeout = page.wait_for_timeout
        self.frame.wait_for_selector("#full-size", timeout=PATIENCE_MS)

    def click(self, x, y):
        corner = self._element.bounding_box()
        self.page.mouse.click(corner["x"] + x, corner["y"] + y)

    def play(self):
        self.locator("[data-play]").click()
        expect(self.locator("html[data-ready]")).to_be_attached(timeout=PATIENCE_MS)
        return self

    def heard(self, kind):
        """The messages of one kind that the page has had, once there is one."""
        find = "kind => heard.filter(message => message.type === kind)"
        self.page.wait_for_function(f"kind => ({find})(kind).length", arg=kind)
        return self.page.evaluate(find, kind)
