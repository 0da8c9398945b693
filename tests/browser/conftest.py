import shutil
from contextlib import contextmanager
from threading import Thread

import pytest
from playwright.sync_api import BrowserContext, expect, sync_playwright

from game.server import SiteServer
from tools.chromium import QUIET_CHROMIUM, find_chromium

SUB_PATH = "some/sub-path/"
LOCAL_RELAY = "ws://127.0.0.1:"
# Generous, since it only bounds a failure and Python starts slowly on a busy machine.
PATIENCE_MS = 60_000


@contextmanager
def serving(folder):
    with SiteServer(folder, port=0) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="session")
def site(built_site, tmp_path_factory):
    """The URL of the built site, under a sub-path as on GitHub Pages."""
    root = tmp_path_factory.mktemp("server")
    shutil.copytree(built_site, root / SUB_PATH)
    with serving(root) as server:
        yield server.url + SUB_PATH


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    path = find_chromium(playwright)
    assert path, "No Chromium found. Run `python -m tools.chromium`."
    with playwright.chromium.launch(executable_path=path, args=QUIET_CHROMIUM) as chromium:
        yield chromium


@pytest.fixture
def new_context(browser):
    """Makes browser profiles that close when the test ends. Nothing watches them for errors.

    They save nothing for offline play, which is slow, unless given `service_workers="allow"`.
    """
    contexts = []

    def create(**options):
        contexts.append(browser.new_context(**options))
        if options.get("service_workers") != "allow":
            # Playwright's own way to block them throws in a sandboxed frame.
            contexts[-1].add_init_script("delete Navigator.prototype.serviceWorker")
        return contexts[-1]

    yield create
    for context in contexts:
        context.close()


@pytest.fixture
def open_page(site, new_context):
    """Opens the game and waits until it is ready. Any error or stray request fails the test.

    Pass `context=other_page.context` for a second tab that shares the first one's storage.
    """
    problems = []

    def open_(
        query="",
        *,
        viewport=(360, 640),
        locale="en-US",
        context: BrowserContext | None = None,
        init_script=None,
        **context_options,
    ):
        size = {"width": viewport[0], "height": viewport[1]}
        context = context or new_context(viewport=size, locale=locale, **context_options)
        page = context.new_page()
        page.set_viewport_size(size)
        report_problems(page, site, problems.append)
        if init_script:
            page.add_init_script(init_script)
        page.goto(f"{site}?{query.removeprefix('?')}" if query else site)
        settled = page.locator("html[data-ready], html:has(.loading[data-failed])")
        expect(settled).to_be_attached(timeout=PATIENCE_MS)
        assert page.locator("html[data-ready]").count(), "\n".join(["No start:", *problems])
        return page

    yield open_
    assert not problems, "\n".join(problems)


def report_problems(page, site, report):
    def on_console(message):
        # Chromium logs each try at a relay that a test has stopped.
        is_retry = message.text.startswith(f"WebSocket connection to '{LOCAL_RELAY}")
        if message.type == "error" and not is_retry:
            report(f"console: {message.text}")

    def on_request(request):
        if not request.url.startswith((site, LOCAL_RELAY, "blob:", "data:")):
            report(f"request outside the site: {request.url}")

    def on_failure(request):
        # Leaving or reloading a page aborts whatever it was still fetching.
        if request.failure != "net::ERR_ABORTED":
            report(f"{request.failure}: {request.url}")

    def on_response(response):
        if response.status >= 400:
            report(f"HTTP {response.status}: {response.url}")

    page.on("pageerror", lambda error: report(f"uncaught: {error}"))
    page.on("console", on_console)
    page.on("request", on_request)
    page.on("websocket", on_request)
    page.on("requestfailed", on_failure)
    page.on("response", on_response)
