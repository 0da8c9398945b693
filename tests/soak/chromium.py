"""Sixteen real pages on real data channels, with a mishap before every move."""

import os
import sys
from collections import Counter
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from tests.browser.conftest import report_problems, serving
from tests.browser.tapping import moves, onward, reload, tap, wait_until_ready
from tests.rooms.seating import Doorman, agree, cards, until
from tests.soak.rooms import DEVICES, MISHAPS
from tests.soak.running import Case, scaled
from tests.ui.driver import NAMES
from tools.chromium import QUIET_CHROMIUM, find_chromium
from tools.rig.namespace import require_inside
from tools.rig.relay import Relay

# With no service worker a reload costs less. The connections are kept so that they can be cut.
_PREPARE = """{
  delete Navigator.prototype.serviceWorker;
  window.connections = [];
  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(...settings) { super(...settings); connections.push(this); }
  };
}"""
_CUT = """() => connections.splice(0).filter(connection => {
  const open = connection.connectionState == "connected";
  connection.close();
  return open;
}).length"""
_TAP = "id => document.getElementById(id)?.click()"


def cases(scale):
    """The small room meets each mishap once, and soon shows whether the big one is worth a wait."""
    counts = {4: len(_MISHAPS), DEVICES: scaled(MISHAPS, min(scale, 1), len(_MISHAPS))}
    return [
        Case(f"chromium/{pages}-pages", partial(endure, pages, count), 1, 3600, megabytes=None)
        for pages, count in counts.items()
    ]


class Party:
    """A scored game, so that everybody has a hand, with no timer to move it on."""

    def __init__(self, browser, site, relay, seed, pages):
        self.chance, self.problems = Random(seed), []
        self._browser, self._site = browser, site
        self.doorman = Doorman(self._open, relay)
        self.host = host = self.doorman.host(f"rules=scored&box=both&seed={seed}")
        self.guests = [self.doorman.client(host, name) for name in NAMES[1:pages]]
        tap(host, "start")
        until(host, "#table")
        tap(host, "menu", "timer-0", "close-sheet")
        self.settle()

    def _open(self, query, context=None, **options):
        context = context or self._browser.new_context(
            viewport={"width": 360, "height": 640}, **options
        )
        page = context.new_page()
        page.add_init_script(_PREPARE)
        report_problems(page, self._site, self.problems.append)
        page.goto(f"{self._site}?{query}")
        wait_until_ready(page)
        return page

    @property
    def pages(self):
        return [self.host, *self.guests]

    def hands(self):
        for page in self.pages:
            until(page, "main:not(:has(.moment))")  # a Look fills the screen for a few seconds
        return {page.context: sorted(cards(page)) for page in self.pages}

    def settle(self):
        agree(self.pages)
        until(self.host, "main:not(:has(.away))")
        assert not self.problems, self.problems

    def move(self):
        before = moves(self.host)
        for _ in range(100):
            page = self.chance.choice([page for page in self.pages if onward(page)])
            for control in self.chance.sample(controls := onward(page), min(1, len(controls))):
                page.evaluate(_TAP, control)
            page.wait_for_timeout(300)
            if moves(self.host) != before:
                return self.settle()
        raise AssertionError("no tap moves the game on")


def a_guest_reloads(party):
    reload(party.chance.choice(party.guests))


def the_host_reloads(party):
    reload(party.host)


def a_link_drops(party):
    assert party.chance.choice(party.guests).evaluate(_CUT), "there was no link to cut"
    until(party.host, "main:has(.away)")


def a_guest_sleeps(party):
    page = party.chance.choice(party.guests)
    debugger = page.context.new_cdp_session(page)
    debugger.send("Debugger.enable")
    debugger.send("Debugger.pause")
    until(party.host, "main:has(.away)")
    debugger.send("Debugger.resume")
    debugger.detach()


def the_host_hands_over(party):
    """The old host comes back as a guest, and its hand may have been redealt."""
    old, address = party.host.context, party.host.url
    party.host.close()
    party.host = heir = party.guests.pop(party.chance.randrange(len(party.guests)))
    until(heir, "#take-over")
    tap(heir, "take-over")
    until(heir, "[data-link=linked]")
    agree(party.pages)
    party.guests.append(party.doorman.follow(address, context=old))
    return old


_MISHAPS = (a_guest_reloads, a_link_drops, the_host_hands_over, a_guest_sleeps, the_host_reloads)


def endure(pages, count, seed):
    require_inside()
    with ExitStack() as running:
        site = running.enter_context(serving(Path(os.environ["DARKNESS_SITE"]).resolve())).url
        relay = running.enter_context(Relay())
        playwright = running.enter_context(sync_playwright())
        path = find_chromium(playwright)
        browser = playwright.chromium.launch(executable_path=path, args=QUIET_CHROMIUM)
        party, seen = Party(running.enter_context(browser), site, relay, seed, pages), Counter()
        for number in range(count):
            mishap = _MISHAPS[number % len(_MISHAPS)]
            print(f"{pages} pages, {number + 1} of {count}: {mishap.__name__}", file=sys.stderr)
            try:
                seen["hands kept"] += _suffer(party, mishap)
            except AssertionError as error:
                raise AssertionError(f"at mishap {number}, {mishap.__name__}: {error}") from error
            seen["mishaps"] += 1
        return seen


def _suffer(party, mishap):
    before, hands = moves(party.host), party.hands()
    hands.pop(mishap(party), None)
    party.settle()
    assert moves(party.host) == before, "a move was lost"
    after = party.hands()
    for device, hand in hands.items():
        assert after[device] == hand, f"the hand {hand} became {after[device]}"
    party.move()
    return sum(map(bool, hands.values()))
