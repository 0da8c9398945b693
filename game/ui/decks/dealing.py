"""From a choice of deck to the cards that a table is dealt."""

from dataclasses import dataclass

from game.decks.boxes import Box
from game.decks.choice import DeckChoice
from game.decks.custom import CustomDeck
from game.decks.playing import lacking, playable, topped_up
from game.model.cards import Deck
from game.model.players import MIN_PLAYERS
from game.model.table import RuleSet
from game.rules.seating import capacity
from game.session.storage.parts import with_pictures_apart
from game.ui.core.frame import Notice
from game.ui.core.shell import Shell
from game.ui.decks.deck_store import deck_store


@dataclass(frozen=True)
class DealSettings:
    box: Box
    rules: RuleSet
    players: int

    @property
    def seats(self) -> int:
        """A lobby may hold fewer people than any game needs."""
        return max(self.players, MIN_PLAYERS)

    def lacks(self, shell: Shell, deck: CustomDeck, *, mixed: bool) -> int:
        own = Deck(deck.excuses + (shell.boxes[self.box].excuses if mixed else ()), (), ())
        return lacking(own, self.rules, self.seats)


def deal(shell: Shell, chosen: DeckChoice, settings: DealSettings) -> Deck | None:
    custom = deck_store(shell).get(chosen.id)
    if custom is None:
        shell.notify(Notice("decks.gone", {"name": chosen.name}))
        return None
    custom = with_pictures_apart(shell.store, custom)
    deck = playable(custom, shell.boxes[settings.box], mixed=chosen.mixed)
    if chosen.top_up and capacity(deck, settings.rules) < settings.seats:
        return topped_up(deck, shell.boxes[Box.BOTH], settings.rules, settings.seats)
    if short := lacking(deck, settings.rules, settings.seats):
        shell.notify(Notice("decks.lacks", {"count": short, "players": settings.seats}))
        shell.focus = "top-up"
        return None
    return deck
