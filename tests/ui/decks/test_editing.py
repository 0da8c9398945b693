import json
from dataclasses import replace

import pytest

from game.decks.limits import MAX_CARDS, MAX_TEXT, MAX_TITLE
from game.model.cards import CardType
from game.ui.core.languages import LANGUAGES
from game.ui.core.pen import Pen
from game.ui.core.ports.deck_tools import Failure, FailureCause
from game.ui.decks import size
from game.ui.widgets.cards import excuse_card
from tests.ui.decks.decking import deck_of, previewing, shown, with_deck
from tests.ui.driver import Tab

IMAGE = "data:image/webp;base64,UklGRg=="


def new_deck(name="Shire"):
    tab = Tab("#decks")
    tab.tap("new-deck")
    tab.type("deck-name", name, enter=True)
    return tab


def test_a_title_is_enough_and_the_card_is_drawn_as_it_is_typed():
    tab = new_deck("")
    tab.type("card-title", "A Dragon")
    assert shown(tab, "proof") == ["A Dragon"]
    tab.tap("card-save")
    tab.reload()
    deck = deck_of(tab)
    (card,) = deck.excuses
    assert (deck.name, card.title["es"], card.type) == ("My deck", "A Dragon", CardType.MONSTER)
    assert "dragon" in card.icon


def test_enter_saves_a_card_and_starts_the_next():
    tab = new_deck()
    for title in ("Frodo", "Sam", "Sam"):
        tab.type("card-title", title, enter=True)
        assert (tab.fields["card-title"], tab.device.focus) == ("", "card-title")
    assert len({card.id for card in deck_of(tab).excuses}) == 3


@pytest.mark.parametrize(
    ("title", "line", "complaint"),
    [
        (" ", "A line", "needs a title"),
        ("x" * (MAX_TITLE + 2), "", "2 characters too many"),
        ("Frodo", "x" * (MAX_TEXT + 1), "1 character too many"),
    ],
)
def test_a_faulty_card_is_not_saved_and_its_words_stay(title, line, complaint):
    tab = new_deck()
    tab.type("card-title", title)
    tab.type("card-text", line)
    tab.tap("card-save")
    assert complaint in tab.text
    assert (tab.fields, deck_of(tab).excuses) == ({"card-title": title, "card-text": line}, ())


def test_a_chosen_type_and_picture_outlast_a_new_title():
    tab = new_deck()
    tab.tap("type-event", "picture")
    tab.type("picture-search", "queso")
    tab.tap("icon-cheese-wedge")
    tab.type("card-title", "A Dragon")
    tab.tap("card-save")
    assert [(c.type, c.icon) for c in deck_of(tab).excuses] == [(CardType.EVENT, "cheese-wedge")]


def test_an_own_image_is_kept_until_an_icon_is_chosen():
    tab = with_deck(1)
    tab.tap("card-0", "picture")
    tab.device.deck_tools.give_image("own-image", Failure(FailureCause.UNREADABLE))
    assert "cannot read that file as an image" in tab.text
    tab.device.deck_tools.give_image("own-image", IMAGE)
    tab.tap("card-save")
    assert f'<img src="{IMAGE}"' in tab.html
    tab.tap("card-0", "picture")
    tab.tap(next(name for name in tab.controls if name.startswith("icon-")), "card-save")
    assert "<img" not in tab.html


@pytest.mark.parametrize(
    "image",
    ["javascript:alert(1)", "data:image/svg+xml;base64,AAAA", 'https://a.example/"onerror="x'],
)
def test_an_image_from_a_save_or_a_peer_is_checked_where_it_is_drawn(image):
    card = replace(deck_of(with_deck(1)).excuses[0], image=image)
    assert "<img" not in excuse_card(Pen(LANGUAGES["en"]), card)


def test_markup_stays_text():
    tab = new_deck("<i>{deck}")
    tab.type("card-title", "<i>{x}", enter=True)
    pages = [tab.html]
    for control in ("back", "deck-print", "back", "back"):
        tab.tap(control)
        pages.append(tab.html)
    assert all("<i>" not in page and "&lt;i&gt;{" in page for page in pages)


def test_editing_one_language_leaves_a_translation_alone():
    cards = [{"title": {"en": "Goose", "es": "Ganso"}, "text": "Honk"}]
    tab = previewing(json.dumps({"excuses": cards}).encode(), "Farm.json")
    tab.tap("deck-keep", "card-0")
    tab.type("card-title", "Gander")
    tab.type("card-text", "Hiss")
    tab.tap("card-save")
    (card,) = deck_of(tab).excuses
    assert (card.title, card.text["es"]) == ({"en": "Gander", "es": "Ganso"}, "Hiss")


