"""A deck's Play button."""

from dataclasses import replace
from functools import partial

from game.decks.boxes import Box
from game.decks.choice import DeckChoice
from game.ui.address import HOST, SETUP, SOLO
from game.ui.decks.collection import collection
from game.ui.frame import Sheet
from game.ui.icons import Icon
from game.ui.markup import isolated, join
from game.ui.pen import Pen
from game.ui.shell import Shell

_WAYS = ((SETUP, Icon.PHONE), (HOST, Icon.PLAYERS), (SOLO, Icon.BOT))


def offer_play(shell: Shell, choice: DeckChoice, colour: Box | None = None) -> None:
    def go(place: str) -> None:
        collection(shell).proposed = choice
        shell.visited.pop(place, None)
        shell.go(place)
        if colour:
            address = shell.device.address()
            asked = replace(address, parameters={**address.parameters, "box": colour})
            shell.device.go(asked, replace=True)

    def sheet(pen: Pen) -> Sheet:
        buttons = (
            pen.button(
                f"play-{place}",
                pen.say(f"decks.play.{place}"),
                partial(go, place),
                "button gold" if place == SETUP else "button",
                picture=picture,
                play=True,
            )
            for place, picture in _WAYS
        )
        title = pen.say(f"decks.box.{colour}") if colour else isolated(choice.name)
        return Sheet(title, join(buttons))

    shell.open(sheet)
