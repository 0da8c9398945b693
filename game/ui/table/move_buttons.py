"""A button for each kind of move on offer. It is disabled until the right cards are picked."""

from functools import partial

from game.model.moves import (
    Blame,
    Challenge,
    Discard,
    Hear,
    Interrupt,
    Mercy,
    Move,
    NoMercy,
    NoWay,
    OwnUp,
    Pass,
    Question,
    Silence,
    Swap,
    Tell,
)
from game.model.phases import Begging, Blaming, Discarding, Phase
from game.model.players import Seat
from game.ui.core.icons import Icon
from game.ui.core.markup import Html, join
from game.ui.core.pen import Pen
from game.ui.table.controller import TableController
from game.ui.table.move_options import MoveOption
from game.ui.table.targets import Targets, target_row

# Each is worded in the catalogue at `move.NAME`.
_PLAIN: dict[type[Move], tuple[str, Icon | None]] = {
    OwnUp: ("own_up", None),
    Pass: ("pass", None),
    Tell: ("tell", Icon.TELL),
    Interrupt: ("interrupt", Icon.INTERRUPT),
    NoWay: ("no_way", Icon.NO_WAY),
    Discard: ("discard", Icon.DISCARD),
    Challenge: ("challenge", Icon.CHALLENGE),
    Mercy: ("mercy", Icon.MERCY),
    NoMercy: ("no_mercy", Icon.NO_MERCY),
}
_TARGETED: dict[type[Move], tuple[str, Icon]] = {
    Question: ("question", Icon.BLAME),
    Blame: ("blame", Icon.BLAME),
    Swap: ("swap", Icon.SWAP),
    Silence: ("silence", Icon.SILENCE),
    Hear: ("hear", Icon.INTERRUPT),
}


def plain_buttons(
    pen: Pen,
    controller: TableController,
    seat: Seat,
    choice: MoveOption,
    leave_out: type[Move] | None = None,
) -> Html:
    possible, ready = {type(m) for m in choice.possible}, {type(m): m for m in choice.ready}
    phase = controller.table.phase
    return join(
        pen.button(
            name.replace("_", "-"),
            pen.say(f"move.{_wording(name, phase) if kind in ready else _hint(kind, possible)}"),
            partial(controller.play, seat, ready[kind]) if kind in ready else None,
            "button gold" if picture else "button",
            picture=picture if kind in ready else None,
            play=True,
        )
        for kind, (name, picture) in _PLAIN.items()
        if kind in possible and kind is not leave_out
    )


def _hint(kind: type[Move], possible: set[type[Move]]) -> str:
    if possible == {Interrupt}:  # out of turn, a bare "Pick an Excuse" reads as an order
        return "pick_to_cut_in"
    return "pick_actions" if kind is Discard else "pick_excuse"


def _wording(name: str, phase: Phase) -> str:
    match name, phase:
        case "pass", Discarding():
            return "keep"
        case "pass", Blaming():
            return "rest"
        case "pass", Begging(begged=begged):
            return "relent" if begged else "take_look"
    return name


def target_rows(pen: Pen, controller: TableController, seat: Seat, choice: MoveOption) -> Html:
    # While there is a card to tell, nothing should tempt the speaker to end the turn first.
    look = "button" if any(isinstance(move, Tell) for move in choice.ready) else "button gold"
    choices = []
    for kind, (name, picture) in _TARGETED.items():
        ready = _by_target(choice.ready, kind)
        taps = {
            target: partial(controller.play, seat, ready[target]) if target in ready else None
            for target in _by_target(choice.possible, kind)
        }
        choices.append(Targets(name, picture, taps, look))
    return target_row(pen, controller, *choices)


def _by_target(moves: tuple[Move, ...], kind: type[Move]) -> dict[Seat, Move]:
    return {vars(move)["target"]: move for move in moves if type(move) is kind}
