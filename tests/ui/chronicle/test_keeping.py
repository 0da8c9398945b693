import subprocess
import sys
from random import Random

import pytest

from game.chronicle.record import write_chronicle
from game.chronicle.tally import scores
from game.session.storage.ports import StorageFailure
from tests.ui.chronicle.tales import adjourn, adjourned, chronicle, renamed, scripted, stored
from tests.ui.driver import Tab, game_url
from tests.ui.fakes import FakeStorage
from tests.ui.rooms import phones

HOUR = 3600


def shelved(count, kept=None):
    kept = kept or chronicle(scripted())
    return {f"chronicle:c{n}": write_chronicle(renamed(kept, f"c{n}")) for n in range(count)}


def test_a_game_is_kept_once_however_often_its_verdict_is_reloaded():
    tab = adjourned()
    first = stored(tab)
    for _ in range(2):
        tab.wait(HOUR)
        tab.reload()
    assert stored(tab) == first
    assert len(first) == 1


@pytest.mark.parametrize("reloading", [False, True])
def test_undoing_the_verdict_withdraws_it_and_the_next_one_is_kept_instead(reloading):
    tab = adjourned()
    if reloading:
        tab.reload()
    tab.tap("undo")
    assert stored(tab) == {}
    tab.play_out(Random(1))
    [kept] = stored(tab).values()
    assert any(person.get("culprit") for person in kept["outcome"]["people"])


def test_a_rematch_and_the_same_seed_played_again_are_games_of_their_own():
    tab = adjourned()
    tab.tap("rematch")
    adjourn(tab)
    again = adjourned(storage=tab.storage)
    assert len(stored(again)) == 3
    assert "3 games" in again.text


def test_a_deleted_chronicle_does_not_come_back_with_its_verdict():
    tab = adjourned()
    [key] = stored(tab)
    tab.tap("chronicles", f"delete-{key.removeprefix('chronicle:')}", "confirm-yes")
    tab.back()
    tab.reload()
    assert (tab.screen, stored(tab)) == ("verdict", {})


def test_the_tally_adds_up_an_evening_by_name():
    storage = FakeStorage()
    for at, culprit in enumerate((1, 2, 1)):
        kept = chronicle(scripted(culprits=(culprit,)), f"c{at}", ended_at=at * 5000 * HOUR)
        storage.items[f"chronicle:c{at}"] = write_chronicle(kept)
    text = Tab("#chronicles", storage=storage).text
    assert "3 games Games Guilty Looks Olga 3 0 0 Cy 3 0 0 Ben 3 1 0 Ana 3 2 0" in text


def test_a_game_with_no_moves_is_not_counted():
    tab = adjourned()
    tab.tap("rematch")
    adjourn(tab, unplayed=True)
    assert "1 game Games" in tab.text


def test_the_names_of_solo_play_are_the_owner_of_the_device():
    games = (scripted(names=(name, "Ben", "Cy")) for name in ("Rookie", "Eminence", "Ana"))
    tally = scores([chronicle(game).outcome for game in games], "Ana")
    assert {it.person.name: it.played for it in tally} == {"Ana": 3, "Ben": 3, "Cy": 3}


def test_a_new_tally_begins_after_six_quiet_hours_or_when_asked_for():
    tab = adjourned()
    tab.wait(6 * HOUR + 1)
    tab.tap("rematch")
    adjourn(tab)
    assert "1 game Games" in tab.text
    tab.tap("chronicles", "new-tally", "confirm-yes")
    assert "new-tally" not in tab.controls
    tab.back()
    tab.wait(60)
    tab.tap("rematch")
    adjourn(tab)
    tab.tap("chronicles")
    assert tab.text.count("1 game Games") == 3


def test_a_past_chronicle_is_read_in_either_language_once_its_game_is_gone():
    tab = adjourned()
    [key], mission = stored(tab), tab.table.mission.text
    later = Tab(storage=FakeStorage({key: tab.storage.documents[key]}))
    later.tap("chronicles", f"read-{key.removeprefix('chronicle:')}")
    assert mission["en"] in later.text
    later.tap("language-es")
    later.reload()
    assert (later.screen, mission["es"] in later.text) == ("chronicle", True)


