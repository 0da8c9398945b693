"""The taps that make a given move, worked out as a player would."""

from game.model import moves
from game.model.cards import Excuse
from game.model.phases import Discarding

_BUTTONS = {
    moves.Tell: "tell",
    moves.Interrupt: "interrupt",
    moves.NoWay: "no-way",
    moves.OwnUp: "own-up",
    moves.Pass: "pass",
    moves.Discard: "discard",
    moves.Challenge: "challenge",
    moves.Mercy: "mercy",
    moves.NoMercy: "no-mercy",
}


def make(tab, seat, move):
    match move:
        case moves.Look(target, reason):
            tab.tap("look", f"victim-{target}", f"reason-{reason}")
        case moves.LookAtBoth():
            tab.tap("look-at-both")
        case moves.JudgePlea(moved):
            tab.tap("moved" if moved else "unmoved")
        case moves.ChangeMission(draw):
            tab.tap("mission-redraw" if draw else "mission-invent")
        case moves.Question(target):
            aim(tab, "question", target)
        case _:
            _from_the_hand(tab, seat, move)
    while "onward" in tab.controls:
        tab.tap("onward")


def show_hand(tab, seat):
    if not {f"hand-{seat}", f"curtain-{seat}"} & set(tab.ids):
        tab.tap(f"seat-{seat}")
    if f"hand-{seat}" not in tab.ids:
        tab.tap(f"curtain-{seat}")


def pick(tab, *cards):
    tab.tap(*(f"card-{card.id}" for card in cards))


def aim(tab, verb, target):
    if f"{verb}-whom" in tab.controls:
        tab.tap(f"{verb}-whom")
    tab.tap(f"{verb}-{target}")


def _from_the_hand(tab, seat, move):
    show_hand(tab, seat)
    for card in moves.cards_of(move):
        toggles = isinstance(card, Excuse) or isinstance(tab.table.phase, Discarding)
        if not (toggles and f"card-{card.id}" in tab.pressed):
            pick(tab, card)
    if (kind := f"as-{getattr(move, 'type', None)}") in tab.controls:
        tab.tap(kind)
    if type(move) in _BUTTONS:
        tab.tap(_BUTTONS[type(move)])
    else:
        aim(tab, type(move).__name__.lower(), move.target)
