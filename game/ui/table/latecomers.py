"""Choosing where a latecomer sits, until they are dealt in."""

from functools import partial

from game.model.phases import Verdict
from game.model.players import Seat
from game.session.messages import SitAfter
from game.session.session import Session
from game.ui.core.frame import Sheet, SheetMaker
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, box
from game.ui.core.pen import Pen
from game.ui.core.shell import Shell
from game.ui.table.narration import name_of


def place_button(pen: Pen, shell: Shell, session: Session, seat: Seat, prefix: str = "") -> Html:
    if not _is_waiting(session, seat):
        return NOTHING

    def choose() -> None:
        shell.open(partial(_sheet, shell, session, seat, shell.sheet))

    words = pen.say("place.choose", name=name_of(session.client, seat))
    return pen.button(f"{prefix}place-{seat}", words, choose, picture=Icon.SEAT)


def _is_waiting(session: Session, seat: Seat) -> bool:
    client = session.client
    in_play = client.playing and not isinstance(client.table.phase, Verdict)
    return in_play and any(player.seat == seat for player in client.table.latecomers)


def _sheet(
    shell: Shell, session: Session, seat: Seat, under: SheetMaker | None, pen: Pen
) -> Sheet | None:
    if not _is_waiting(session, seat):
        return None

    def sit(after: Seat) -> None:
        session.send(SitAfter(seat, after), shell.device.now())
        shell.sheet, shell.focus = under, "sheet"

    everyone = session.client.table.everyone
    others = [player for player in everyone if player.seat != seat]
    neighbour = everyone[[player.seat for player in everyone].index(seat) - 1]
    gaps = (
        pen.button(
            f"after-{one.seat}",
            pen.say("place.between", first=one.name, second=other.name),
            partial(sit, one.seat),
            pressed=one == neighbour,
        )
        for one, other in zip(others, [*others[1:], others[0]], strict=True)
    )
    return Sheet(pen.say("place.choose", name=name_of(session.client, seat)), box("pairs", *gaps))
