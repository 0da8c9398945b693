"""The taps that make a given move, worked out as a player would."""

from game.model import moves
from game.model.cards import Excuse
from game.model.phases import Discarding
from game.model.reasons import Reason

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
            look_at(tab, target, reason)
        case moves.LookAtBoth():
            tab.tap(*{"hide"} & set(tab.controls), "look-at-both")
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


def look_at(tab, target, reason=Reason.NONE):
    tab.tap(*{"hide"} & set(tab.controls))
    tab.tap("look-elsewhere" if "look-elsewhere" in tab.controls else "look", f"victim-{target}")
    if reason is not Reason.NONE:
        tab.tap(*{"give-reason"} & set(tab.controls), f"reason-{reason}")


def show_hand(tab, seat):
    def at_hand():
        return {f"hand-{seat}", f"curtain-{seat}"} & set(tab.ids)

    if not at_hand() and "hide" in tab.controls:
        tab.tap("hide")
    if not at_hand():
        tab.tap("others", f"i-am-{seat}")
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
