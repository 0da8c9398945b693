"""A deck's Play button."""

from dataclasses import replace
from functools import partial

from game.decks.boxes import Box
from game.decks.choice import DeckChoice
from game.ui.core.address import HOST, SETUP, SOLO
from game.ui.core.frame import Sheet
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, isolated
from game.ui.core.pen import Pen
from game.ui.core.shell import Shell
from game.ui.core.solo import solo_party
from game.ui.decks.dealing import DealSettings
from game.ui.decks.deck_store import deck_store
from game.ui.widgets.layout import aside

_WAYS = ((SETUP, Icon.PHONE), (HOST, Icon.PLAYERS), (SOLO, Icon.BOT))


def offer_play(shell: Shell, choice: DeckChoice, colour: Box | None = None) -> None:
    def go(place: str) -> None:
        # Solo play has no set-up screen on which to top a deck up, so this sheet offers it.
        deck_store(shell).proposed = replace(choice, top_up=place == SOLO and bool(choice.id))
        shell.visited.pop(place, None)
        shell.go(place)
        if colour:
            address = shell.device.address()
            asked = replace(address, parameters={**address.parameters, "box": colour})
            shell.device.go(asked, replace=True)

    def sheet(pen: Pen) -> Sheet:
        shortfall = _solo_shortfall(pen, shell, choice)
        buttons = (
            pen.button(
                f"play-{place}",
                pen.say(
                    "decks.top_up_solo" if shortfall and place == SOLO else f"decks.play.{place}"
                ),
                partial(go, place),
                "button gold" if place == SETUP else "button",
                picture=picture,
                play=True,
            )
            for place, picture in _WAYS
        )
        title = pen.say(f"decks.box.{colour}") if colour else isolated(choice.name)
        return Sheet(title, *buttons, shortfall)

    shell.open(sheet)


def _solo_shortfall(pen: Pen, shell: Shell, choice: DeckChoice) -> Html:
    deck = deck_store(shell).get(choice.id) if choice.id else None
    party = solo_party(shell, as_overlord=False)
    settings = DealSettings(party.box, party.rules, len(party.members))
    if deck and (short := settings.lacks(shell, deck, mixed=choice.mixed)):
        return aside(pen.say("decks.lacks_solo", count=short, players=settings.seats))
    return NOTHING
