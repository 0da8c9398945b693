"""What everyone knows about a bot."""

from enum import StrEnum


class Personality(StrEnum):
    TOADY = "toady"
    BRAGGART = "braggart"
    CLERK = "clerk"
    WRECK = "wreck"
    DIMWIT = "dimwit"
