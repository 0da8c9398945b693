"""The whole interface with no browser. It taps only what the HTML offers.

tab = Tab("players=Olga,Ana,Ben")
tab.tap("question-1", "curtain-1")
assert "Explain yourself, Ana" in tab.text
"""

import re
from html import unescape

from game.model.phases import Verdict
from game.session.game import Game
from game.session.storage.saves import read_game
from game.ui.app.app import App
from game.ui.core.address import GAME
from game.ui.core.history import History
from tests.rules import tables
from tests.rules.random_play import BOXES
from tests.session.games import game_at, save_of
from tests.ui.fakes import FakeDatabase, FakeDevice, FakeStorage

NAMES = (*tables.NAMES, "Xi", "Wes", "Val", "Uma", "Tom", "Sue", "Rex", "Pia")
MAX_TAPS = 5_000

_BUTTON = re.compile(r'<button type="button" id="([^"]*)"([^>]*)>')
_FIELD = re.compile(r'<input id="([^"]*)"[^>]*? value="([^"]*)"')
_AREA = re.compile(r'<textarea id="([^"]*)"[^>]*>\n([^<]*)<')
_INERT_PAGE = re.compile(r'<div id="page" class="page" inert.*(?=<div id="backdrop")', re.DOTALL)


def game_url(rules="classic", players=4, **parameters):
    """Olga is the Overlord, in seat 0."""
    asked = {"players": ",".join(NAMES[:players]), "rules": rules, "box": "both", "seed": 1}
    return "&".join(f"{name}={value}" for name, value in (asked | parameters).items())


def tab_at(scene, *, open_hands=False, **options):
    """Opens a Game, or a table from `tests.rules.tables`, as if it had been saved."""
    game = scene if isinstance(scene, Game) else game_at(scene.state)
    storage = FakeStorage({"game:scene": save_of(game, open_hands=open_hands)})
    tab = Tab(f"#{GAME}scene", storage=storage, **options)
    assert tab.screen != "home", tab.text
    return tab


class _Settling:
    """The app, whose database answers before and after each thing that happens to it."""

    def __init__(self, app, database):
        self.shell, self._app, self._database = app.shell, app, database

    def __getattr__(self, name):
        def call(*arguments, **options):
            self._database.settle()
            getattr(self._app, name)(*arguments, **options)
            self._database.settle()

        return call


class Tab:
    def __init__(self, url="", **options):
        self.device = FakeDevice(url, **options)
        self.device.on_reload = self.reload
        self.storage = self.device.storage
        self.reload()

    # What it shows

    @property
    def html(self):
        return self.device.page

    @property
    def text(self):
        inline = re.sub(r'</?bdi>|<span class="punctuated">', "", self.html)
        return " ".join(unescape(re.sub(r"<[^>]*>", " ", inline)).split())

    @property
    def screen(self):
        return re.search(r'data-screen="([^"]*)"', self.html)[1]

    @property
    def moves(self):
        return int(re.search(r'data-moves="(\d+)"', self.html)[1])

    @property
    def ids(self):
        return re.findall(r' id="([^"]*)"', self.html)

    @property
    def controls(self):
        """The buttons that a finger can reach."""
        return [name for name, rest in self._buttons() if ' disabled=""' not in rest]

    @property
    def onward(self):
        """The buttons marked `data-play`."""
        return [name for name, rest in _BUTTON.findall(self.html) if ' data-play=""' in rest]

    @property
    def pressed(self):
        return [name for name, rest in self._buttons() if ' aria-pressed="true"' in rest]

    @property
    def fields(self):
        found = (*_FIELD.findall(self._reachable()), *_AREA.findall(self._reachable()))
        return {name: unescape(value) for name, value in found}

    @property
    def url(self):
        return str(self.device.address())

    @property
    def game(self):
        """The game in the address bar, read back from its save."""
        return read_game(self.storage.documents["game:" + self.url.partition(GAME)[2]])

    @property
    def session(self):
        return self.app.shell.page.session

    @property
    def client(self):
        return self.session.client

    @property
    def table(self):
        return self.client.table

    @property
    def hands(self):
        return self.client.latest.hands

    def _reachable(self):
        return _INERT_PAGE.sub("", self.html)

    def _buttons(self):
        return _BUTTON.findall(self._reachable())

    # What people do

    def tap(self, *controls):
        for control in controls:
            assert control in self.controls, f"no {control} among {self.controls}"
            self.app.tap(control)
            self.settle()

    def double_tap(self, control, then=None):
        """`then` is whatever has come under the finger by the second tap."""
        self.tap(control)
        self.app.tap(then or control, repeated=True)

    def type(self, field, text, *, enter=False):
        assert field in self.fields, f"no {field} among {list(self.fields)}"
        self.app.type(field, text)
        if enter:
            self.app.enter(field)

    def wait(self, seconds):
        """Time passes for every tab on the same switchboard."""
        self.device.board.run(seconds)

    def reload(self):
        self.settle()
        self.device.network.unload()
        self.device.audio.close()
        self.device.history = History(self.device.entries, framed=self.device.embedding.active)
        self.device.database.close()
        self.device.database = FakeDatabase(self.storage)
        self.app = _Settling(App(self.device, BOXES), self.device.database)
        self.device.network.on_wake, self.device.on_change = self.app.wake, self.app.refresh
        self.app.refresh()
        self.settle()

    def back(self):
        self._travel(-1)

    def forward(self):
        self._travel(1)

    def _travel(self, steps):
        self.settle()
        self._step(steps)
        self.settle()

    def settle(self):
        """The browser takes the steps back that the page has asked for."""
        entries = self.device.entries
        while entries.going_back:
            entries.going_back = False
            self._step(-1)

    def _step(self, steps):
        entries = self.device.entries
        entries.position += steps
        assert 0 <= entries.position < len(entries.all)
        self.app.travelled()

    def random_taps(self, chance):
        """Taps `data-play` at random up to the verdict, and yields after each tap."""
        for _ in range(MAX_TAPS):
            if self.screen == "verdict":
                assert isinstance(self.table.phase, Verdict)
                return
            assert self.onward, f"no way onward from {self.screen}: {self.text}"
            self.tap(control := chance.choice(self.onward))
            yield control
        raise AssertionError(f"no verdict after {MAX_TAPS} taps")

    def play_out(self, chance):
        return list(self.random_taps(chance))
