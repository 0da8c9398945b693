import json
from pathlib import Path

import pytest

from game.decks.boxes import Box
from game.decks.choice import DeckChoice
from game.decks.custom import Credit
from game.decks.writing import FORMAT, to_json
from game.model.cards import CardType
from game.session.storage.ports import StorageFailure
from game.ui.core.pen import Pen
from game.ui.decks.choosing import dealt_deck, keep_button
from game.ui.decks.sharing import MAX_LINK
from tests.ui.decks.decking import deck_of, id_of, previewing, shown, stored, titles, with_deck
from tests.ui.driver import Tab
from tests.ui.fakes import SITE, FakeStorage

SAMPLES = Path(__file__).parents[2] / "samples"


def from_sample(version=FORMAT):
    text = (SAMPLES / f"stored-deck-{version}.json").read_text(encoding="utf-8")
    return Tab("#decks/old", storage=FakeStorage({"deck:old": text}))


def test_the_stored_deck_of_format_1_means_what_it_did():
    deck = deck_of(tab := from_sample(1))
    goose, miller = deck.excuses
    assert (deck.name, deck.source.license) == ("La Granja", "CC BY-SA 4.0")
    assert (goose.type, goose.icon, goose.title["es"]) == (CardType.MONSTER, "goose", "El ganso")
    assert tab.storage.database[miller.image][1].startswith("data:image/png;base64,")
    assert deck.missions[0].text["en"] == "Bring me one egg."


@pytest.mark.parametrize("kind", ["json", "csv"])
def test_a_shared_file_gives_the_same_deck(kind):
    tab = from_sample()
    tab.tap("deck-share", f"share-{kind}")
    name = f"La Granja.{kind}"
    friend = previewing(tab.device.downloads[name].encode(), name)
    friend.tap("deck-keep")
    assert to_json(deck_of(friend)) == to_json(deck_of(tab))


def test_a_shared_link_is_named_and_confirmed_before_it_is_stored():
    tab = from_sample()
    tab.tap("deck-share", "share-link")
    friend = Tab(tab.device.clipboard.removeprefix(SITE))
    assert ("La Granja" in friend.text, stored(friend)) == (True, [])
    friend.tap("deck-keep")
    assert to_json(deck_of(friend)) == to_json(deck_of(tab))
    assert not friend.device.deck_tools.fetched


def test_a_link_cut_short_says_so():
    tab = with_deck()
    tab.tap("deck-share")
    assert "cut short" in Tab(tab.fields["deck-link"].removeprefix(SITE)[:-40]).text


def test_a_deck_too_big_for_a_link_is_offered_as_a_file():
    tab = previewing("\n".join(f"Card {7**n % 10**30}" for n in range(2000)).encode())
    tab.tap("deck-keep", "deck-share")
    assert f"holds {MAX_LINK} characters" in tab.text
    assert {"share-link", "share-json"} & set(tab.controls) == {"share-json"}


def test_a_deck_is_renamed_and_deleted():
    tab = with_deck()
    tab.tap("deck-rename")
    tab.type("deck-name", "  Bag   End ", enter=True)
    assert deck_of(tab).name == "Bag End"
    tab.tap("deck-remove", "confirm-yes")
    assert (tab.screen, stored(tab), "Bag End" in tab.text) == ("decks", [], False)


def test_keeping_the_same_deck_twice_makes_one_copy():
    assert len(stored(with_deck(storage=with_deck().storage))) == 1


@pytest.mark.parametrize("failure", StorageFailure)
def test_a_deck_that_cannot_be_stored_says_so_and_can_still_be_used(failure):
    tab = with_deck(3, storage=FakeStorage(failure=failure))
    assert "share it as a file" in tab.text
    assert shown(tab) == titles(3)
    tab.storage.failure = None
    tab.tap("deck-keep")
    assert (len(stored(tab)), "Not stored" in tab.text) == (1, False)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ('{"format": 1, "excuses": [{"tit', "damaged"),
        ("", "damaged"),
        ("[" * 5000, "damaged"),
        (json.dumps({"format": FORMAT + 1, "excuses": []}), "newer release"),
    ],
    ids=["cut", "empty", "deep", "newer"],
)
def test_a_stored_deck_that_cannot_be_read_is_left_alone_and_can_be_downloaded(text, why):
    tab = Tab("#decks", storage=FakeStorage({"deck:bad": text}))
    assert why in tab.text
    tab.tap("download-bad")
    assert (tab.device.downloads, tab.storage.documents["deck:bad"]) == (
        {"deck-bad.json": text},
        text,
    )
    tab.tap("delete-bad", "confirm-yes")
    assert not stored(tab)


def test_a_guest_can_keep_a_deck_of_missions_alone():
    host, guest = previewing(b"Missions:\nWhere is my hat?"), Tab("#decks", seed=1)
    host.tap("deck-keep")
    choice = DeckChoice(id_of(host), "Shire", mixed=True)
    cards, pen = dealt_deck(host.app.shell, Box.RED, choice), Pen(guest.app.shell.language)
    assert keep_button(pen, guest.app.shell, cards, choice)
    pen.taps["keep-deck"]()
    guest.app.refresh()
    assert "Where is my hat?" in guest.storage.documents[stored(guest)[0]]


def test_a_guest_keeps_the_hosts_own_cards_and_their_credit():
    host, guest = with_deck(5), Tab("#decks", seed=1)
    choice = DeckChoice(id_of(host), "Shire", mixed=True, source=Credit("A wiki"))
    cards, pen = dealt_deck(host.app.shell, Box.RED, choice), Pen(guest.app.shell.language)
    assert not keep_button(pen, host.app.shell, cards, choice)
    assert keep_button(pen, guest.app.shell, cards, choice)
    pen.taps["keep-deck"]()
    guest.app.refresh()
    guest.reload()
    guest.tap("open-" + stored(guest)[0].removeprefix("deck:"))
    assert (shown(guest), "From A wiki" in guest.text) == (titles(5), True)
