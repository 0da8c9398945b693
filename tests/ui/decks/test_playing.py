from random import Random
from urllib.parse import quote

import pytest

from game.decks.boxes import Box
from game.session.storage.ports import StorageFailure
from game.ui.core.ports.deck_tools import Failure, FailureCause
from tests.rules.random_play import BOXES
from tests.ui.decks.decking import (
    ADDRESS,
    dealt,
    id_of,
    linked,
    listing,
    name_players,
    stored,
    titles,
    with_deck,
)
from tests.ui.driver import Tab
from tests.ui.fakes import SITE, FakeStorage

PLAYERS = "&players=Ana,Bo,Cy,Di"


def setting_up(count, players=3):
    tab = with_deck(count)
    tab.tap("deck-play", "play-setup")
    name_players(tab, players)
    return tab


def test_a_deck_is_played_alone_with_the_actions_of_the_chosen_box():
    tab = setting_up(20)
    tab.tap("box-green", "start")
    assert (dealt(tab), tab.game.state.deck.actions) == (titles(20), BOXES[Box.GREEN].actions)


def test_a_deck_is_mixed_with_the_box():
    tab = setting_up(2)
    tab.tap("mix", "start")
    assert dealt(tab) == titles(2) + [card.title["en"] for card in BOXES[Box.RED].excuses]


@pytest.mark.parametrize(("rules", "short"), [("classic", 8), ("scored", 24)])
def test_a_small_deck_says_what_it_lacks_and_starts_once_it_is_topped_up(rules, short):
    tab = setting_up(4, players=5)
    tab.tap(f"rules-{rules}", "start")
    assert (tab.screen, f"of 5 needs {short} more cards" in tab.text) == ("setup", True)
    tab.tap("top-up", "start")
    assert dealt(tab)[:4] == titles(4)
    tab.play_out(Random(0))


@pytest.mark.parametrize(("count", "short"), [(3, True), (40, False)])
def test_solo_play_starts_from_a_decks_page_and_says_if_it_tops_the_deck_up(count, short):
    tab = with_deck(count)
    tab.tap("deck-play")
    assert ("borrows 9 cards" in tab.text, "Top up and play solo" in tab.text) == (short, short)
    tab.tap("play-solo")
    assert (dealt(tab)[:count], len(dealt(tab)) > count) == (titles(count), short)


def test_the_set_up_offers_a_kept_deck_and_the_way_back_to_the_boxes():
    owner = with_deck()
    tab = Tab("#setup", storage=owner.storage)
    name_players(tab)
    tab.tap(f"deck-{id_of(owner)}", "deck-none", "start")
    assert tab.game.state.deck.excuses == BOXES[Box.RED].excuses


def test_a_remembered_deck_that_has_gone_is_named_and_never_swapped_in_silence():
    tab = setting_up(20)
    tab.tap("start")
    del tab.storage.database[stored(tab)[0]]
    tab = Tab("#setup", storage=tab.storage)
    tab.tap("start")
    assert (tab.screen, "“Shire” is not on this device" in tab.text) == ("setup", True)
    tab.tap("use-boxes", "start")
    assert tab.game.state.deck.excuses == BOXES[Box.RED].excuses


@pytest.mark.parametrize("rules", ["classic", "scored"])
@pytest.mark.parametrize("count", [4, 23])
def test_random_taps_take_a_link_to_a_verdict_with_no_storage(rules, count):
    storage = FakeStorage(failure=StorageFailure.BLOCKED)
    tab = linked(f"{PLAYERS}&rules={rules}", listing(count), storage=storage)
    assert tab.onward == ["deck-play"]
    tab.tap("deck-play")
    held = [card.title["en"] for hand in tab.hands.values() for card in hand.excuses]
    tab.play_out(Random(count))
    assert (set(held) <= set(titles(count))) == (count > 4)


def test_a_linked_deck_that_is_big_enough_is_dealt_alone_and_not_stored():
    tab = linked(PLAYERS, listing(9))
    tab.tap("deck-play")
    assert (dealt(tab), stored(tab)) == (titles(9), [])


@pytest.mark.parametrize(
    ("table", "lack"), [(PLAYERS, "of 4 needs 4 more"), ("&solo", "of 5 needs 7 more")]
)
def test_a_small_linked_deck_says_what_it_lacks(table, lack):
    text = linked(table, listing(5)).text
    assert lack in text
    assert "Top up and play" in text


def test_a_link_can_ask_for_a_mix():
    tab = linked(f"{PLAYERS}&mix")
    tab.tap("deck-play")
    assert len(dealt(tab)) == 20 + len(BOXES[Box.RED].excuses)


def test_a_deck_of_missions_alone_is_mixed_with_the_box():
    tab = linked(PLAYERS, b'{"missions": ["Fetch the ring."]}')
    tab.tap("deck-play")
    deck = tab.game.state.deck
    assert (deck.excuses, deck.missions[0].text["en"]) == (
        BOXES[Box.RED].excuses,
        "Fetch the ring.",
    )


def test_a_link_to_solo_play_deals_the_deck_to_the_bots_too():
    tab = linked("&solo", listing(40))
    tab.tap("deck-play")
    assert dealt(tab) == titles(40)


def test_a_linked_deck_can_be_kept_on_the_way_to_its_game():
    tab = linked(PLAYERS)
    tab.tap("deck-keep", "deck-play")
    assert (dealt(tab), len(stored(tab))) == (titles(20), 1)


def test_a_reload_resumes_the_game_with_no_fetch():
    tab = linked(PLAYERS)
    tab.tap("deck-play")
    tab.tap(tab.onward[0])
    tab.device.deck_tools.fetched.clear()
    screen = tab.screen
    tab.reload()
    assert (tab.screen, tab.device.deck_tools.fetched) == (screen, [])


@pytest.mark.parametrize("url", ["players=A,B,C#{place}", "players=A,B,C#deck={quoted}"])
def test_a_shared_deck_can_start_a_game_with_no_fetch(url):
    owner = with_deck()
    owner.tap("deck-share")
    link = owner.fields["deck-link"]
    tab = Tab(url.format(place=link.partition("#")[2], quoted=quote(link, safe="")))
    tab.tap("deck-play")
    assert (dealt(tab), tab.device.deck_tools.fetched) == (titles(20), [])


def test_a_link_with_no_players_leads_to_the_set_up():
    tab = linked()
    tab.tap("deck-play", "play-setup")
    name_players(tab)
    tab.tap("start")
    assert dealt(tab) == titles(20)


def test_a_linked_deck_that_is_declined_is_not_asked_about_again():
    tab = linked()
    tab.tap("back", "play")
    assert (tab.screen, stored(tab), "deck-none" in tab.ids) == ("setup", [], False)


def test_a_link_that_fails_says_why_and_offers_the_boxes():
    tab = linked(PLAYERS, Failure(FailureCause.FORBIDDEN))
    assert "CORS" in tab.text
    tab.tap("without-deck")
    assert tab.game.state.deck.excuses == BOXES[Box.RED].excuses


@pytest.mark.parametrize(
    ("value", "address"),
    [
        ("ours.csv", f"{SITE}ours.csv"),
        ("../decks/ours.csv", "https://darkness.example/decks/ours.csv"),
        ("decks.example/shire.txt", ADDRESS),
    ],
)
def test_a_links_address_may_be_relative_or_lack_its_scheme(value, address):
    assert Tab(f"deck={value}").device.deck_tools.fetched == [address]