def test_editing_in_a_language_that_a_translated_card_lacks_adds_it(made_up_language):
    deck = {"excuses": [{"title": {"en": "Goose", "es": "Ganso"}}], "missions": ["Well?"]}
    tab = previewing(json.dumps(deck).encode(), "Farm.json", languages=["qaa"])
    tab.tap("deck-keep", "card-0")
    tab.type("card-title", "Ansero")
    tab.tap("card-save", "mission-0")
    tab.type("mission-text", "Nu?")
    tab.tap("mission-save")
    assert deck_of(tab).excuses[0].title == {"en": "Goose", "es": "Ganso", "qaa": "Ansero"}
    assert deck_of(tab).missions[0].text == {"en": "Nu?", "es": "Nu?"}


def test_translating_a_card_that_came_only_in_french_keeps_the_french():
    tab = previewing(json.dumps({"excuses": [{"title": {"fr": "Oie"}}]}).encode(), "Farm.json")
    tab.tap("deck-keep", "card-0")
    tab.type("card-title", "Goose")
    tab.tap("card-save")
    tab.reload()
    assert deck_of(tab).excuses[0].title == {"en": "Goose", "es": "Goose", "fr": "Oie"}


def test_a_card_is_changed_in_its_place_or_deleted_and_the_search_is_kept():
    tab = with_deck(3)
    tab.type("search", "hobbit")
    tab.tap("card-1")
    tab.type("card-title", "Hobbit Sam")
    tab.tap("card-save", "card-0", "card-remove", "confirm-yes")
    assert (shown(tab), tab.fields["search"]) == (["Hobbit Sam", "Hobbit 3"], "hobbit")


def test_leaving_a_changed_card_asks_first():
    tab = with_deck(1)
    tab.tap("card-0")
    tab.type("card-title", "Sam")
    tab.tap("back", "confirm-no")
    assert tab.fields["card-title"] == "Sam"
    tab.tap("back", "confirm-yes")
    assert shown(tab) == ["Hobbit 1"]


def test_missions_are_added_changed_and_deleted():
    tab = with_deck(1)
    for words in ("Fetch the ring.", "Mind the gate."):
        tab.tap("add-mission")
        tab.type("mission-text", words)
        tab.tap("mission-save")
    tab.tap("mission-1")
    tab.type("mission-text", "Mind the eye.")
    tab.tap("mission-save", "mission-0", "mission-remove", "confirm-yes")
    tab.reload()
    assert [mission.text["es"] for mission in deck_of(tab).missions] == ["Mind the eye."]


def test_two_tabs_add_to_one_deck_without_loss():
    first = new_deck()
    second = Tab(first.url, storage=first.storage)
    first.type("card-title", "Frodo")
    second.type("card-title", "Sam", enter=True)
    first.tap("card-save")
    assert shown(first) == ["Sam", "Frodo"]


def test_images_cannot_take_a_deck_past_the_size_of_a_file(monkeypatch):
    monkeypatch.setattr(size, "MAX_PICTURE_BYTES", 2000)
    tab = with_deck(1)
    tab.tap("card-0", "picture")
    tab.device.deck_tools.give_image("own-image", "data:image/webp;base64," + "A" * 2000)
    tab.tap("card-save")
    assert (tab.screen, deck_of(tab).excuses[0].image) == ("card-editor", "")
    assert "Use fewer images" in tab.text


def test_a_full_deck_takes_no_more():
    tab = with_deck(MAX_CARDS)
    tab.tap("add-card")
    assert (tab.screen, f"{MAX_CARDS} cards at most" in tab.text) == ("deck", True)


def test_deleting_a_mission_asks_first_and_a_no_returns_to_it():
    tab = with_deck(1)
    tab.tap("add-mission")
    tab.type("mission-text", "Fetch the ring.")
    tab.tap("mission-save", "mission-0", "mission-remove", "confirm-no")
    assert (tab.fields["mission-text"], len(deck_of(tab).missions)) == ("Fetch the ring.", 1)


def test_an_own_picture_that_an_icon_replaces_can_be_put_back():
    tab, photo = with_deck(1), "data:image/webp;base64,AAAA"
    tab.tap("card-0", "picture")
    tab.device.deck_tools.give_image("own-image", photo)
    tab.tap("picture")
    tab.tap(next(name for name in tab.controls if name.startswith("icon-")), "notice-undo")
    tab.tap("card-save")
    assert f'<img src="{photo}"' in tab.html
