"""An embed's deck. Its editor has checked it, so a reader only waits for it to arrive."""

from collections.abc import Sequence
from dataclasses import replace

from game.decks.choice import DeckChoice
from game.decks.drafts import Reading
from game.ui.core.deck_sources import DeckSource
from game.ui.core.frame import Screen, message_screen
from game.ui.core.icons import Icon
from game.ui.core.pen import Pen
from game.ui.core.shell import Page, Shell
from game.ui.decks.deck_store import deck_store, link_key
from game.ui.decks.importing import explain
from game.ui.decks.linked_import import follow_the_link, linked_import, loose_id, mixes
from game.ui.decks.naming import deck_name


class FramedDeckPage(Page):
    def __init__(self, shell: Shell, sources: Sequence[DeckSource]) -> None:
        self._shell, self._sources = shell, sources
        self._work = linked_import(shell, sources)

    def catch_up(self) -> None:
        self._work.catch_up()
        if isinstance(self._work.outcome, Reading):
            shell, deck = self._shell, self._work.outcome.deck
            decks, deck_id = deck_store(shell), loose_id(self._sources)
            mixed = mixes(shell.device.address(), deck)
            decks.loose[deck_id] = deck = replace(deck, name=deck_name(shell, deck.name))
            decks.proposed = DeckChoice(deck_id, deck.name, mixed, top_up=True, source=deck.source)
            self._go_on()

    def draw(self, pen: Pen) -> Screen:
        outcome = self._work.outcome
        if outcome is None or isinstance(outcome, Reading):
            waiting = pen.say("decks.loading"), pen.say("decks.fetching")
            return message_screen("deck-loading", *waiting)
        retry, boxes = pen.say("decks.retry"), pen.say("decks.framed.boxes")
        return message_screen(
            "deck-error",
            pen.say("decks.framed.failed"),
            explain(pen, outcome),
            pen.button("retry", retry, self._work.start, "button gold", picture=Icon.REFRESH),
            pen.button("without-deck", boxes, self._go_on, play=True),
        )

    def _go_on(self) -> None:
        deck_store(self._shell).settled.add(link_key(self._sources))
        follow_the_link(self._shell)
