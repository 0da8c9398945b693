"""Why a Look is given."""

from enum import StrEnum


class Reason(StrEnum):
    NONE = "none"
    SLOW = "slow"
    BORING = "boring"
    FEEBLE = "feeble"
    BAD_INTERRUPTION = "bad_interruption"
    INSOLENCE = "insolence"
    CHATTER = "chatter"
    WHIM = "whim"
    PING_PONG = "ping_pong"
    NO_EXCUSE = "no_excuse"
    NO_BLAME = "no_blame"
    BLAMED_OVERLORD = "blamed_overlord"


# The reasons that the Overlord may pick. The rules give the others.
OVERLORD_REASONS = (
    Reason.NONE,
    Reason.SLOW,
    Reason.BORING,
    Reason.FEEBLE,
    Reason.BAD_INTERRUPTION,
    Reason.INSOLENCE,
    Reason.CHATTER,
    Reason.WHIM,
)
