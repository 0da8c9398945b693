"""Choosing one of this device's decks for a game."""

from collections.abc import Callable

from game.decks.boxes import Box
from game.decks.choice import DeckChoice
from game.model.cards import Deck
from game.model.table import RuleSet
from game.ui.markup import NOTHING, Html
from game.ui.pen import Pen
from game.ui.shell import Shell


def deck_choices(
    pen: Pen,
    shell: Shell,
    chosen: DeckChoice,
    *,
    box: Box,
    rules: RuleSet,
    players: int,
    change: Callable[[DeckChoice], object],
) -> Html:
    return NOTHING


def linked_choice(shell: Shell) -> DeckChoice | None:
    """The deck that the URL's `deck` parameter has brought, if any."""
    return None


def dealt_deck(shell: Shell, box: Box, chosen: DeckChoice) -> Deck | None:
    """None, with a notice, if the chosen deck is gone or cannot be read."""
    return shell.boxes[box]
