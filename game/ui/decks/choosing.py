"""What the rest of the game asks about this device's decks. It is light to import."""

from typing import TYPE_CHECKING

from game.decks.boxes import Box
from game.decks.choice import DeckChoice
from game.model.cards import Deck
from game.model.players import MIN_PLAYERS
from game.model.table import RuleSet
from game.ui.core.markup import NOTHING, Html, join, tag
from game.ui.core.party import Party
from game.ui.core.pen import Pen
from game.ui.core.shell import Shell
from game.ui.widgets.choices import Change, box_choices, rule_choices

if TYPE_CHECKING:
    from game.session.room import Choices


def game_choices(
    pen: Pen,
    shell: Shell,
    chosen: "Party | Choices",
    players: int,
    change: Change,
    *,
    decks: bool = True,
) -> Html:
    """The rules, the boxes and the deck, for the set-up and the lobby alike."""
    from game.ui.decks.dealing import DealSettings
    from game.ui.decks.options import DeckOptions

    settings = DealSettings(chosen.box, chosen.rules, players)
    rules = rule_choices(pen, chosen.rules, change)
    boxes = box_choices(pen, shell.boxes, chosen, players, change)
    if decks:
        return join((rules, DeckOptions(pen, shell, chosen.deck, settings, change).draw(), boxes))
    deck = tag("p", pen.say("lobby.deck", name=chosen.deck.name))
    return join((rules, deck if chosen.deck.id else NOTHING, boxes))


def linked_choice(shell: Shell) -> DeckChoice | None:
    """The deck that a link or a deck's Play button has brought, if any."""
    from game.ui.decks.deck_store import deck_store

    return deck_store(shell).proposed


def dealt_deck(
    shell: Shell,
    box: Box,
    chosen: DeckChoice,
    *,
    rules: RuleSet = RuleSet.CLASSIC,
    players: int = MIN_PLAYERS,
) -> Deck | None:
    """None, with a notice, if the chosen deck is gone, or is too small and not topped up."""
    if not chosen.id:
        return shell.boxes[box]
    from game.ui.decks.dealing import DealSettings, deal

    return deal(shell, chosen, DealSettings(box, rules, players))


def keep_button(pen: Pen, shell: Shell, dealt: Deck, chosen: DeckChoice) -> Html:
    """Lets a guest keep the host's own deck, if the game is dealt from one."""
    if not chosen.id:
        return NOTHING
    from game.ui.decks.keeping import offer_to_keep

    return offer_to_keep(pen, shell, dealt, chosen)


def deck_link(shell: Shell, chosen: DeckChoice) -> str | None:
    """A value for `deck=` that holds the whole deck. None if it is gone or too big for a link."""
    from game.ui.decks.deck_store import deck_store
    from game.ui.decks.sharing import link_to

    deck = deck_store(shell).get(chosen.id)
    return link_to(shell, deck) if deck else None
