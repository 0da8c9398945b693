"""Updates, imports into a deck, and the blank sheet."""

from io import BytesIO

import pytest
from openpyxl import load_workbook

from game.decks.custom import Credit, CustomDeck
from game.decks.limits import MAX_CARDS
from game.decks.merging import extended
from game.ui.decks.sharing import link_to, whole
from tests.ui.decks.decking import deck_of, id_of, listing, previewing, stored, titles, with_deck
from tests.ui.driver import Tab
from tests.ui.fakes import SITE

PHOTO = "data:image/webp;base64,AAAA"


def words(tab):
    return [(card.title["en"], card.text["en"]) for card in deck_of(tab).excuses]


def offered(tab):
    return [name.removeprefix("receive-") for name in tab.controls if name.startswith("receive-")]


def imported_into(tab, content):
    tab.tap("deck-import")
    tab.device.deck_tools.give_file("deck-file", "More.csv", content)
    tab.tap("deck-keep")


def corrected(first, name="Shire v2.txt"):
    content = "\n".join(["Hobbit 1: Hungry.", *titles(4)[1:], "Smaug"]).encode()
    tab = previewing(content, name, storage=first.storage, seed=7)
    tab.tap("deck-keep")
    return tab


def test_a_corrected_deck_is_offered_as_an_update_whatever_its_name():
    first = with_deck(5)
    tab = corrected(first)
    assert offered(tab) == ["update", "add", "both"]
    assert "1 new · 1 changed · 1 removed" in tab.text
    assert tab.text.partition("An update rewrites or removes: ")[2].count(",") == 1
    tab.tap("receive-update")
    assert (id_of(tab), len(stored(tab)), deck_of(tab).name) == (id_of(first), 1, "Shire")
    assert (words(tab)[0], words(tab)[-1]) == (("Hobbit 1", "Hungry."), ("Smaug", ""))


def test_an_update_keeps_the_photos_and_undo_brings_back_even_those_it_dropped():
    first = with_deck(5)
    first.tap("deck-photos")
    photos = {"Hobbit 1.jpg": PHOTO, "Hobbit 5.jpg": PHOTO + "BBBB"}
    first.device.deck_tools.give_images("photos", photos)
    tab = corrected(first)
    tab.tap("receive-update")
    assert [bool(card.image) for card in deck_of(tab).excuses] == [True] + [False] * 4
    tab.tap("notice-undo")
    tab.reload()
    images = [card.image for card in whole(tab.app.shell, deck_of(tab)).excuses]
    assert images == [PHOTO, "", "", "", PHOTO + "BBBB"]


def test_a_corrected_link_is_an_update_too():
    friend, sender = with_deck(5), with_deck(6)
    link = link_to(sender.app.shell, deck_of(sender))
    tab = Tab(link.removeprefix(SITE), storage=friend.storage, seed=7)
    tab.tap("deck-keep", "receive-update")
    assert (len(stored(tab)), len(deck_of(tab).excuses)) == (1, 6)


def test_both_can_be_kept_under_names_that_differ():
    tab = corrected(with_deck(5), "Shire.txt")
    tab.tap("receive-both")
    assert (len(stored(tab)), deck_of(tab).name) == (2, "Shire (2)")


def test_an_unrelated_deck_is_kept_with_no_question():
    first = previewing("東京\n大阪".encode(), "East.txt")
    first.tap("deck-keep")
    tab = previewing("Москва\nОмск".encode(), "North.txt", storage=first.storage, seed=7)
    tab.tap("deck-keep")
    assert len(stored(tab)) == 2


def test_importing_into_a_deck_adds_fills_in_and_doubles_nothing():
    tab = with_deck(4)
    rows = "Title,Text,Type\nhobbit 1,Hungry.,\nPete,Late.,\nWhere is my tea?,,Mission\n"
    imported_into(tab, f"{rows}Ann,,\nBob,,\nCy,,".encode())
    assert offered(tab)[0] == "add"
    tab.tap("receive-add")
    imported_into(tab, rows.replace("Late.", "Loud.").encode())
    tab.tap("receive-add")
    deck = deck_of(tab)
    assert words(tab)[0] == ("Hobbit 1", "Hungry.")
    assert [text for title, text in words(tab) if title == "Pete"] == ["Late.", "Loud."]
    assert (len(set(deck.excuses)), len(deck.missions), len(stored(tab))) == (9, 1, 1)


def test_an_import_that_would_overfill_the_deck_is_refused():
    tab = with_deck(1, "Small.txt")
    imported_into(tab, listing(MAX_CARDS).replace(b"Hobbit", b"Orc"))
    tab.tap("receive-add")
    assert "2000 cards at most" in tab.text
    assert len(deck_of(tab).excuses) == 1


def test_joined_decks_credit_both_sources():
    old, new = (CustomDeck(source=Credit(name, "", "CC BY-SA")) for name in ("One", "Two"))
    assert extended(extended(old, new), new).source == Credit("One; Two", "", "CC BY-SA")


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("kind", ["xlsx", "csv"])
def test_the_blank_sheet_comes_back_as_just_what_was_written_in_it(language, kind):
    tab = Tab("#decks/import", languages=[language])
    tab.tap("blank-sheet", "blank-xlsx", "blank-csv", "close-sheet")
    files = {name.rpartition(".")[2]: body for name, body in tab.device.downloads.items()}
    workbook = load_workbook(BytesIO(files["xlsx"]))
    types = workbook.active.data_validations.dataValidation[-1].formula1.strip('"').split(",")
    rows = [("Pete", "Late again.", ""), *((f"Thing {n}", "", t) for n, t in enumerate(types))]
    for row in rows:
        workbook.active.append(row)
    workbook.save(filled := BytesIO())
    plain = files["csv"] + "\r\n".join(map(",".join, rows))
    content = filled.getvalue() if kind == "xlsx" else plain.encode()
    tab.device.deck_tools.give_file("deck-file", f"Party.{kind}", content)
    assert 'class="problems"' not in tab.html
    tab.tap("deck-keep")
    deck = deck_of(tab)
    assert words(tab) == [row[:2] for row in rows[:-1]]
    kinds = "person object place monster event wild"
    assert [card.type for card in deck.excuses[1:]] == kinds.split()
    assert [mission.text["es"] for mission in deck.missions] == ["Thing 6"]
