"""`local-storage-1.json` is all that release 8e7f31e stored in Chromium over an evening."""

import json
from random import Random

import pytest

from game.session.storage.adoption import LABELS
from game.session.storage.parts import with_pictures
from game.session.storage.ports import StorageFailure
from tests.samples.test_samples import sample
from tests.ui.driver import Tab
from tests.ui.fakes import FakeStorage
from tests.ui.rooms.phones import Phone
from tests.ui.storage.photos import kinds

ITEMS = {k.partition(":")[2]: v for k, v in json.loads(sample("local-storage-1.json")).items()}
OLD = {key: text for key, text in ITEMS.items() if key.partition(":")[0] in LABELS}
[GAME] = (key for key in OLD if key.startswith("game:"))


def whole(storage):
    tab, texts = Tab(storage=storage), {}
    store = tab.app.shell.store
    store.attempt(
        lambda: texts.update({k: with_pictures(store, v) for k, v in storage.documents.items()})
    )
    tab.device.database.settle()
    return texts


def resumed(storage):
    tab = Tab(storage=storage)
    tab.tap(f"resume-{GAME.partition(':')[2]}")
    return tab


def test_every_document_moves_byte_for_byte_and_shares_its_photos():
    storage = FakeStorage(ITEMS)
    Tab(storage=storage)
    assert whole(storage) == OLD
    assert storage.items == {key: text for key, text in ITEMS.items() if key not in OLD}
    counts = {"game": 1, "room": 1, "deck": 1, "chronicle": 1, "cards": 1, "picture": 3}
    assert kinds(storage) == counts


def test_what_was_moved_can_be_played():
    storage = FakeStorage(ITEMS)
    assert "Ana, Bo, Cy Classic · 1 move ·" in Tab("#storage", storage=storage).text
    assert resumed(storage).play_out(Random(0))
    host = Phone(storage=storage)
    host.tap(host.control("rejoin-"))
    assert (host.link, host.screen) == ("linked", "questioning")


@pytest.mark.parametrize("commits", range(len(OLD)))
def test_a_migration_that_breaks_off_loses_nothing(commits):
    storage, answers = FakeStorage(ITEMS), iter([None] * commits)
    storage.refusal = lambda _: next(answers, StorageFailure.FULL)
    assert resumed(storage).moves == 1
    assert len(OLD.keys() & storage.items.keys()) == len(OLD) - commits
    del storage.refusal
    Tab(storage=storage)
    assert whole(storage) == OLD


def test_an_old_copy_that_outlives_the_move_does_not_turn_the_game_back():
    storage = FakeStorage(ITEMS)
    tab = resumed(storage)
    tab.tap("undo")
    storage.items |= OLD  # as when the browser is killed before it has written the removal
    assert (resumed(storage).moves, OLD.keys() & storage.items.keys()) == (0, set())


def test_what_a_tab_of_the_old_release_writes_later_is_taken_too():
    storage = FakeStorage(ITEMS)
    tab = Tab(storage=storage)
    storage.items[GAME] = sample("save-1-scored.json")
    tab.tap(f"resume-{GAME.partition(':')[2]}")
    assert tab.screen == "ruling"
