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
# A template with a few settings and then a list, table or gallery only lays that out.
_WRAPPER = re.compile(
    r"\{\{(?![^|]{0,99}(?:infobox|nav|ficha|sidebar|cite|quote|ref))[^|{}]{1,99}+"
    r"(?:\|[^|{}*#<]{0,200}+){1,4}?(?<=[\s|=])(?=[*#]|\{\||<gallery)",
    re.IGNORECASE,
)
_NEXT_COLUMN = re.compile(r"^\|(?:[\w ]{1,20}=)? *(?=[*#]|$)", re.MULTILINE)
_TAB = r"<tab\s[^<>]{0,200}?name\s?=\s?[\"']?(?P<named>[^\"'<>]{1,80})[^<>]{0,200}>"
_TABBER = r"(?:<tabber[^<>]{0,200}>|^\|-\|)(?:\|-\|)?(?:(?P<label>[^=<{\[]{1,80})=)?"
# Tags that open or close a block wherever on a line they stand.
_BREAKS = re.compile(
    rf"{_TAB}|{_TABBER}|(?P<end></tab(?:s|ber)?>)|<tabs\b[^<>]{{0,200}}>"
    r"|(?P<kept></?gallery\b[^<>]{0,300}>)|^(?:</?(?:div|center)\b[^<>]{0,300}>\s?)++(?=\{\||[*#])",
    re.IGNORECASE,
)
_FIRST_TAB = re.compile(r"[^=<{\[|*#]{1,80}=")
TAB = "\x0b"  # begins a line that names a tab, or with no name ends one


def wiki_lines(text: str) -> list[Line]:
    if text.count("{{") + text.count("}}") + text.count("<") > MAX_CELLS:
        raise Refused(Code.TOO_MUCH_MARKUP)
    text = "".join(_with_templates_folded("".join(_visible(text.replace(FOLD, " ")))))
    lines: list[Line] = []
    folds = ahead = 0
    for line in filled_lines(text, MAX_LINES):
        start = text.index(line.text, ahead)
        folds += text.count(FOLD, ahead, start)
        ahead = start + len(line.text)
        words = line.text.replace(FOLD, " ").replace(TAB, " ").strip()
        follows_tabber = bool(lines) and lines[-1].text == TAB and _FIRST_TAB.match(words)
        pieces = _pieces(f"|-|{words}" if follows_tabber else words)
        lines += (Line(line.number + folds, piece) for piece in pieces if piece)
        folds += line.text.count(FOLD)
    return lines


def _pieces(text: str) -> Iterator[str]:
    at = 0
    for tag in _BREAKS.finditer(text):
        yield text[at : tag.start()].strip()
        at = tag.end()
        if tag["kept"]:
            yield tag["kept"]
        elif not tag[0].lower().startswith(("<div", "</div", "<center", "</center")):
            yield TAB + (tag["named"] or tag["label"] or "").strip()
    yield text[at:].strip()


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
        if wrapper := _WRAPPER.match(template):
            inside = "".join(_with_templates_folded(template[wrapper.end() : -2]))
            yield "\n" * wrapper[0].count("\n")
            yield inside if "{|" in inside else _NEXT_COLUMN.sub("", inside)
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
