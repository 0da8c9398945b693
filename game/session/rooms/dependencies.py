"""What a room takes from the device that it runs on."""

from collections.abc import Callable
from dataclasses import dataclass

from game.decks.boxes import Boxes
from game.model.cards import Deck
from game.session.room import Room
from game.session.rooms.network import Network
from game.session.rooms.services import Services
from game.session.rooms.signer import Signer
from game.session.word_filter import WordFilter


@dataclass(frozen=True)
class RoomDependencies:
    network: Network
    services: Services
    boxes: Boxes
    entropy: Callable[[], str]
    signer: Signer
    word_filter: Callable[[], WordFilter]
    own_deck: Callable[[Room], Deck | None] = lambda _: None  # it says why, if it has none
    fast: bool = False  # bots do not pause

    def deck_for(self, room: Room) -> Deck | None:
        return self.own_deck(room) if room.choices.deck.id else self.boxes[room.choices.box]
