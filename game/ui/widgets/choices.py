"""Picking the rule set, the boxes and the house rules."""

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

if TYPE_CHECKING:
    from game.session.room import Choices

# Takes the choices to change, as keywords.
Change = Callable[..., object]
EMBLEMS = {RuleSet.CLASSIC: Icon.LOOK, RuleSet.SCORED: Icon.WINNER}


def group(title: Html, *parts: Html) -> Html:
    return html("<section><h2>{title}</h2>{parts}</section>", title=title, parts=join(parts))


def described(pen: Pen, key: str) -> Html:
    return html(
        "<b>{name}</b><small>{about}</small>", name=pen.say(key), about=pen.say(f"{key}.about")
    )


def rule_choices(pen: Pen, current: RuleSet, change: Change) -> Html:
    options = (
        pen.option(
            f"rules-{rules}",
            join((icon(EMBLEMS[rules]), described(pen, f"rules.{rules}"))),
            partial(change, rules=rules),
            chosen=current is rules,
        )
        for rules in RuleSet
    )
    return group(pen.say("setup.rules"), box("row", *options))


def box_choices(
    pen: Pen, boxes: Boxes, chosen: "Party | Choices", players: int, change: Change
) -> Html:
    options = (
        pen.option(
            f"box-{choice}",
            html('<i class="swatch {box}"></i>{name}', box=choice, name=pen.say(f"box.{choice}")),
            partial(change, box=choice, box_chosen=True),
            chosen=chosen.box is choice,
        )
        for choice in Box
    )
    most, advice = capacity(boxes[chosen.box], chosen.rules), NOTHING
    if players > most and not chosen.deck.id:  # a deck's own options say what it lacks
        words = pen.say("setup.box_too_small", count=most)
        advice = html('<p class="error" role="alert">{words}</p>', words=words)
    elif crowds_one_box(chosen.rules, players):
        advice = html('<p class="aside">{words}</p>', words=pen.say("setup.crowded"))
    return group(pen.say("setup.box"), box("row", *options), advice)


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
