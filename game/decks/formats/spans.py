"""A page's table as plain rows: spans are filled in, and a header of several rows is one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from game.decks.formats.cells import Cell, Row, unmarked
from game.decks.formats.headings import heading_of
from game.decks.limits import MAX_CELLS, MAX_COLUMNS, too_many_rows


@dataclass(frozen=True)
class Spanning:
    row: int
    cell: Cell
    is_heading: bool
    down: int = 1
    across: int = 1


def plain_rows(rows: Sequence[Sequence[Spanning]]) -> list[Row]:
    plain: list[Row] = []
    for row in _filled_in(rows):
        if plain and row.is_header and plain[-1].is_header:
            plain[-1] = _joined(plain[-1], row)
        else:
            plain.append(row)
    return plain


def _filled_in(rows: Sequence[Sequence[Spanning]]) -> Iterator[Row]:
    hanging: dict[int, tuple[Cell, int]] = {}
    count = 0
    first_labels = _labels(rows)
    is_under_groups = False
    for given in rows:
        is_under_a_span = bool(hanging)
        cells = {at: cell for at, (cell, _) in hanging.items()}
        hanging = {at: (cell, left - 1) for at, (cell, left) in hanging.items() if left > 1}
        at = 0
        for one in given:
            while at in cells:
                at += 1
            cells[at] = replace(one.cell, text=unmarked(one.cell.text))
            across = min(one.across, MAX_COLUMNS // 4) or 1
            if one.down > 1:
                hanging |= dict.fromkeys(range(at, at + across), (Cell(), one.down - 1))
                hanging[at] = (cells[at], one.down - 1)
            at += across
        width = max(cells) + 1
        count += width
        if width > MAX_COLUMNS or count > MAX_CELLS:
            raise too_many_rows()
        is_banner = len(cells) == 1 and given[0].across > 1
        row = tuple(cells.get(place, Cell()) for place in range(width))
        # A heading cell is also just a way to make a row bold.
        is_first = [one.cell for one in given] == first_labels
        is_placed = is_first or is_under_a_span or is_under_groups
        is_header = (
            _is_bold(given)
            and not is_banner
            and (is_placed or any(heading_of(cell.text) for cell in row))
        )
        is_under_groups = is_header and any(one.across > 1 for one in given)
        yield Row(given[0].row, row, is_header, is_banner)


def _joined(upper: Row, lower: Row) -> Row:
    """ "Name" over "English" says more than either; "Stats" over "Speed" does not."""
    labels = []
    for at in range(max(len(upper.cells), len(lower.cells))):
        above, below = upper.cell(at).text, lower.cell(at).text
        known = (label for label in (f"{above} {below}".strip(), below, above) if heading_of(label))
        labels.append(Cell(above if above == below else next(known, below or above)))
    return replace(upper, cells=tuple(labels))


def _is_bold(cells: Sequence[Spanning]) -> bool:
    filled = [one for one in cells if one.is_heading or one.cell != Cell()]
    is_whole = len(filled) == len(cells) or len(filled) > 1
    return is_whole and all(one.is_heading for one in filled)


def _labels(rows: Sequence[Sequence[Spanning]]) -> list[Cell]:
    """Those of the first bold row that is no banner, unless every row is bold."""
    bold = [cells for cells in rows if _is_bold(cells)]
    labelled = (cells for cells in bold if len(cells) > 1 or cells[0].across == 1)
    return [one.cell for one in next(labelled, [])] if len(bold) < len(rows) else []
