"""The cards of a box."""

from functools import partial

from game.decks.boxes import Box
from game.decks.choice import DeckChoice
from game.ui.core.address import DECKS
from game.ui.core.frame import Screen
from game.ui.core.icons import Icon
from game.ui.core.markup import box
from game.ui.core.pen import Pen
from game.ui.core.shell import Page, Shell
from game.ui.decks.gallery import Gallery
from game.ui.decks.places import PRINT, deck_place
from game.ui.decks.starting import offer_play
from game.ui.widgets.cards import action_card
from game.ui.widgets.layout import group, titled_screen


class BoxPage(Page):
    def __init__(self, shell: Shell, colour: Box) -> None:
        self._shell = shell
        self._colour = colour
        self._gallery = Gallery(shell)

    def draw(self, pen: Pen) -> Screen:
        shell, deck = self._shell, self._shell.boxes[self._colour]
        printing = partial(shell.go, deck_place(self._colour, PRINT))
        play = partial(offer_play, shell, DeckChoice(), self._colour)
        actions = (action_card(pen, card, typed=False) for card in deck.actions)
        return titled_screen(
            pen,
            "deck",
            pen.say(f"decks.box.{self._colour}"),
            partial(shell.go, DECKS),
            self._gallery.draw(pen, deck.excuses),
            group(pen.say("count.actions", count=len(deck.actions)), box("spread", *actions)),
            footer=box(
                "row",
                pen.button("deck-print", pen.say("decks.print"), printing, picture=Icon.PRINT),
                pen.button("deck-play", pen.say("decks.play"), play, "button gold"),
            ),
        )
