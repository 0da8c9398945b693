"""Pictures and dealt decks are stored once, however many documents use them."""

import json

import pytest

from game.decks.limits import MAX_BYTES
from game.session.storage.ports import StorageFailure
from game.session.storage.save_store import FINISHED_GAMES_KEPT
from game.ui.core.ports.deck_tools import MAX_OWN_IMAGE
from tests.ui.chronicle.tales import adjourned
from tests.ui.decks.decking import previewing, with_deck
from tests.ui.driver import Tab, game_url
from tests.ui.fakes import FakeStorage
from tests.ui.storage.photos import kinds, photo, photos_on, play_it, with_album


def deck_page(tab):
    return Tab(f"#decks/{tab.deck_id}", storage=tab.storage)


def test_three_games_share_one_copy_of_their_cards_and_photos():
    owner = with_album()
    for _ in range(3):
        play_it(deck_page(owner))
    assert kinds(owner.storage) == {"deck": 1, "picture": 20, "cards": 1, "game": 3}


def test_a_move_writes_as_little_with_a_large_deck_as_with_a_small_one():
    small, large = play_it(with_album(20)), play_it(with_album(300, 6000))
    written = [tab.device.database.written[-1] for tab in (small, large)]
    assert max(written) < 3000


def test_a_game_keeps_its_cards_and_photos_when_its_deck_is_deleted():
    owner = with_album()
    game = play_it(deck_page(owner))
    hand = photos_on(game)
    owner.tap("deck-remove", "confirm-yes")
    game.reload()
    game.tap("curtain-1")
    assert len(hand) == 3
    assert photos_on(game) == hand


def test_a_replaced_photo_stays_for_as_long_as_a_game_uses_it():
    owner = with_album()
    play_it(deck_page(owner))
    owner.tap("card-0", "picture")
    owner.device.deck_tools.give_image("own-image", photo(99))
    owner.tap("card-save")
    assert kinds(owner.storage)["picture"] == 21
    screen = Tab("#storage", storage=owner.storage)
    screen.tap("choose-all-game", "delete-chosen", "confirm-yes")
    assert kinds(owner.storage) == {"deck": 1, "picture": 20}
    assert photos_on(deck_page(owner)) == [photo(99), *map(photo, range(1, 20))]


def test_the_home_page_reads_no_document():
    storage = adjourned().storage
    for seed in range(3):
        Tab(game_url(seed=seed), storage=storage)
    with_album(storage=storage)
    tab = Tab(storage=storage)
    assert "2 older games" in tab.text
    tab.tap("storage", "back", "chronicles", "back", "play")
    assert tab.device.database.fetched == []


@pytest.mark.parametrize("kind", ["json", "csv"])
def test_a_deck_with_more_photos_than_a_text_file_may_hold_is_exported_and_imported(kind):
    owner = with_album(300, MAX_OWN_IMAGE - 40)
    owner.tap("deck-share", f"share-{kind}")
    file = owner.device.downloads[f"Family.{kind}"].encode()
    friend = previewing(file, f"Family.{kind}")
    friend.tap("deck-keep")
    pictures = [{k for k in tab.storage.database if "picture" in k} for tab in (owner, friend)]
    assert len(file) > MAX_BYTES
    assert (len(pictures[0]), pictures[1]) == (300, pictures[0])


def test_a_link_holds_the_photos_themselves():
    owner = with_album(3)
    owner.tap("deck-share")
    friend = Tab("#" + owner.fields["deck-link"].partition("#")[2])
    assert photos_on(friend) == [photo(0), photo(1), photo(2)]


def test_a_card_is_said_to_be_in_only_once_it_is_stored():
    tab = with_deck(1)
    tab.tap("add-card")
    tab.device.database.slow = True
    tab.type("card-title", "Frodo", enter=True)
    assert "is in" not in tab.text
    tab.device.database.slow = False
    tab.device.database.settle()
    assert "“Frodo” is in" in tab.text
    tab.storage.failure = StorageFailure.FULL
    tab.type("card-title", "Sam", enter=True)
    assert ("is in" in tab.text, "No room to store the deck" in tab.text) == (False, True)


def test_photos_that_did_not_fit_are_stored_with_their_deck_once_there_is_room():
    storage = Tab(game_url()).storage
    storage.failure = StorageFailure.FULL
    tab = with_album(storage=storage)
    assert photos_on(tab) == [*map(photo, range(20))]
    tab.tap("close-notice", "back", "back", "storage", "choose-all-game", "delete-chosen")
    assert "Not saved" in tab.text
    storage.failure = None
    tab.tap("confirm-yes")
    assert ("Not saved" in tab.text, kinds(storage)) == (False, {"deck": 1, "picture": 20})


def test_a_deletion_that_the_browser_refuses_is_told_and_shows_the_game_again():
    tab = Tab("#storage", storage=Tab(game_url()).storage)
    tab.storage.refusal = lambda _: StorageFailure.BLOCKED
    tab.tap("choose-all-game", "delete-chosen", "confirm-yes")
    assert ("would not delete" in tab.text, "Games: 1" in tab.text) == (True, True)


def test_a_tap_that_needs_the_database_is_carried_out_when_it_answers():
    tab = Tab("#setup", storage=(owner := with_album()).storage)
    tab.device.database.slow = True
    tab.tap(f"deck-{owner.deck_id}")
    assert f"deck-{owner.deck_id}" not in tab.pressed
    tab.device.database.slow = False
    tab.device.database.settle()
    assert f"deck-{owner.deck_id}" in tab.pressed


def test_a_game_ended_by_mistake_outlasts_the_next_ones():
    storage = FakeStorage()
    ended = adjourned(storage=storage)
    Tab(game_url(seed=2), storage=storage)
    tab = Tab("#storage", storage=storage)
    tab.tap(f"open-game-{ended.url.partition('#game=')[2]}", "undo")
    assert (tab.screen, tab.moves) == ("turn", 1)


def test_finished_games_do_not_pile_up():
    storage = FakeStorage()
    for _ in range(FINISHED_GAMES_KEPT + 3):
        adjourned(storage=storage)
    labels = [json.loads(text).get("label") for text in storage.documents.values()]
    assert len([label for label in labels if label]) == FINISHED_GAMES_KEPT + 1
