"""The values that settings and URLs may hold. The home page needs these, but not yet the game."""

from enum import StrEnum

FUSE_SECONDS = range(5, 11)


class TalkMode(StrEnum):
    ALOUD = "aloud"
    VOICE = "voice"
    TYPED = "typed"
