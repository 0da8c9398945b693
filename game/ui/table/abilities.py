"""What this device may do at its table. Screens ask this, and never where the server is."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Abilities:
    pace_bots: bool = False  # they wait for its reader, and go on when a moment is dismissed
    browse: bool = False  # it can open another page, and leave nobody waiting
    spectate: bool = False  # with no seat it is a screen for others, and offers no controls
    chat: bool = False  # somebody other than a bot may read what is typed
    expire_moments: bool = False  # so that nobody has to tap to see the table again
    buzz: bool = False  # when the turn comes to it
    await_answers: bool = False  # a move's redraw waits a little for the server's answer
    move_seats: bool = False  # between devices, so the roster also says who is on which
    reseat_after_verdict: bool = False


SHARED_DEVICE = Abilities(pace_bots=True, browse=True)
OWN_DEVICE = Abilities(
    spectate=True,
    chat=True,
    expire_moments=True,
    buzz=True,
    await_answers=True,
    move_seats=True,
    reseat_after_verdict=True,
)
