"""One line of a list: a title, and perhaps a type and a line of text."""

import re

from game.decks.drafts import Draft
from game.decks.formats.cells import CLOSE, OPEN, Cell, unguarded, unmarked
from game.decks.kinds import MISSION, Kind, kind_named
from game.decks.limits import MAX_TITLE
from game.decks.text import folded, words_of

_LONGEST = 1000
# A link may be bold, and bold words may hold links.
_MARKED = re.compile(f"{OPEN}(?:[^{OPEN}{CLOSE}]++|{OPEN}[^{CLOSE}]*+{CLOSE})*+{CLOSE}+")
_IN_BRACKETS = re.compile(r"\([^()]*+\)")
_SEPARATOR = re.compile(r":\s+|\s+(?:[-–—|=]|--|->|→)\s+|(?<=\w)—(?=\w)|\t+|：")
_BRACKETED = re.compile(r"\s*[(\[]([^][()]{3,30})[)\]]\s*")
_AFTER_A_LEAD = re.compile(r"[,;:–—-]\s*|\s+(?=(?:is|was|are|were|es|era|fue|son) )")
_WRAPPED = re.compile(r'"((?:[^"]|"")*+)"[,;]*')


def item_draft(item: Cell, section: Kind | None) -> Draft:
    text = item.text.strip()[:_LONGEST].replace(f":{CLOSE}", f"{CLOSE}:")
    if wrapped := _WRAPPED.fullmatch(text):
        text = wrapped[1].replace('""', '"')
    if section == MISSION:
        return Draft({"": unmarked(text)}, section=section)
    title, line = _split(unguarded(text))
    label = ""
    if _is_label(title, line):
        label = unmarked(title)
        title, line = (line, "") if kind_named(label) == MISSION else _split(line)
    if not label:
        title, label = without_type(title)
    if not label:
        line, label = _line_without_type(line)
    words = {"": unmarked(title).removesuffix(":")}, {"": unmarked(line)}
    return Draft(*words, type=label, section=section, page=item.page, file=item.file)


def without_type(text: str) -> tuple[str, str]:
    """ "Smaug (monster)" or "[monster] Smaug" as its words and its type."""
    for match in _BRACKETED.finditer(text):
        rest = text[: match.start()] + text[match.end() :]
        at_an_end = match.start() == 0 or not unmarked(text[match.end() :])
        if at_an_end and unmarked(rest) and kind_named(match[1]):
            return rest, unmarked(match[1])
    return text, ""


def _is_label(title: str, line: str) -> bool:
    """ "Monster: Smaug" names a type, whereas "The Beast: it bites" names a card."""
    usual = "person object place monster event wild mission persona objeto lugar monstruo suceso"
    labels = f"{usual} evento comodin mision character personaje item location".split()
    return bool(line) and folded(title) in labels and not kind_named(line)


def _line_without_type(line: str) -> tuple[str, str]:
    first, rest = _split(line)
    if len(words_of(first)) == 1 and kind_named(first):
        return rest, unmarked(first)
    for last in list(_SEPARATOR.finditer(line))[-1:]:
        if len(words_of(label := line[last.end() :])) == 1 and kind_named(label):
            return line[: last.start()], unmarked(label)
    return without_type(line)


def _split(text: str) -> tuple[str, str]:
    masked = _masked(text)
    separator = _SEPARATOR.search(masked)
    lead = len(masked) - len(masked.lstrip("_")) if text.startswith(OPEN) else 0
    if lead and (after := _AFTER_A_LEAD.match(masked, lead)) and after[0] != "-":
        return text[:lead], text[after.end() :]
    end = separator.start() if separator else len(text)
    if lead and len(unmarked(text[:end])) > MAX_TITLE:
        return text[:lead], text[lead:]
    return (text[:end], text[separator.end() :]) if separator and end else (text, "")


def _masked(text: str) -> str:
    """The same length, with links, bold words and whatever is in brackets blanked out."""
    for span in (_MARKED, _IN_BRACKETS):
        text = span.sub(lambda match: "_" * len(match[0]), text)
    return text
