"""Choosing which part of its image a card shows. The image itself is left whole."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.decks.framing import RANGES
from game.model.cards import Excuse, Framing
from game.ui.core.frame import Sheet
from game.ui.core.markup import Html, box, html
from game.ui.core.pen import Pen, TextField
from game.ui.core.shell import Shell
from game.ui.widgets.cards import excuse_card

_STEP = 2


class Cropper:
    """`choose` hears of every change, so closing the sheet in any way keeps the crop."""

    def __init__(self, shell: Shell, card: Excuse, choose: Callable[[Framing], object]) -> None:
        self._shell, self._card, self._choose = shell, card, choose

    def sheet(self, pen: Pen) -> Sheet:
        proof = pen.region("crop-proof", lambda: excuse_card(pen, self._card), "crop-proof")
        sliders = box("crop-sliders", *(self._slider(pen, name) for name in RANGES))
        done = pen.button("crop-done", pen.say("decks.crop.done"), self._shell.close, "button gold")
        return Sheet(pen.say("decks.crop"), box("cropper", proof, sliders), done)

    def _slider(self, pen: Pen, name: str) -> Html:
        control, (low, high) = f"crop-{name}", RANGES[name]
        pen.fields[control] = TextField(partial(self._slide, name), self._shell.close)
        return html(
            '<label>{label}<input id="{control}" type="range" min="{low}" max="{high}"'
            ' step="{step}" value="{value}"></label>',
            label=pen.say(f"decks.crop.{name}"),
            control=control,
            low=low,
            high=high,
            step=_STEP,
            value=getattr(self._card.framing, name),
        )

    def _slide(self, name: str, value: str) -> None:
        if value.isdecimal():
            low, high = RANGES[name]
            framing = replace(self._card.framing, **{name: max(low, min(high, int(value)))})
            self._card = replace(self._card, framing=framing)
            self._choose(framing)
