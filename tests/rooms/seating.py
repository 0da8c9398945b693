"""The real game on several devices, each a browser profile of its own."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.conftest import PATIENCE_MS
from tests.browser.tapping import MAX_TAPS, moves, onward, screen

# Another device's move may take a control away at any moment, so this does not insist on it.
_TAP_IF_THERE = "id => document.getElementById(id)?.click()"


def until(page, selector):
    expect(page.locator(selector)).to_be_attached(timeout=PATIENCE_MS)


def until_direct(*pages):
    """For pages with the `RECORDER`. On a busy machine a tunnel may have come first."""
    for page in pages:
        for _ in range(PATIENCE_MS // 100):
            if page.evaluate("received.some(([label]) => label === 'texts')"):
                break
            page.wait_for_timeout(100)
        else:
            raise AssertionError("No direct link")


def invite_of(page):
    return page.get_attribute("[data-invite]", "data-invite", timeout=PATIENCE_MS)


def cards(page):
    return page.evaluate("[...document.querySelectorAll('.hand [id^=card-]')].map(c => c.id)")


class Doorman:
    """Opens pages, with no animations to spend the processor on."""

    def __init__(self, open_page, *relays):
        self._open_page, self._relays = open_page, relays

    def open(self, query, **options):
        if "context" not in options:
            options["reduced_motion"] = "reduce"
        return self._open_page(query, **options)

    def services(self, ice="none"):
        return f"relay={','.join(relay.url for relay in self._relays)}&ice={ice}"

    def host(self, query="", ice="none", **options):
        return self.open(f"host&name=Olga&{self.services(ice)}&{query}", **options)

    def follow(self, link, query="", **options):
        return self.open(f"{query}#{urlsplit(link).fragment}", **options)

    def client(self, host, name, **options):
        page = self.follow(invite_of(host), f"name={name}", **options)
        until(page, "[data-link=linked]")
        return page


def agree(pages):
    """Waits until every page shows the move that the first one does."""
    for page in pages:
        until(page, f"main[data-moves='{moves(pages[0])}'] [data-link=linked]")


def random_taps(pages, chance):
    """Taps `data-play` on any page until all show the verdict, and yields after each try."""
    playing = list(pages)
    for _ in range(MAX_TAPS * len(pages)):
        page = chance.choice(playing)
        # In this order, or the verdict could arrive between the two and its rematch be tapped.
        controls = onward(page)
        if screen(page) == "verdict":
            playing.remove(page)
        elif controls:
            page.evaluate(_TAP_IF_THERE, chance.choice(controls))
        else:
            page.wait_for_timeout(10)
        if not playing:
            return
        yield
    raise AssertionError(f"no verdict: {[screen(page) for page in pages]}")


def play_out(pages, chance):
    for _ in random_taps(pages, chance):
        pass
    agree(pages)
