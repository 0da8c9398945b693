"""The lines of a text that have something on them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from game.decks.limits import MAX_ROWS, too_many_cards

# A spreadsheet saves an empty row as a line of separators.
_FILLED = re.compile(r"[^\s,;][^\n]*")
_RULE = re.compile(r"[-=_*~+|:\s]{3,}|```\w*")


@dataclass(frozen=True)
class Line:
    number: int
    text: str


def with_plain_line_ends(text: str) -> str:
    text = text.replace("\ufeff", "").replace("\r\r\n", "\n").replace("\r\n", "\n")
    return text.replace("\r", "\n")


def filled_lines(text: str, limit: int = MAX_ROWS) -> list[Line]:
    lines: list[Line] = []
    number, counted = 1, 0
    for match in _FILLED.finditer(text):
        if len(lines) == limit:
            raise too_many_cards()
        start = text.rfind("\n", 0, match.start()) + 1
        number, counted = number + text.count("\n", counted, start), start
        lines.append(Line(number, text[start : match.end()]))
    return lines


def with_next(lines: Sequence[Line]) -> Iterator[tuple[Line, Line]]:
    return pairwise([*lines, Line(0, "")])


def is_rule(text: str) -> bool:
    """A line that is only drawn: `-----`, `|---|---|` or a code fence."""
    return bool(_RULE.fullmatch(text.strip()))
