"""What a room takes from the device that it runs on."""

from collections.abc import Callable
from dataclasses import dataclass

from game.decks.boxes import Box, Boxes
from game.decks.choice import DeckChoice
from game.model.cards import Deck
from game.session.rooms.network import Network
from game.session.rooms.services import Services


@dataclass(frozen=True)
class Kit:
    network: Network
    services: Services
    boxes: Boxes
    entropy: Callable[[], str]
    # None if the deck is not to be had, in which case it has said why.
    own_deck: Callable[[Box, DeckChoice], Deck | None] = lambda *_: None
    brisk: bool = False  # bots do not pause

    def deck(self, box: Box, choice: DeckChoice) -> Deck | None:
        return self.own_deck(box, choice) if choice.id else self.boxes[box]
