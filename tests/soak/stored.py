"""Damaged documents in a device's storage: each is refused, or opens and can be used."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from random import Random

from game.chronicle.record import read_chronicle
from game.session.codec import Malformed
from game.session.documents import TooNew
from game.session.rooms.records import read_record, read_room_game
from game.session.storage.save_store import read_label
from game.session.storage.saves import read_game
from game.ui.core.settings import read_settings
from game.ui.decks.deck_store import deck_store
from tests.samples.test_samples import SAVES, sample
from tests.session.games import a_save_from_every_phase
from tests.soak.mutations import damaged_document
from tests.soak.poking import poke
from tests.ui.driver import Tab, game_url
from tests.ui.fakes import FakeStorage


@dataclass(frozen=True)
class Shelved:
    """`read` may raise only `Malformed` or `TooNew`. One of `places` is then opened."""

    key: str
    samples: Callable[[], list[str]]
    read: Callable[[str], object]
    places: tuple[str, ...]

    def __call__(self, seed):
        chance = Random(seed)
        text = damaged_document(chance.choice(self.samples()), chance)
        try:
            self.read(text)
            outcome, taps = "read", 12
        except (Malformed, TooNew):
            outcome, taps = "refused", 2
        tab = Tab(chance.choice(self.places), storage=FakeStorage({self.key: text}))
        if "rejoin-old" in tab.controls:
            tab.tap("rejoin-old")
            tab.wait(chance.choice((1, 30)))
        poke(tab, chance, taps)
        return {outcome: 1}


def _samples(*names):
    return partial(_texts, names)


@cache
def _texts(names):
    return [sample(name) for name in names]


def _saves():
    return [*_texts(tuple(SAVES)), *a_save_from_every_phase()]


def _read_save(text):
    return read_label(text), read_game(text)


def _read_room(text):
    return read_room_game(text, read_record(text))


_CHRONICLE = json.loads(sample("chronicle-1.json"))["outcome"]["id"]

saves = Shelved("game:old", _saves, _read_save, ("#game=old",) * 5 + ("",))
rooms = Shelved("room:old", _samples("room-1-host.json", "room-1-guest.json"), _read_room, ("",))
settings = Shelved(
    "settings",
    _samples("settings-1.json"),
    read_settings,
    ("", "#setup", "#setup", "#solo", "#host", game_url()),
)
chronicles = Shelved(
    f"chronicle:{_CHRONICLE}",
    _samples("chronicle-1.json"),
    read_chronicle,
    ("#chronicles", *[f"#chronicles/{_CHRONICLE}"] * 3),
)


def chronicle_files(seed):
    chance, tab = Random(seed), Tab("#chronicles")
    content = damaged_document(sample("chronicles-1.json"), chance).encode()
    tab.device.deck_tools.give_file("import-file", "chronicles.json", content)
    assert "notice" in tab.ids, "nothing was said about the file"
    outcome = "read" if tab.storage.documents else "refused"
    poke(tab, chance)
    return {outcome: 1}


def decks(seed):
    chance = Random(seed)
    storage = FakeStorage({"deck:old": damaged_document(sample("stored-deck-1.json"), chance)})
    tab = Tab(chance.choice(("#decks", "#decks/old", "#decks/old/print")), storage=storage)
    outcome = "read" if deck_store(tab.app.shell).get("old") else "refused"
    poke(tab, chance)
    return {outcome: 1}
