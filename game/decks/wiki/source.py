"""Prepares wikitext for reading line by line, in time that grows only with its length."""

import re
from collections.abc import Iterator

from game.decks.formats.lines import Line, filled_lines
from game.decks.limits import MAX_CELLS, MAX_DEPTH
from game.decks.problems import Code, Refused

# Stands for a line end inside a comment, note or template, which does not end the wiki's line.
FOLD = "\x0c"
# A table of 2,000 rows may give each cell a line.
MAX_LINES = 60_000

_HIDDEN = "ref|references|includeonly|templatedata|style|timeline|imagemap|score|categorytree"
_OPENING = re.compile(rf"<!--|<({_HIDDEN}|nowiki|pre)(?:\s[^<>]{{0,500}})?(?<!/)>", re.IGNORECASE)
_BRACES = re.compile(r"\{\{|\}\}")
_SYNTAX = re.compile(r"[][{}|!<>'*#:;=_-]")
_LIST_WRAPPER = re.compile(
    r"\{\{\s*(?:columns?[- ]?list|col-?list|columns|div col|plain ?list|flat ?list|scroll ?box"
    r"|lista de columnas|columnas)\s*\|(?:[^\n*#{}]{0,200}\n?){0,3}?(?=[*#])",
    re.IGNORECASE,
)


def wiki_lines(text: str) -> list[Line]:
    if text.count("{{") + text.count("}}") + text.count("<") > MAX_CELLS:
        raise Refused(Code.TOO_MUCH_MARKUP)
    text = "".join(_with_templates_folded("".join(_visible(text.replace(FOLD, " ")))))
    lines, folds = [], 0
    ahead = 0
    for line in filled_lines(text, MAX_LINES):
        start = text.index(line.text, ahead)
        folds += text.count(FOLD, ahead, start)
        ahead = start + len(line.text)
        lines.append(Line(line.number + folds, line.text.replace(FOLD, " ").strip()))
        folds += line.text.count(FOLD)
    return lines


def _visible(text: str) -> Iterator[str]:
    """Without comments and notes, and with what is inside `nowiki` made harmless."""
    at, unclosed = 0, set()
    while opening := _OPENING.search(text, at):
        name = (opening[1] or "").lower()
        ending = re.compile(rf"</{name}\s{{0,9}}>" if name else "-->", re.IGNORECASE)
        closing = None if name in unclosed else ending.search(text, opening.end())
        yield text[at : opening.start()]
        at = closing.end() if closing else opening.end()
        if not closing:
            unclosed.add(name)
        elif name in ("nowiki", "pre"):
            inside = text[opening.end() : closing.start()]
            yield _SYNTAX.sub(lambda sign: f"&#{ord(sign[0])};", inside, count=MAX_CELLS)
        else:
            yield FOLD * text.count("\n", opening.start(), at)
    yield text[at:]


def _with_templates_folded(text: str) -> Iterator[str]:
    at = 0
    for start, end in _outer_templates(text):
        yield text[at:start]
        template, at = text[start:end], end
        if wrapper := _LIST_WRAPPER.match(template):
            yield "\n" * wrapper[0].count("\n") + template[wrapper.end() : -2]
        else:
            yield template.replace("\n", FOLD)
    yield text[at:]


def _outer_templates(text: str) -> list[tuple[int, int]]:
    """One that is never closed is only text, as on the wiki."""
    starts: list[int] = []
    spans: list[tuple[int, int]] = []
    for braces in _BRACES.finditer(text):
        if braces[0] == "{{":
            starts.append(braces.start())
            if len(starts) > MAX_DEPTH:
                raise Refused(Code.TOO_DEEP, limit=MAX_DEPTH)
        elif starts:
            start = starts.pop()
            while spans and spans[-1][0] > start:
                spans.pop()
            spans.append((start, braces.end()))
    return spans
