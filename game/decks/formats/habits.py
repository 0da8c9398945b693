"""Ways of typing a list that only the whole of it gives away, rewritten as the usual ones."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from game.decks.formats.cells import BULLET, Cell, Row
from game.decks.formats.headings import Field, Heading, heading_of
from game.decks.formats.lines import Line
from game.decks.kinds import MISSION, is_plural, kind_named
from game.decks.limits import MAX_ROWS

_LETTERED = re.compile(r"\s*[a-z][.)] ")
_TIGHT_COLON = re.compile(r"(?<=[^\W\d]):(?=[^\W\d])")
_LABELLED = re.compile(r"[\s*•-]{0,9}([^:]{1,40}):(.*)")


def regular(lines: Sequence[Line]) -> list[Line]:
    if len(lines) == 1 and ":" not in lines[0].text and len(names := _names(lines[0].text)) > 2:
        return [Line(lines[0].number, name) for name in names]
    texts = [line.text for line in lines]
    if len(texts) > 1:
        if _is_counted(texts) or all(map(_LETTERED.match, texts)):
            texts = [f"- {text.strip().partition(' ')[2]}" for text in texts]
        if all(_TIGHT_COLON.search(text, 0, 100) for text in texts):
            texts = [_TIGHT_COLON.sub(": ", text, count=1) for text in texts]
    parts = (
        Line(line.number, part)
        for line, text in zip(lines, texts, strict=True)
        for part in _spread(text)
    )
    return list(islice(parts, MAX_ROWS))


def _is_counted(texts: list[str]) -> bool:
    """ "1 Zork", "2 Zim" and so on, with no sign after the number."""
    counted = (text.startswith(f"{n} ") for n, text in enumerate(texts, 1))
    return all(counted) and not BULLET.match(texts[0])


def _spread(text: str) -> Iterator[str]:
    """ "Monsters: Zork, Zim" is a heading and two cards."""
    labelled = _LABELLED.fullmatch(text)
    kind = labelled and is_plural(labelled[1]) and kind_named(labelled[1])
    if labelled and kind and kind != MISSION and len(names := _names(labelled[2])) > 1:
        yield from (f"{labelled[1]}:", *names)
    else:
        yield text


def _names(text: str) -> list[str]:
    return [name.strip() for name in re.split(r"[,;]", text, maxsplit=MAX_ROWS) if name.strip()]


def labelled_rows(lines: Sequence[Line]) -> list[Row] | None:
    """Cards written as "Title: Zork" over "Type: monster", as a table. None for any other list."""
    labels: dict[Heading, str] = {}
    records: list[tuple[int, dict[Heading, str]]] = []
    for line in lines:
        labelled = _LABELLED.fullmatch(line.text)
        if not labelled or not (heading := heading_of(labelled[1])) or heading.kind:
            return None
        labels.setdefault(heading, labelled[1])
        if not records or heading in records[-1][1] or heading == next(iter(labels)):
            records.append((line.number, {}))
        records[-1][1][heading] = labelled[2].strip().strip('"')
    if not any(heading.field is Field.TITLE for heading in labels):
        return None
    rows = (
        Row(n, tuple(Cell(values.get(heading, "")) for heading in labels)) for n, values in records
    )
    return [Row(0, tuple(map(Cell, labels.values())), is_header=True), *rows]
