import json
from pathlib import Path

import pytest

from game.chronicle import archive, record
from game.session.documents import current_format
from game.session.storage.ports import StorageFailure
from game.ui.chronicle import files
from tests.ui.chronicle.tales import adjourn, adjourned, stored
from tests.ui.driver import Tab
from tests.ui.fakes import FakeStorage

SAMPLES = Path(__file__).parents[2] / "samples"
EXPORT = (SAMPLES / "chronicles-1.json").read_text(encoding="utf-8")
CLASSIC = json.loads(EXPORT)["chronicles"][0]


def imported(content, **options):
    tab = Tab("#chronicles", **options)
    give(tab, content)
    return tab


def give(tab, content):
    content = content if isinstance(content, bytes) else content.encode()
    tab.device.deck_tools.give_file("import-file", "chronicles.json", content)


def file_of(*documents):
    return json.dumps({"format": 1, "chronicles": documents})


def with_outcome(**changes):
    return CLASSIC | {"outcome": CLASSIC["outcome"] | changes}


def test_all_that_is_exported_is_imported_tallies_included():
    tab = adjourned()
    tab.tap("chronicles", "new-tally", "confirm-yes")
    tab.back()
    tab.wait(60)
    tab.tap("rematch")
    adjourn(tab)
    tab.tap("chronicles", "export-all")
    other = imported(tab.device.downloads["darkness-chronicles.json"])
    assert "2 chronicles brought in." in other.text
    assert stored(other) == stored(tab)
    assert other.text.count("1 game Games") == 2


def test_one_chronicle_exported_at_the_verdict_is_imported_once():
    tab = adjourned()
    tab.tap("share", "export-one")
    [file] = tab.device.downloads.values()
    other = imported("\ufeff" + file)
    give(other, file)
    assert "1 was here already." in other.text
    assert stored(other) == stored(tab)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (b"\x89PNG\r\n\xff", "not JSON"),
        (EXPORT[:500], "cut short"),
        ("[" * 100_000, "not JSON"),
        (b" " * 100_000_001, "over 100 MB"),
        ("[1]", "holds no chronicles"),
        ('{"format":1,"label":{}}', "holds no chronicles"),
        ('{"format":1,"chronicles":"x"}', "holds no chronicles"),
        ('{"format":2,"chronicles":[1]}', "from a newer version"),
        (file_of(*[{}] * 10_001), "over 10000 chronicles"),
        (file_of(CLASSIC | {"format": 2}), "1 is from a newer version"),
        (file_of(CLASSIC | {"props": []}), "damaged (cards)"),
        (file_of(CLASSIC | {"entries": [{"deed": "blamed", "seat": 1}]}), "damaged (entries)"),
        (file_of(CLASSIC | {"entries": [{"deed": "left", "seat": 77}]}), "damaged (entries)"),
        (file_of(with_outcome(id='"><b>')), "damaged (id)"),
        (file_of(with_outcome(ended_at=2**52)), "damaged (ended_at)"),
        (file_of(with_outcome(people=[])), "damaged (people)"),
        (file_of(with_outcome(people=[{"seat": 0, "name": "a", "looks": 9}])), "damaged (people)"),
    ],
    ids=lambda value: str(value[:24]),
)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(content, message):
    tab = imported(content)
    assert message in tab.text
    assert tab.storage.documents == {}


def test_one_damaged_chronicle_does_not_spoil_the_rest():
    assert "left out. 1 chronicle brought in." in imported(file_of(7, CLASSIC)).text


def test_a_good_copy_mends_a_damaged_one_but_leaves_a_newer_one_alone():
    key = f"chronicle:{CLASSIC['outcome']['id']}"
    assert stored(imported(file_of(CLASSIC), storage=FakeStorage({key: "{"}))) == {key: CLASSIC}
    newer = imported(file_of(CLASSIC), storage=FakeStorage({key: '{"format":9}'}))
    assert stored(newer) == {key: {"format": 9}}


def test_what_does_not_fit_is_counted_and_not_shown_as_kept():
    full = imported(EXPORT, storage=FakeStorage(failure=StorageFailure.FULL))
    assert ("2 did not fit." in full.text, "read-scored" in full.controls) == (True, False)
    assert (
        "blocks storage"
        in imported(EXPORT, storage=FakeStorage(failure=StorageFailure.BLOCKED)).text
    )


def test_the_current_formats_have_samples():
    formats = {
        "chronicles": files.MIGRATIONS,
        "chronicle": record.MIGRATIONS,
        "chronicle-ledger": archive.LEDGER_MIGRATIONS,
    }
    for name, migrations in formats.items():
        assert (SAMPLES / f"{name}-{current_format(migrations)}.json").exists()


def test_the_export_of_format_1_means_what_it_did():
    tab = imported(EXPORT)
    assert list(stored(tab).values()) == json.loads(EXPORT)["chronicles"]
    tab.tap("read-scored")
    assert "Cy 🐸 wins" in tab.text
    assert "Olga is shown Mercy, and escapes a Look for having no excuse." in tab.text


def test_the_stored_chronicle_and_ledger_of_format_1_mean_what_they_did():
    items = {"chronicle:classic": "chronicle-1.json", "chronicle-ledger": "chronicle-ledger-1.json"}
    storage = FakeStorage({k: (SAMPLES / v).read_text(encoding="utf-8") for k, v in items.items()})
    assert archive.read_ledger(storage.items[archive.LEDGER]) == archive.Ledger(
        (1_800_000_001_000,), ("gone",)
    )
    text = Tab("#chronicles/classic", storage=storage, languages=["es"]).text
    assert "Íñigo: «Yo no fui»" in text
    assert "Íñigo culpa a Cy 🐸 con «El médico del pueblo»." in text
