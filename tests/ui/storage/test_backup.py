import json

import pytest

from game.session.documents import current_format
from game.session.storage import backup
from game.session.storage.ports import StorageFailure
from tests.samples.test_samples import HERE, sample
from tests.ui.chronicle.tales import adjourned
from tests.ui.driver import Tab, game_url
from tests.ui.fakes import FakeStorage
from tests.ui.rooms.phones import Phone
from tests.ui.storage.photos import kinds, photos_on, play_it, with_album


def lived_in():
    """Two games, a room, a deck and a chronicle."""
    storage = adjourned().storage
    play_it(with_album(storage=storage)).tap("menu", "sound")
    Phone("host&name=Olga", storage=storage).tap("add-bot", "add-bot", "start")
    return storage


def backup_of(storage):
    tab = Tab("#storage", storage=storage)
    tab.tap("back-up")
    [(name, text)] = tab.device.downloads.items()
    assert name in tab.text
    return text


def restored(content, storage=None):
    tab = Tab("#storage", storage=storage)
    content = content if isinstance(content, bytes) else content.encode()
    tab.device.deck_tools.give_file("restore-file", "backup.jsonl", content)
    return tab


def texts(storage):
    return {key: (entry.saved_at, text) for key, (entry, text) in storage.database.items()}


@pytest.mark.parametrize(
    "as_saved",
    [str, lambda text: "\ufeff" + text.replace("\n", "\r\n") + "\r\n", str.rstrip],
    ids=["as made", "by Notepad", "with no last line end"],
)
def test_a_backup_brings_everything_back(as_saved):
    storage = lived_in()
    tab = restored(as_saved(backup_of(storage)))
    assert "5 items restored." in tab.text
    assert texts(tab.storage) == texts(storage)
    assert tab.app.shell.settings.muted


def test_restoring_twice_adds_nothing():
    storage = lived_in()
    before = texts(storage)
    assert "5 items were here already." in restored(backup_of(storage), storage).text
    assert texts(storage) == before


def test_a_deck_changed_since_the_backup_is_kept_beside_the_old_one():
    tab = with_album()
    file = backup_of(tab.storage)
    tab.tap("deck-rename")
    tab.type("deck-name", "Cousins", enter=True)
    restored(file, tab.storage)
    again = restored(file, tab.storage)
    assert all(words in again.text for words in ("Decks: 2", "Cousins", "Family"))


def test_a_backup_cut_short_gives_what_it_has_and_says_so():
    file = backup_of(lived_in())
    lines = file.splitlines(keepends=True)
    tab = restored("".join(lines[:-2]) + lines[-2][:40])
    assert "3 items restored. 1 item in the file is damaged" in tab.text
    assert "1 item is missing" in tab.text


def test_a_picture_under_another_picture_s_name_is_left_out():
    file = backup_of(with_album(2).storage)
    header, first, second, deck = map(json.loads, file.splitlines())
    lines = (header, first | {"text": second["text"]}, second, deck)
    tab = restored("\n".join(map(json.dumps, lines)))
    assert ("1 item in the file is damaged" in tab.text, kinds(tab.storage)["picture"]) == (True, 1)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "not a backup"),
        (b"\x89PNG\r\n\xff", "not a backup"),
        (b"[" * 100_000, "not a backup"),
        (sample("stored-deck-1.json"), "imported under Cards"),
        ('{"format":99,"backup":"yes-your-darkness"}', "newer version"),
        ('{"format":1,"backup":"yes-your-darkness","items":0,"extras":{}}', "holds no games"),
        (
            '{"format":1,"backup":"yes-your-darkness","items":1,"extras":{}}\n{"key":"","text":""}',
            "is damaged",
        ),
    ],
    ids=lambda value: str(value[:20]),
)
def test_what_is_no_backup_is_refused_with_its_cause(content, message):
    tab = restored(content)
    assert (message in tab.text, tab.storage.database) == (True, {})


@pytest.mark.parametrize(
    ("failure", "message"),
    [(StorageFailure.FULL, "5 items did not fit"), (StorageFailure.BLOCKED, "blocks")],
)
def test_a_restoration_that_fails_is_not_called_a_success(failure, message):
    storage = FakeStorage()
    storage.database_failure = failure
    text = restored(backup_of(lived_in()), storage).text
    assert (message in text, "items restored" in text, "Games:" in text) == (True, False, False)


def test_what_could_not_be_saved_is_in_the_backup():
    tab = with_album(storage=FakeStorage(failure=StorageFailure.BLOCKED))
    tab.tap("back", "back", "storage", "back-up")
    [file] = tab.device.downloads.values()
    assert kinds(restored(file).storage) == {"deck": 1, "picture": 20}


def test_the_screen_gives_progress_and_size_and_deletes_many_at_once():
    storage = lived_in()
    for seed in range(6):
        Tab(game_url(seed=seed), storage=storage)
    tab = Tab("#storage", storage=storage)
    tab.tap("more-game")
    assert all(words in tab.text for words in ("Games: 8", "1 move ·", "finished", "20 Excuses"))
    tab.tap("choose-all-game", "choose-all-chronicle", "delete-chosen")
    assert "Delete 8 games and 1 chronicle?" in tab.text
    tab.tap("confirm-no")
    assert kinds(storage)["game"] == 8
    tab.tap("delete-chosen", "confirm-yes")
    assert kinds(storage).keys() == {"room", "deck", "cards", "picture"}


def test_the_backup_of_format_1_means_what_it_did():
    assert (HERE / f"backup-{current_format(backup.MIGRATIONS)}.jsonl").exists()
    tab = restored(sample("backup-1.jsonl"))
    assert "4 items restored." in tab.text
    tab.tap(next(control for control in tab.controls if control.startswith("open-deck-")))
    assert ("La “familia”" in tab.text, len(set(photos_on(tab)))) == (True, 3)
