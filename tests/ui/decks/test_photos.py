"""Many photos at once, and the part of each that its card shows."""

import pytest

from game.decks.links import pack, unpack
from game.decks.photos import title_in
from game.decks.reading import read
from game.decks.writing import to_csv, to_json
from game.model.cards import Framing
from game.ui.core.ports.deck_tools import MAX_PHOTOS, Failure, FailureCause
from game.ui.decks.sharing import whole
from tests.ui.decks.decking import deck_of, with_deck


def photo(number):
    return f"data:image/webp;base64,AAAA{number:04}"


def given(files):
    tab = with_deck(2)
    tab.tap("deck-photos")
    tab.device.deck_tools.give_images("photos", files)
    return tab


def cards(tab):
    return [(card.title["en"], card.image) for card in whole(tab.app.shell, deck_of(tab)).excuses]


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("Pete.jpg", "Pete"),
        ("the-office-printer.PNG", "The office printer"),
        ("Jean-Luc (2).jpeg", "Jean-Luc"),
        ("Mr. Ñandú.webp", "Mr. Ñandú"),
        ("Photocopier.jpg", "Photocopier"),
        ("Christmas 2019.jpg", "Christmas 2019"),
        ("IMG_2041.JPG", ""),
        ("IMG-20260101-WA0007.jpg", ""),
        ("PXL_20260101_101010123.PORTRAIT.jpg", ""),
        ("WhatsApp Image 2026-01-01 at 10.10.10.jpeg", ""),
        ("Captura de pantalla 2026-01-01 a las 10.10.png", ""),
        ("20260101_101010.jpg", ""),
        ("3F2504E0-4F89-11D3-9A0C-0305E82C3301.jpeg", ""),
        ("image.jpg", ""),
        ("", ""),
    ],
)
def test_a_file_that_somebody_named_gives_the_title(name, title):
    assert title_in(name) == title


def test_each_photo_is_stored_as_a_card_and_those_left_out_are_named():
    unreadable = Failure(FailureCause.UNREADABLE)
    files = {"hobbit_2.jpg": photo(1), "Pete.jpg": photo(2), "IMG_7.jpg": photo(3)}
    tab = given(files | {"cat.heic": unreadable, "copy.jpg": photo(2)})
    assert "cat.heic was left out: this browser cannot" in tab.text
    assert "copy.jpg was left out: the deck already has" in tab.text
    tab.reload()
    tab.tap("photos-done")
    expected = [("Hobbit 1", ""), ("Hobbit 2", photo(1)), ("Pete", photo(2)), ("Photo 1", photo(3))]
    assert cards(tab) == expected


def test_too_many_at_once_are_refused():
    tab = given({f"{n}.jpg": photo(n) for n in range(MAX_PHOTOS + 1)})
    assert "more than 100 photos" in tab.text
    assert len(deck_of(tab).excuses) == 2


def test_a_title_and_a_crop_are_stored_without_a_tap_on_done():
    tab = given({"IMG_7.jpg": photo(3)})
    tab.type("title-photo-1", "Aunt <Marge>")
    tab.tap("crop-of-photo-1")
    tab.type("crop-down", "40")
    tab.type("crop-zoom", "9000")
    tab.wait(2)
    tab.reload()
    card = deck_of(tab).excuses[-1]
    assert (card.title["es"], card.framing) == ("Aunt <Marge>", Framing(50, 40, 300))


def test_removing_takes_a_new_card_but_only_the_photo_of_an_old_one_and_can_be_undone():
    tab = given({"Hobbit 2.jpg": photo(1), "Pete.jpg": photo(2)})
    tab.tap("remove-hobbit-2", "remove-pete")
    assert cards(tab) == [("Hobbit 1", ""), ("Hobbit 2", "")]
    tab.tap("notice-undo")
    assert cards(tab)[-1] == ("Pete", photo(2))


def test_a_crop_can_be_changed_later_and_travels_in_every_export():
    tab = given({"Pete.jpg": photo(2)})
    tab.tap("photos-done", "card-2", "crop")
    tab.type("crop-across", "10")
    tab.tap("crop-done", "card-save")
    assert "--focus:10% 0%;--zoom:100%" in tab.html
    deck = whole(tab.app.shell, deck_of(tab))
    for reading in (read(to_json(deck)), read(to_csv(deck)), unpack(pack(deck))):
        assert (reading.deck.excuses[2].framing, reading.problems) == (Framing(10), ())


def test_a_framing_out_of_range_is_reported_and_the_card_kept():
    reading = read(f'[{{"title": "Pete", "image": "{photo(1)}", "framing": "0 0 9"}}]')
    assert reading.deck.excuses[0].framing == Framing()
    assert [problem.code for problem in reading.problems] == ["bad_value"]
