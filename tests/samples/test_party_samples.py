"""A cropped photo, and a room that mixes a deck and its guests' cards with the box."""

import json

from game.decks.documents import from_document
from game.model.cards import Framing
from game.session.rooms.records import read_record, read_room_game
from tests.samples.test_samples import sample


def test_the_deck_keeps_its_crop():
    deck = from_document(json.loads(sample("party-deck-1.json")))
    assert [card.framing for card in deck.excuses] == [Framing(), Framing(), Framing(50, 40, 150)]


def test_the_room_keeps_its_guests_cards_and_what_its_deal_favours():
    text = sample("party-room-1.json")
    record = read_record(text)
    [card] = record.room.guest_cards
    assert (card.title, card.text, record.room.name_of(card.device)) == ("The dog", "Woof.", "Ana")
    assert read_room_game(text, record).state.deck.favoured == ("own_", "guest_")
