"""A page about a deck that may be deleted under it, in another tab."""

from functools import partial

from game.decks.custom import CustomDeck
from game.ui.core.address import DECKS
from game.ui.core.frame import Screen, message_screen
from game.ui.core.pen import Pen
from game.ui.core.shell import Page, Shell
from game.ui.decks.deck_store import deck_store


class OwnDeckPage(Page):
    def __init__(self, shell: Shell, deck_id: str) -> None:
        self._shell = shell
        self._id = deck_id

    def draw(self, pen: Pen) -> Screen:
        if deck := self.deck(pen):
            return self.draw_deck(pen, deck)
        back = pen.button("to-decks", pen.say("home.cards"), partial(self._shell.go, DECKS))
        title, why = pen.say("decks.missing"), pen.say("decks.missing.why")
        return message_screen("deck-missing", title, why, back)

    def deck(self, pen: Pen) -> CustomDeck | None:
        return deck_store(self._shell).get(self._id)

    def draw_deck(self, pen: Pen, deck: CustomDeck) -> Screen:
        raise NotImplementedError
