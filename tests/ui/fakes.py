"""A browser made of plain Python: storage that can fail, a clock that waits, and a history."""

from itertools import count
from random import Random

from game.session.rooms.services import Services
from game.session.storage import Trouble
from game.ui.address import Address
from game.ui.history import Entry, History
from tests.session.switchboard import Switchboard
from tests.ui.ports.deck_tools import FakeDeckTools
from tests.ui.ports.embedding import FakeEmbedding
from tests.ui.ports.installation import FakeInstallation
from tests.ui.ports.pairing import FakePairing
from tests.ui.ports.sharing import FakeSharing
from tests.ui.ports.voice import FakeVoice

SITE = "https://darkness.example/game/"


class FakeStorage:
    """Set `trouble` to block it or to fill it up."""

    def __init__(self, items=None, trouble=None):
        self.items = dict(items or {})
        self.trouble = trouble
        self.tabs_opened = count()

    def read(self, key):
        return None if self.trouble is Trouble.BLOCKED else self.items.get(key)

    def write(self, key, value):
        if not self.trouble:
            self.items[key] = value
        return self.trouble

    def remove(self, key):
        if self.trouble is not Trouble.BLOCKED:
            self.items.pop(key, None)

    def list_keys(self):
        return [] if self.trouble is Trouble.BLOCKED else list(self.items)


class FakeEntries:
    """As in a browser, a step back that the page asks for is not taken at once."""

    def __init__(self, address):
        self.all = [Entry(address)]
        self.position = 0
        self.going_back = False

    def current(self):
        return self.all[self.position]

    def write(self, entry, *, replace):
        assert not self.going_back, "a browser would lose this write, or the step"
        if replace:
            self.all[self.position] = entry
        else:
            self.position += 1
            self.all[self.position :] = [entry]
        return True

    def back(self):
        assert not self.going_back
        self.going_back = True


class FakeDevice:
    """One tab. Tabs that share a storage get different entropy, the same on every run."""

    def __init__(self, url="", storage=None, languages=("en-US",), seed=0, board=None):
        query, _, fragment = url.partition("#")
        self.storage = storage or FakeStorage()
        self.entries = FakeEntries(Address.parse(query, fragment))
        self.history = History(self.entries, framed=False)
        self.board = board or Switchboard()
        self.network = self.board.port(str(seed))
        self.on_reload = self.on_change = lambda: None
        self.services = Services()
        self.libraries = "ready"
        self.clipboard = ""  # None refuses
        self.page, self.language, self.focus = "", "", None
        self.announcements, self.cues, self.downloads = [], [], {}
        self.languages_asked = {}
        self._languages = list(languages)
        self._chance = Random(f"{seed}/{next(self.storage.tabs_opened)}")
        self.deck_tools = FakeDeckTools(self)
        self.embedding = FakeEmbedding(self)
        self.installation = FakeInstallation(self)
        self.pairing = FakePairing(self)
        self.voice = FakeVoice()
        self.hidden = False
        self.painting = True  # or only when `paint` is called
        self._errands = []
        self.sharing = FakeSharing(self)

    def site_url(self):
        return SITE

    def site_services(self):
        return self.services

    def library(self, name):
        return self.libraries

    def copy(self, text, report):
        if self.clipboard is not None:
            self.clipboard = text
        report(self.clipboard is not None)

    def reload(self):
        self.on_reload()

    def watched(self):
        return not self.hidden

    def load_language(self, code, then):
        self.languages_asked[code] = then

    def languages(self):
        return self._languages

    def now(self):
        return self.board.now

    def entropy(self):
        return f"{self._chance.getrandbits(128):032x}"

    def address(self):
        return self.history.address

    def go(self, address, *, replace):
        self.history.go(address, replace=replace)

    def draw(self, page, language, focus):
        self.page, self.language, self.focus = page, language, focus
        if self.painting:
            self.paint()

    def after_paint(self, errand):
        self._errands.append(errand)

    def paint(self):
        while self._errands:
            self._errands.pop(0)()

    def announce(self, sentence):
        self.announcements.append(sentence)

    def cue(self, cue):
        self.cues.append(cue)

    def wake_at(self, when):
        self.network.alarm = when

    def download(self, name, text):
        self.downloads[name] = text
