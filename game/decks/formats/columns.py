"""Finds a table's header, and what each column holds."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice

from game.decks.formats.cells import Cell, Row
from game.decks.formats.headings import Field, Heading, heading_of
from game.decks.kinds import is_answer, is_plural, is_prompt, kind_mentioned, kind_named
from game.decks.limits import MAX_TITLE
from game.decks.pictures import NAMES
from game.decks.text import folded
from game.model.cards import CardType

Columns = dict[int, Heading]

SAMPLE_ROWS = 40
_EMPTY = Cell()
_NUMBER = re.compile(r"#?[-\d.,:/%$€ ]+")
# As a form stamps each answer.
_MOMENT = re.compile(r"[\d/.-]{8,10}[ T,]{1,2}\d\d?:\d\d.{0,24}")
_ADDRESS = re.compile(r"https?://|data:")
_NOTES = ("note", "notes", "nota", "notas", "role", "rol", "effect", "efecto")


def header_in(rows: Sequence[Row]) -> int | None:
    """The place of the row that is most like a header, if any is."""
    sample = rows[:SAMPLE_ROWS]
    widths = sorted(len(row.filled) for row in sample)
    usual_width = widths[len(widths) // 2] if widths else 0
    scores = [
        header_score(row) or _lone_heading(sample, at, usual_width) for at, row in enumerate(sample)
    ]
    best = max(scores, default=0)
    return scores.index(best) if best else None


def header_score(row: Row) -> int:
    """Above 0 for a row that can only be a header."""
    headings = [heading for text in row.filled if (heading := heading_of(text))]
    fields = {heading.field for heading in headings}
    plain = {(h.field, h.language, h.spanish) for h in headings if h.rank < 2 and not h.kind}
    if row.is_header:
        return 2 + len(fields)
    if lists_types(row):
        return 2
    # "Card, object" is a card, whereas "Monster, Description" is a header.
    sure = len(plain) > 1 or (bool(plain) and len(fields) > 1)
    is_card = any(h.kind and h.rank == 2 for h in headings[1:]) and len(plain) < 2
    enough = 3 * len(headings) >= min(6, len(row.filled))
    return 1 + len(fields) if sure and enough and not is_card else 0


def lists_types(row: Row) -> bool:
    """A header such as "People, Places, Monsters", with a list under each."""
    kinds = [kind_named(text) for text in row.filled[:12]]
    distinct = len(set(kinds)) == len(kinds) > 1
    return distinct and all(kinds) and (len(kinds) > 2 or all(map(is_plural, row.filled)))


def _lone_heading(rows: Sequence[Row], at: int, usual_width: int) -> int:
    """One known heading will do near the top, in a row as wide as the table."""
    filled = rows[at].filled
    is_first = all(len(row.filled) < len(filled) for row in rows[:at])
    known = [heading for text in filled if (heading := heading_of(text))]
    if at == 0 and _heads_a_form(rows):
        return 1
    if len(filled) < usual_width or not known or _is_typed_card(rows[at], rows[at + 1 :]):
        return 0
    if any(h.field is Field.TITLE and not (h.rank or h.kind) for h in known):
        return int(is_first or at < 3 or (at < 10 and rows[at].number > rows[at - 1].number + 1))
    if len(filled) == 1:
        return int(is_first and known[0].field is Field.TITLE and not known[0].kind)
    has_prose = any(len(text.split()) > 3 or text.endswith(("!", "?", "…")) for text in filled)
    leads = heading_of(filled[0]) or any(not heading.kind for heading in known)
    return int(is_first and not has_prose and bool(leads) and len(rows) > at + 1)


def _heads_a_form(rows: Sequence[Row]) -> bool:
    """A form's questions may be anything, but each answer begins with when it was sent."""
    stamps = [bool(_MOMENT.fullmatch(row.cell(0).text)) for row in rows]
    return len(rows[0].filled) > 1 and len(stamps) > 1 and not stamps[0] and all(stamps[1:])


def _is_typed_card(row: Row, below: Sequence[Row]) -> bool:
    """Whether a cell that names a type does so in a column of types."""
    places = [at for at, cell in enumerate(row.cells) if _is_type(cell)]
    return any(not (cells := _column(below, at)) or _mostly(cells, _is_type) for at in places)


def headed_columns(header: Row, body: Sequence[Row]) -> Columns:
    known = {at: h for at, cell in enumerate(header.cells) if (h := heading_of(cell.text))}
    if header.is_header:
        notes = (at for at, cell in enumerate(header.cells) if folded(cell.text) in _NOTES)
        known |= dict.fromkeys(notes, Heading(Field.TEXT, rank=2))

    def preference(at: int) -> tuple[bool, bool, int]:
        cells = _column(body, at)
        return not cells, _mostly(cells, _is_number), known[at].rank

    chosen: dict[tuple[Field, str], int] = {}
    known = _with_languages(known)
    for at in sorted(known, key=preference):
        chosen.setdefault((known[at].field, known[at].language), at)
    return _without_false_friends({at: known[at] for at in sorted(chosen.values())}, header, body)


