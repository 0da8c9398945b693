"""A button for each kind of move on offer. It is disabled until the right cards are picked."""

from collections.abc import Collection
from functools import partial

from game.model.cards import Excuse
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
from game.ui.core.markup import NOTHING, Html, join, tag
from game.ui.core.pen import Pen
from game.ui.table.controller import TableController
from game.ui.table.move_options import MoveOption
from game.ui.table.targets import Targets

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
    Hear: ("hear", Icon.INTERRUPT),
    Silence: ("silence", Icon.SILENCE),
}
_WITH_AN_EXCUSE = (Tell, Interrupt, NoWay)


def plain_buttons(
    pen: Pen,
    controller: TableController,
    seat: Seat,
    choice: MoveOption,
    leave_out: Collection[type[Move]] = (),
) -> Html:
    possible, ready = {type(m) for m in choice.possible}, {type(m): m for m in choice.ready}
    phase = controller.table.phase
    return join(
        pen.button(
            name.replace("_", "-"),
            pen.say(f"move.{_wording(name, phase) if kind in ready else _hint(kind)}"),
            partial(controller.play, seat, ready[kind]) if kind in ready else None,
            "button gold" if picture else "button",
            picture=picture if kind in ready else None,
            play=True,
        )
        for kind, (name, picture) in _PLAIN.items()
        if kind in possible and kind not in leave_out
        if kind in ready or kind not in (Interrupt, NoWay)  # out of turn, a hint reads as an order
    )


def laying_moves(choice: MoveOption) -> list[Move]:
    """Those that put one Excuse on the table, and need nothing more to be said."""
    return [m for m in choice.possible if isinstance(m, _WITH_AN_EXCUSE) and m.excuse]


def card_button(
    pen: Pen, controller: TableController, seat: Seat, choice: MoveOption, card: Excuse
) -> Html:
    """It lies under the card and lays it, once a wild card's type has been chosen."""
    raised = " raised" if card == (controller.selection.picks.excuse or _chosen(choice)) else ""
    fitting = [move for move in laying_moves(choice) if vars(move)["excuse"] == card]
    if not fitting:
        return tag("span", NOTHING, classes=raised.strip())
    name, chosen = _PLAIN[type(fitting[0])][0], card in choice.chosen
    move, *others = [move for move in fitting if move in choice.ready] if chosen else fitting
    pick = partial(controller.selection.pick, controller.client, card)
    words = pen.text(f"move.{name}.short")
    return pen.button(
        name.replace("_", "-") if chosen else f"lay-{card.id}",
        tag("span", words),
        pick if others else partial(controller.play, seat, move),
        f"button gold{raised}",
        label=f"{words}: {pen.language.of(card.title)}",
        play=True,
    )


def _chosen(choice: MoveOption) -> Excuse | None:
    return next((card for card in choice.chosen if isinstance(card, Excuse)), None)


def _hint(kind: type[Move]) -> str:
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


def targets_on_offer(controller: TableController, seat: Seat, choice: MoveOption) -> list[Targets]:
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
    return choices


def _by_target(moves: tuple[Move, ...], kind: type[Move]) -> dict[Seat, Move]:
    return {vars(move)["target"]: move for move in moves if type(move) is kind}
