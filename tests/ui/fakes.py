"""A browser made of plain Python: storage that can fail, a clock that waits, and a history."""

import re
from functools import partial
from itertools import count
from random import Random

from game.session.rooms.services import Services
from game.session.storage.ports import MemoryDatabase, StorageFailure
from game.session.storage.store import PART_KINDS, kind_of
from game.ui.core.address import Address
from game.ui.core.history import History, HistoryEntry
from tests.session.signing import SIGNER
from tests.session.switchboard import Switchboard
from tests.ui.ports.audio import FakeAudio
from tests.ui.ports.deck_tools import FakeDeckTools
from tests.ui.ports.embedding import FakeEmbedding
from tests.ui.ports.installation import FakeInstallation
from tests.ui.ports.pairing import FakePairing
from tests.ui.ports.sharing import FakeSharing
from tests.ui.ports.staging import FakeStaging
from tests.ui.ports.voice import FakeDictation, FakeSynthesizer

SITE = "https://darkness.example/game/"


class FakeStorage:
    """A browser's profile. Set `failure` to block it or to fill it up.

    `items` is its localStorage, where an earlier release kept documents too, and `database` its
    IndexedDB. `database_failure` is for that alone.
    """

    def __init__(self, items=None, failure=None):
        self.items = dict(items or {})
        self.failure = failure
        self.tabs_opened = count()
        self.database, self.connections, self.database_failure = {}, [], None

    @property
    def documents(self):
        """Those in the database, each with its dealt deck put back."""
        texts = {key: text for key, (_, text) in self.database.items()}
        return {
            key: re.sub(r'"(cards:[0-9a-f]{32})"', lambda found: texts[found[1]], text)
            for key, text in texts.items()
            if kind_of(key) not in PART_KINDS
        }

    def read(self, key):
        return None if self.failure is StorageFailure.BLOCKED else self.items.get(key)

    def write(self, key, value):
        if not self.failure:
            self.items[key] = value
        return self.failure

    def remove(self, key):
        if self.failure is not StorageFailure.BLOCKED:
            self.items.pop(key, None)

    def list_keys(self):
        return [] if self.failure is StorageFailure.BLOCKED else list(self.items)

    def refusal(self, changes):
        failure = self.failure or self.database_failure
        return None if failure is StorageFailure.FULL and not any(changes.values()) else failure


class FakeDatabase(MemoryDatabase):
    """One page's connection. As in a browser it answers later: at `settle`, unless `slow`."""

    def __init__(self, storage):
        self.answers, self.fetched, self.written = [], [], []
        super().__init__(self.answers.append)
        self._storage, self.items = storage, storage.database
        self._on_change = None
        self.slow = False

    def entries(self, prefix):
        return [] if self._storage.failure is StorageFailure.BLOCKED else super().entries(prefix)

    def fetch(self, keys, report):
        self.fetched += keys
        super().fetch(keys, report)

    def commit(self, changes, report):
        if failure := self._storage.refusal(changes):
            self.answers.append(partial(report, failure))
            return
        super().commit(changes, report)
        self.written.append(sum(len(item[1]) for item in changes.values() if item))
        for other in self._storage.connections:
            if other is not self:
                other.answers.append(partial(other.tell, list(changes)))

    def watch(self, report):
        self._on_change = report
        self._storage.connections.append(self)

    def tell(self, keys):
        self._on_change(keys)

    def close(self):
        if self in self._storage.connections:
            self._storage.connections.remove(self)

    def settle(self):
        while self.answers and not self.slow:
            self.answers.pop(0)()


class FakeEntries:
    """As in a browser, a step back that the page asks for is not taken at once."""

    def __init__(self, address):
        self.all = [HistoryEntry(address)]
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

    def __init__(self, url="", storage=None, languages=("en-US",), seed=0, board=None, wide=False):
        query, _, fragment = url.partition("#")
        self.storage = storage or FakeStorage()
        self.database = FakeDatabase(self.storage)
        self.entries = FakeEntries(Address.parse(query, fragment))
        self.history = History(self.entries, framed=False)
        self.board = board or Switchboard()
        self.network = self.board.port(str(seed))
        self.on_reload = self.on_change = lambda: None
        self.services = Services()
        self.libraries = "ready"
        self.clipboard = ""  # None refuses
        self.page, self.language, self.focus = "", "", None
        self.announcements, self.sounds, self.downloads = [], [], {}
        self.languages_asked, self.tables_asked = {}, set()
        self._languages = list(languages)
        self._chance = Random(f"{seed}/{next(self.storage.tabs_opened)}")
        self.deck_tools = FakeDeckTools(self)
        self.embedding = FakeEmbedding(self)
        self.installation = FakeInstallation(self)
        self.pairing = FakePairing(self)
        self.voice = FakeSynthesizer()
        self.dictation = FakeDictation(self)
        self.staging = FakeStaging()
        self.signer, self.audio, self.talking = SIGNER, FakeAudio(), frozenset()
        self.is_wide = wide
        self.draws, self.buzzes = 0, []
        self.hidden = False
        self.painting = True  # or only when `paint` is called
        self._after_paint_queue = []
        self.sharing = FakeSharing(self)

    def site_url(self):
        return SITE

    def site_services(self):
        return self.services

    def rude_words(self):
        return ["smeg", "frak", "son of a gorgon"]

    def mark_talking(self, ids):
        self.talking = ids

    def library(self, name):
        return self.libraries

    def copy(self, text, report):
        if self.clipboard is not None:
            self.clipboard = text
        report(self.clipboard is not None)

    def reload(self):
        self.on_reload()

    def wide(self):
        return self.is_wide

    def watched(self):
        return not self.hidden

    def load_language(self, code, then):
        self.languages_asked[code] = then

    def fetch_word_tables(self, language):
        self.tables_asked.add(language)

    def languages(self):
        return self._languages

    def now(self):
        return self.board.now

    def date(self):
        return round(1000 * self.board.now)

    def entropy(self):
        return f"{self._chance.getrandbits(128):032x}"

    def address(self):
        return self.history.address

    def go(self, address, *, replace):
        self.history.go(address, replace=replace)

    def draw(self, page, language, focus):
        self.page, self.language, self.focus = page, language, focus or self.focus
        self.draws += 1
        if self.painting:
            self.paint()

    def patch(self, region, content):
        start = re.search(f'<div id="{region}"[^>]*>', self.page).end()
        depth = 1
        for found in re.compile("</?div").finditer(self.page, start):
            depth += 1 if found[0] == "<div" else -1
            if not depth:
                self.page = self.page[:start] + content + self.page[found.start() :]
                return

    def after_paint(self, callback):
        self._after_paint_queue.append(callback)

    def paint(self):
        while self._after_paint_queue:
            self._after_paint_queue.pop(0)()

    def announce(self, sentence):
        self.announcements.append(sentence)

    def forget_announcements(self):
        self.announcements.clear()

    def play_sound(self, sound):
        self.sounds.append(sound)

    def buzz(self, sound):
        self.buzzes.append(sound)

    def wake_at(self, when):
        self.network.alarm = when

    def download(self, name, *pieces):
        self.downloads[name] = (b"" if bytes in map(type, pieces) else "").join(pieces)
