"""What can go wrong with a pairing. Each has its own advice."""

from enum import StrEnum


class PairingFailure(StrEnum):
    NOT_A_CODE = "not_a_code"
    DAMAGED = "damaged"
    OTHER_VERSION = "other_version"
    OTHER_ROOM = "other_room"
    STALE = "stale"  # it answers an offer that is used up or forgotten
    EXPIRED = "expired"  # this device's own reply, which nobody read in time
    A_REPLY = "a_reply"  # where an offer is needed
    OWN_CODE = "own_code"
    PLAIN_INVITE = "plain_invite"  # to the room that this device is already trying to reach
    NO_ADDRESS = "no_address"
    NO_ADDRESS_THERE = "no_address_there"
    ISOLATED = "isolated"  # the codes were good, and no packet gets through


class BadCode(Exception):
    def __init__(self, failure: PairingFailure) -> None:
        super().__init__(failure)
        self.failure = failure
