"""What an import asks its caller to do."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

T = TypeVar("T")

WORKBOOKS, WIKITEXT, JSON5, CHARDET = "openpyxl", "mwparserfromhell", "json5", "chardet"


@dataclass(frozen=True)
class Get:
    """Fetch this with no cookies. Send back its body, or None if that fails in any way."""

    url: str


@dataclass(frozen=True)
class Install:
    """Make this library importable, then send back None."""

    library: str


Steps: TypeAlias = Generator[Get | Install, bytes | None, T]


def at_once(steps: Steps[T]) -> T:
    """Where every library is installed already, and nothing is fetched."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: T = end.value
        return result
