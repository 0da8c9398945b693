"""Tabs that share a network in memory.

olga, ana, ben, cy = room = playing()
olga.tap("question-1")
assert "Explain yourself, Ana" in ben.text
"""

import re
from html import unescape

from tests.session.switchboard import Switchboard
from tests.ui.driver import MAX_TAPS, NAMES, Tab
from tests.ui.fakes import SITE


class Phone(Tab):
    def __init__(self, url="", board=None, **options):
        board = board or Switchboard()
        super().__init__(url.removeprefix(SITE), board=board, seed=len(board.ports), **options)
        self.wait(0.5)

    @property
    def port(self):
        return self.device.network

    @property
    def server(self):
        return self.session.host.server

    @property
    def invite(self):
        return self._fact("invite")

    @property
    def code(self):
        return self._fact("code")

    @property
    def link(self):
        return self._fact("link")

    @property
    def names(self):
        """Of the lobby's roster, in order."""
        return re.findall(r"<p><b><bdi>([^<]*)</bdi></b><small>", self.html)

    @property
    def cards(self):
        return {name for name in self.ids if name.startswith("card-")}

    def control(self, start):
        [name] = [name for name in self.controls if name.startswith(start)]
        return name

    def tap(self, *controls):
        """Each tap has reached every screen before the next."""
        for control in controls:
            super().tap(control)
            self.wait(0)

    def type(self, field, text, *, enter=False):
        super().type(field, text, enter=enter)
        self.wait(0.5)

    def open(self, url="", **options):
        """Another device on the same network."""
        return Phone(url, self.device.board, **options)

    def invites(self, name, **options):
        return self.open(f"{self.invite}&name={name}", **options)

    def invites_a_screen(self):
        screen = self.open(self.invite)
        screen.tap("watch")
        screen.wait(0.5)
        return screen

    def hears_a_knock(self, name):
        caller = self.open("#join")
        caller.type("code", self.code.lower())
        caller.type("name", name, enter=True)
        return caller

    def sleep(self):
        self.port.asleep = True

    def wake(self):
        self.port.asleep = False
        self.app.refresh()

    def _fact(self, name):
        found = re.search(f'data-{name}="([^"]*)"', self.html)
        return found and unescape(found[1])


def gathered(count=4, query=""):
    """Olga hosts, and each of the others has a phone."""
    host = Phone(f"host&name=Olga&seed=1&{query}")
    return [host, *(host.invites(name) for name in NAMES[1:count])]


def playing(rules="classic", count=4):
    """Olga is the Overlord."""
    phones = gathered(count, f"rules={rules}")
    phones[0].tap("crown-0", "start")
    return phones


def random_taps(phones, chance):
    """Taps `data-play` on any phone, or waits if none has one, until all show the verdict."""
    for _ in range(MAX_TAPS):
        unfinished = [phone for phone in phones if phone.screen != "verdict"]
        if not unfinished:
            return
        if ready := [phone for phone in unfinished if phone.onward]:
            phone = chance.choice(ready)
            phone.tap(chance.choice(phone.onward))
        phones[0].wait(0.2 if ready else 1)
        yield
    raise AssertionError(f"no verdict: {[phone.text for phone in phones]}")


def play_out(phones, chance):
    return len(list(random_taps(phones, chance)))


def play_until(phones, chance, condition):
    assert any(condition() for _ in random_taps(phones, chance)), "the game ended first"
