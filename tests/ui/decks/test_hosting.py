from tests.ui.decks.decking import ADDRESS, listing, titles, with_deck
from tests.ui.rooms.phones import Phone


def hosting_from_a_link(count):
    host = Phone(f"deck={ADDRESS}&host&name=Olga")
    host.device.deck_tools.web[ADDRESS] = listing(count)
    host.device.deck_tools.answer()
    host.tap("deck-play")
    host.wait(0.5)
    return host


def guests_cards(host):
    guests = [host.invites(name) for name in ("Ana", "Ben")]
    host.tap("start")
    assert not guests[0].device.deck_tools.fetched
    return [card.title["en"] for card in guests[0].client.cards.deck.excuses]


def test_a_link_opens_a_room_with_its_deck_topped_up():
    cards = guests_cards(hosting_from_a_link(4))
    assert (cards[:4], len(cards) >= 6) == (titles(4), True)


def test_a_host_who_reloads_the_lobby_gets_the_linked_deck_again():
    host = hosting_from_a_link(20)
    host.reload()
    host.wait(1)
    host.device.deck_tools.answer()
    host.wait(5)
    assert guests_cards(host) == titles(20)


def test_a_decks_play_button_opens_a_room_with_it():
    owner = with_deck()
    host = Phone(owner.url, storage=owner.storage)
    host.tap("deck-play", "play-host")
    host.type("name", "Olga", enter=True)
    assert guests_cards(host) == titles(20)
