from game.decks.boxes import Box
from game.model.cards import CardType
from game.ui.decks.gallery import PAGE_SIZE
from tests.rules.random_play import BOXES
from tests.ui.decks.decking import name_players, previewing, shown, with_deck
from tests.ui.driver import Tab

EVERY_CARD = BOXES[Box.BOTH].excuses


def test_turning_the_pages_shows_every_card_once():
    tab, seen = Tab("#decks"), []
    while len(seen) < len(EVERY_CARD):
        seen += shown(tab)
        tab.tap("next")
    assert seen == [card.title["en"] for card in EVERY_CARD]


def test_a_search_ignores_case_accents_and_the_order_of_words():
    tab = previewing("El Ñandú Veloz\nEl Búho\nUn ñu".encode())
    tab.type("search", "VELOZ nandu")
    assert shown(tab) == ["El Ñandú Veloz"]


def test_a_search_reads_the_lines_too_in_the_players_language():
    tab, card = Tab("#decks", languages=["es"]), EVERY_CARD[-1]
    tab.type("search", card.text["es"])
    assert shown(tab) == [card.title["es"]]


def test_a_search_from_a_later_page_starts_at_its_first_result():
    tab = with_deck(200)
    tab.tap("next", "next")
    tab.type("search", "hobbit")
    assert shown(tab)[0] == "Hobbit 1"


def test_the_shelf_searches_own_decks_with_the_boxes():
    tab = with_deck()
    tab.tap("back")
    tab.type("search", "hobbit 20")
    assert shown(tab) == ["Hobbit 20"]
    tab.type("search", "zzz")
    assert "No such card" in tab.text


def test_a_type_filters_until_it_is_tapped_again():
    tab = Tab("#decks")
    tab.tap("only-wild")
    assert shown(tab) == [card.title["en"] for card in EVERY_CARD if card.type is CardType.WILD]
    tab.tap("only-wild")
    assert f"{len(EVERY_CARD)} cards" in tab.text


def test_a_card_enlarges():
    tab = Tab("#decks/green")
    tab.tap("card-2")
    assert shown(tab, "enlarged") == [BOXES[Box.GREEN].excuses[2].title["en"]]


def test_the_largest_deck_draws_one_page_of_cards():
    assert len(shown(with_deck(2000))) == PAGE_SIZE


def test_a_box_is_played_from_its_page():
    tab = Tab("#decks/green")
    tab.tap("deck-play", "play-setup")
    name_players(tab)
    tab.tap("start")
    assert tab.game.state.deck.excuses == BOXES[Box.GREEN].excuses


def test_the_address_of_a_deck_that_is_not_here_says_so():
    for place in ("nope", "nope/print", "nope/card="):
        assert "No such deck" in Tab(f"#decks/{place}").text
