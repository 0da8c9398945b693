"""The page that has the game in a frame, if there is one."""

from typing import Protocol


class Embedding(Protocol): ...
