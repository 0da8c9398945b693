"""Where a device keeps things. It may be blocked or full, and play must go on regardless."""

from enum import StrEnum
from typing import Protocol


class Trouble(StrEnum):
    BLOCKED = "blocked"
    FULL = "full"


class Storage(Protocol):
    def read(self, key: str) -> str | None: ...

    def write(self, key: str, value: str) -> Trouble | None:
        """A failed write leaves the old value in place."""

    def remove(self, key: str) -> None: ...

    def list_keys(self) -> list[str]: ...