def _without_false_friends(columns: Columns, header: Row, body: Sequence[Row]) -> Columns:
    """Headings that mean something else in a table which was not written as a deck."""
    leading = next((at for at in filled_places(body) if is_worded(body, at)), None)
    has_titles = any(heading.field is Field.TITLE for heading in columns.values())
    for at, heading in list(columns.items()):
        cells = _column(body, at)
        if heading.field is Field.TYPE and cells and not any(map(_mentions_a_type, cells)):
            # "Creature type" may head the names, and a wiki's "Type" is seldom one of ours.
            if header.is_header or (at == leading and not has_titles and _is_varied(cells)):
                del columns[at]
        elif heading.field is Field.TITLE and heading.kind and heading.rank == 2:
            # "Location" says where the thing in the first column is.
            before = (n for n in range(at) if n not in columns and is_worded(body, n))
            is_doubtful = header.is_header or heading.kind == CardType.PLACE
            if is_doubtful and any(_is_varied(_column(body, n)) for n in before):
                del columns[at]
    return columns


def title_places(body: Sequence[Row], places: Sequence[int]) -> list[int]:
    """The likeliest first: names differ from row to row, and on a wiki they are links."""

    def doubt(at: int) -> tuple[bool, bool]:
        cells = _column(body, at)
        is_prose = _mostly(cells, lambda cell: len(cell.text) > MAX_TITLE)
        return not _is_varied(cells), is_prose

    return sorted(worded_places(body, places), key=doubt)


def is_worded(body: Sequence[Row], at: int) -> bool:
    return _mostly(_column(body, at), _is_words)


def sample(body: Sequence[Row], at: int) -> str:
    return next((row.cell(at).text for row in body if row.cell(at).text), "")


def _is_varied(cells: list[Cell]) -> bool:
    return 3 * len({cell.text for cell in cells}) > 2 * len(cells)


def _mentions_a_type(cell: Cell) -> bool:
    return bool(kind_mentioned(cell.text)) or _is_type(cell)


def _with_languages(known: Columns) -> Columns:
    """ "Title" beside "Título" is English beside Spanish."""
    plain = {at: h for at, h in known.items() if not (h.language or h.rank or h.kind)}
    for field in (Field.TITLE, Field.TEXT):
        pair = {at: heading for at, heading in plain.items() if heading.field is field}
        if len({heading.spanish for heading in pair.values()}) > 1:
            known |= {
                at: replace(h, language="es" if h.spanish else "en") for at, h in pair.items()
            }
    return known


def guessed_columns(body: Sequence[Row]) -> Columns:
    """For a table with no header: by what the cells look like."""
    places = filled_places(body)
    columns: Columns = {}
    tests = ((Field.TYPE, _is_type), (Field.IMAGE, _is_image), (Field.ICON, _is_icon))
    for field, test in tests:
        at = next((at for at in places[::-1] if _mostly(_column(body, at), test)), None)
        if at is not None and len(places) > 1 and (field is not Field.ICON or at != places[0]):
            columns[at] = Heading(field)
            places.remove(at)
    worded = worded_places(body, places)[:2]
    lengths = [max(len(cell.text) for cell in _column(body, at) or [Cell()]) for at in worded]
    if len(worded) == 2 and lengths[0] > max(40, 2 * lengths[1]):
        worded.reverse()
    return columns | dict(zip(worded, (Heading(Field.TITLE), Heading(Field.TEXT)), strict=False))


def has_type_column(body: Sequence[Row]) -> bool:
    places = filled_places(body[:SAMPLE_ROWS])
    columns = (_column(body, at) for at in places)
    needed = len(body[:SAMPLE_ROWS]) / 2
    return len(places) > 1 and any(sum(map(_is_type, cells)) > needed for cells in columns)


def filled_places(body: Sequence[Row]) -> list[int]:
    return sorted({at for row in body for at, cell in enumerate(row.cells) if cell != _EMPTY})


def worded_places(body: Sequence[Row], places: Sequence[int]) -> list[int]:
    """Those that hold more than numbers, bullets or images, if any do."""
    worded = (at for at in places if _mostly(_column(body, at), _is_words))
    return list(worded) or list(places[:1])


def _column(body: Sequence[Row], at: int) -> list[Cell]:
    cells = (row.cells[at] for row in body if at < len(row.cells) and row.cells[at] != _EMPTY)
    return list(islice(cells, SAMPLE_ROWS))


def _mostly(cells: list[Cell], test: Callable[[Cell], object]) -> bool:
    return 2 * sum(bool(test(cell)) for cell in cells) > len(cells)


def _is_number(cell: Cell) -> bool:
    return bool(_NUMBER.fullmatch(cell.text) or _MOMENT.fullmatch(cell.text))


def _is_words(cell: Cell) -> bool:
    return any(map(str.isalpha, cell.text)) and not (_is_image(cell) or _is_number(cell))


def _is_type(cell: Cell) -> bool:
    is_foreign = len(cell.text) > 1 and (is_prompt(cell.text) or is_answer(cell.text))
    return is_foreign or bool(kind_named(cell.text))


def _is_image(cell: Cell) -> bool:
    return bool(_ADDRESS.match(cell.text) or (cell.file and not cell.text))


def _is_icon(cell: Cell) -> bool:
    return cell.text in NAMES
