"""Installing the game, keeping it offline and updating it."""

from typing import Protocol


class Installation(Protocol): ...
