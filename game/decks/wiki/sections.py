"""The sections of a page, and which of them to read."""

import re
from collections.abc import Iterator
from itertools import chain

from game.decks.drafts import Drafts
from game.decks.formats.cells import BULLET, unmarked
from game.decks.formats.lines import Line
from game.decks.problems import Code, Refused
from game.decks.text import folded, quoted
from game.decks.wiki.inline import Renderer

TABLE_START = re.compile(r"[: ]*\{\|")
_HEADING = re.compile(r"(={1,6})(.{1,300}?)\1")
_BACK_MATTER = (
    "references|see also|external links|further reading|notes|footnotes|notes and references"
    "|sources|bibliography|navigation|trivia|referencias|vease tambien|ver tambien"
    "|enlaces externos|notas|notas y referencias|fuentes|bibliografia|navegacion|curiosidades"
)


def heading_on(line: Line, renderer: Renderer) -> tuple[int, str]:
    """Its level and words. Any other line has level 0."""
    match = _HEADING.fullmatch(line.text)
    return (len(match[1]), unmarked(renderer.cell(match[2]).text)) if match else (0, "")


def one_section(lines: list[Line], wanted: str, renderer: Renderer) -> list[Line]:
    headings = [heading_on(line, renderer) for line in lines]
    places = [at for at, (level, _) in enumerate(headings) if level]
    named = (at for at in places if folded(headings[at][1]) == folded(wanted))
    anchored = (at for at in places if wanted.replace("_", " ") in lines[at].text.replace("_", " "))
    start = next(chain(named, anchored), None)
    if start is None:
        raise Refused(Code.NO_SUCH_SECTION, value=quoted(wanted))
    later = (at for at in places if at > start and headings[at][0] <= headings[start][0])
    # The headings above it may name the type of its cards.
    above = [lines[at] for at in places if at < start]
    return above + lines[start : next(later, len(lines))]


def without_back_matter(lines: list[Line], renderer: Renderer, found: Drafts) -> Iterator[Line]:
    skipped_level, skipped = 0, ""
    for line in lines:
        level, words = heading_on(line, renderer)
        if level and (level <= skipped_level or not skipped_level):
            skipped_level = level if folded(words) in _BACK_MATTER.split("|") else 0
            skipped = words
        if not skipped_level:
            yield line
        elif skipped and is_structure(line):
            found.note(Code.SKIPPED, line.number, value=skipped)
            skipped = ""


def is_structure(line: Line) -> bool:
    is_item = line.text.startswith(("*", "#", ";", "<gallery")) or BULLET.match(line.text)
    return bool(is_item or TABLE_START.match(line.text))
