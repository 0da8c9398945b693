"""Picking the rule set, the boxes, the house rules and the Overlord."""

from collections.abc import Callable
from dataclasses import fields, replace
from functools import partial
from typing import TYPE_CHECKING

from game.decks.boxes import Box, Boxes
from game.model.house import HouseRules
from game.model.table import RuleSet
from game.rules.seating import capacity, crowds_one_box
from game.ui.core.icons import Icon, icon
from game.ui.core.markup import NOTHING, Html, box, html, join
from game.ui.core.party import Party
from game.ui.core.pen import Pen
from game.ui.widgets.layout import aside, described, group, warning

if TYPE_CHECKING:
    from game.session.room import Choices

# Takes the choices to change, as keywords.
Change = Callable[..., object]
EMBLEMS = {RuleSet.CLASSIC: Icon.LOOK, RuleSet.SCORED: Icon.WINNER}


def rule_choices(pen: Pen, current: RuleSet, change: Change) -> Html:
    labels = {r: join((icon(EMBLEMS[r]), described(pen, f"rules.{r}"))) for r in RuleSet}
    options = pen.options("rules", labels, current, lambda rules: change(rules=rules))
    return group(pen.say("setup.rules"), box("row", options))


def box_choices(
    pen: Pen, boxes: Boxes, chosen: "Party | Choices", players: int, change: Change
) -> Html:
    swatch = '<i class="swatch {box}"></i>{name}'
    labels = {colour: html(swatch, box=colour, name=pen.say(f"box.{colour}")) for colour in Box}
    options = pen.options("box", labels, chosen.box, lambda b: change(box=b, box_chosen=True))
    most, advice = capacity(boxes[chosen.box], chosen.rules), NOTHING
    if players > most and not chosen.deck.id:  # a deck's own options say what it lacks
        advice = warning(pen.say("setup.box_too_small", count=most), role="alert")
    elif crowds_one_box(chosen.rules, players):
        advice = aside(pen.say("setup.crowded"))
    title = pen.say("setup.box.spare" if chosen.deck.id else "setup.box")
    return group(title, box("row", options), advice)


def switch(pen: Pen, key: str, flip: Callable[[], object], *, on: bool) -> Html:
    return pen.button(
        key.replace("_", "-"), described(pen, f"setup.{key}"), flip, "switch", pressed=on
    )


def house_switches(pen: Pen, rules: RuleSet, house: HouseRules, change: Change) -> Html:
    states = (
        (f.name, getattr(house, f.name)) for f in fields(house) if rules in f.metadata["rules"]
    )
    return join(
        switch(pen, name, partial(change, house=replace(house, **{name: not on})), on=on)
        for name, on in states
    )


def crown_button(pen: Pen, seat: int, label: str, change: Change, *, crowned: bool) -> Html:
    """A second tap leaves the throne to be drawn by lot."""
    flip = partial(change, overlord=None if crowned else seat)
    return pen.button(f"crown-{seat}", icon(Icon.CROWN), flip, "tool", label=label, pressed=crowned)