def test_on_a_full_device_nothing_is_dropped_and_the_new_one_waits_for_room():
    old = shelved(3)
    tab = Tab(game_url(), storage=FakeStorage(old))
    tab.storage.failure = StorageFailure.FULL
    adjourn(tab)
    assert "Not saved: export it" in tab.text
    assert stored(tab).keys() == old.keys()
    tab.tap("chronicles", "delete-c1")
    assert "Not saved" in tab.text
    tab.storage.failure = None
    tab.tap("confirm-yes")
    assert "Not saved" not in tab.text
    assert (len(stored(tab)), len(stored(tab).keys() - old.keys())) == (3, 1)


def test_earlier_evenings_are_shown_on_request():
    kept = chronicle(scripted())
    days = (renamed(kept, f"c{n}", ended_at=(n + 1) * 24_000 * HOUR) for n in range(12))
    storage = FakeStorage({f"chronicle:{c.outcome.id}": write_chronicle(c) for c in days})
    tab = Tab("#chronicles", storage=storage)
    assert ("read-c2" in tab.controls, "read-c1" in tab.controls) == (True, False)
    tab.tap("earlier")
    assert ("read-c0" in tab.controls, "earlier" in tab.controls) == (True, False)


def test_with_storage_blocked_the_evening_lasts_as_long_as_the_page():
    tab = adjourned(storage=FakeStorage(failure=StorageFailure.BLOCKED))
    assert "so the chronicle is not saved" in tab.text
    tab.tap("rematch")
    adjourn(tab)
    tab.tap("chronicles", "export-all")
    assert "2 games" in tab.text
    assert tab.device.downloads["darkness-chronicles.json"].count('"outcome"') == 2


def test_deleting_all_asks_first_and_spares_saved_games():
    tab = adjourned(storage=FakeStorage(shelved(3)))
    tab.tap("chronicles", "delete-all", "confirm-no")
    assert len(stored(tab)) == 4
    tab.tap("delete-all", "confirm-yes")
    assert "Nothing on the record" in tab.text
    assert stored(tab) == {}
    assert any(key.startswith("game:") for key in tab.storage.documents)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"format":1', '"format":99', "newer version"),
        ('"rules"', '"rools"', "damaged and cannot be opened (outcome: rules: RuleSet)"),
        ('"crowned"', '"crooned"', "damaged and cannot be opened (entries: deed: Deed)"),
    ],
)
def test_an_unreadable_chronicle_is_kept_and_can_be_downloaded(old, new, message):
    text = shelved(1)["chronicle:c0"].replace(old, new)
    tab = Tab("#chronicles/c0", storage=FakeStorage({"chronicle:c0": text}))
    assert message in tab.text
    tab.tap("download-c0")
    assert [*tab.device.downloads.values()] == [tab.storage.documents["chronicle:c0"]] == [text]


def test_a_link_to_a_chronicle_from_another_device_says_so():
    tab = Tab("#chronicles/abc")
    assert (tab.url, "not on this device" in tab.text) == ("#chronicles", True)


def test_every_device_of_a_room_keeps_the_same_chronicle_and_follows_an_undo():
    olga, ana, ben = room = phones.playing(count=3)
    room.append(olga.invites_a_screen())
    olga.tap("question-1")
    adjourn(olga)
    ben.reload()
    ana.tap("speak")
    ana.type("speech", "I was framed", enter=True)
    ben.wait(5)
    assert len({tuple(stored(phone)) for phone in room}) == 1
    for phone in room:
        assert "Ana: “I was framed”" in phone.text
        assert ("share" in phone.controls, "chronicles" in phone.controls) == (True, False)
        [kept] = stored(phone).values()
        assert kept["entries"][-1]["words"] == [["", "I was framed"]]
    olga.tap("undo")
    assert [stored(phone) for phone in room] == [{}] * 4


def test_nothing_of_the_chronicle_is_loaded_before_a_verdict():
    script = (
        "import sys; from tests.ui.driver import Tab\n"
        f"Tab(); tab = Tab({game_url()!r}); tab.tap('question-1')\n"
        "print('game.ui.chronicle' in sys.modules); tab.tap('menu', 'end-game', 'confirm-yes')\n"
        "print('game.ui.chronicle' in sys.modules)"
    )
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert ran.stdout.split() == [b"False", b"True"]
