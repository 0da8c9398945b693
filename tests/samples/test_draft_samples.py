import json
from pathlib import Path

from game.decks.custom import CustomDeck
from game.session.documents import current_format
from game.ui.core import drafts
from game.ui.decks.deck_store import save
from tests.ui.decks.decking import deck_of
from tests.ui.driver import Tab
from tests.ui.fakes import FakeStorage

HERE = Path(__file__).parent


def opened(url):
    items = json.loads((HERE / "drafts-1.json").read_text(encoding="utf-8"))
    return Tab(url, storage=FakeStorage(items))


def test_the_current_format_has_a_sample():
    assert (HERE / f"drafts-{current_format(drafts.MIGRATIONS)}.json").exists()


def test_drafts_of_format_1_fill_their_forms():
    setup, maker, join = opened("#setup"), opened("#embed"), opened("#join")
    assert setup.fields["name-0"] == "Íñigo"
    assert {"crown-0", "box-green", "rules-scored"} <= set(setup.pressed)
    assert opened("#decks/import").fields["pasted"] == "Frodo\nSam"
    assert maker.fields["embed-deck"] == "wiki.example/Cards"
    assert "embed-mode-shared" in maker.pressed
    join.tap("services")
    assert join.fields["service-relay"] == "wss://relay.example"


def test_a_cards_draft_of_format_1_can_be_saved():
    tab = opened("#decks/shire")
    save(tab.app.shell, "shire", CustomDeck("Shire"))
    tab.app.refresh()
    tab.tap("add-card", "card-save")
    [card] = deck_of(tab).excuses
    assert (card.title["en"], card.text["en"], card.type) == ("Sam", "Has rope.", "person")
    assert card.image
