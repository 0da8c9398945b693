"""Reads cards from rows and columns, whether of a CSV file, a workbook or a wiki."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from game.decks.corrections import ROLES, Choices, keys_for
from game.decks.custom import Credit
from game.decks.drafts import Draft, Drafts
from game.decks.formats import columns as layout
from game.decks.formats.cells import Cell, Row, marked, unguarded, unmarked, without_bullet
from game.decks.formats.fields import draft_of
from game.decks.formats.headings import Field, Heading, heading_of, mentions_a_deck
from game.decks.kinds import MISSION, Kind, is_plural, kind_mentioned, kind_named
from game.decks.problems import Code, Remedy
from game.decks.text import folded, quoted, words_of

_ABOUT_THE_DECK = (Field.DECK, Field.SOURCE, Field.SOURCE_URL, Field.LICENSE)
_CAPTION_ROWS = 3
_HINT = re.compile(r"\(.{1,60}\)")  # "(optional)", under a heading
_OF_PEOPLE = frozenset({"name", "names", "who", "person", "nombre", "nombres", "quien", "persona"})
_TOTALS = ("total", "totals", "totales", "grand total", "sum", "suma")


def read_table(rows: Sequence[Row], found: Drafts, section: Kind | None = None) -> None:
    rows = [row for row in rows if any(cell.text or cell.file for cell in row.cells)]
    at = layout.header_in(rows)
    for row in rows[: at or 0]:
        if not row.is_header and layout.has_type_column([row]):
            # Cards with no header of their own, and then a second table.
            _Table(None, rows[:at], found, section).read()
            break
        _above_the_header(row, found)
        section = kind_named(row.filled[0]) or section if len(row.filled) == 1 else section
    if at is None:
        _Table(None, _without_caption(rows, found), found, section).read()
        return
    if not layout.header_score(rows[at]) and not any(map(_is_plain_title, rows[at].filled)):
        found.note(Code.TAKEN_AS_HEADING, rows[at].number, value=", ".join(rows[at].filled))
    starts = [at, *(n for n in range(at + 1, len(rows)) if _starts_a_table(rows[n], rows[at]))]
    for start, end in zip(starts, [*starts[1:], len(rows)], strict=True):
        section = _Table(rows[start], rows[start + 1 : end], found, section).read()


def _without_caption(rows: list[Row], found: Drafts) -> list[Row]:
    captions = list(takewhile(_could_be_caption, rows[:_CAPTION_ROWS]))
    below = rows[len(captions) :]
    if not captions or not _stands_apart(captions, below):
        return rows
    found.caption = found.caption or captions[0].filled[0].lstrip("# ")
    for row in captions:
        found.note(Code.TAKEN_AS_HEADING, row.number, value=row.filled[0])
    return below


def _could_be_caption(row: Row) -> bool:
    return len(row.filled) == 1 and not _heads_a_section(row) and not any(c.file for c in row.cells)


def _stands_apart(captions: list[Row], below: list[Row]) -> bool:
    """A card may have only a title, so it takes more than that to make a caption of it."""
    cards = [row for row in below if not _heads_a_section(row)]
    fuller = sum(len(row.filled) > 1 for row in cards)
    if fuller < 2 or 2 * fuller <= len(cards):
        return False
    has_gap = below[0].number - captions[-1].number > below[1].number - below[0].number
    is_named = mentions_a_deck(captions[0].filled[0])
    is_alone = len(captions) == 1 and layout.has_type_column(cards)
    return has_gap or (fuller == len(cards) and (is_named or is_alone))


def _heads_a_section(row: Row) -> bool:
    label = row.filled[0] if len(row.filled) == 1 else ""
    return row.is_banner or bool(is_plural(label) and kind_named(label))


def _is_plain_title(label: str) -> bool:
    heading = heading_of(label)
    return heading is not None and heading.field is Field.TITLE and not heading.rank


def _starts_a_table(row: Row, first_header: Row) -> bool:
    if row.is_header or first_header.is_header:
        return row.is_header
    repeated = row.filled == first_header.filled and len(row.filled) > 1
    return repeated or (
        len(row.filled) <= 12 and layout.header_score(row) > 2 and not layout.has_type_column([row])
    )


def _above_the_header(row: Row, found: Drafts) -> None:
    words = " ".join(row.filled)
    found.caption = found.caption or (words.lstrip("# ") if len(row.filled) == 1 else "")
    found.note(Code.ABOVE_HEADER, row.number, value=words)


class _Table:
    def __init__(
        self, header: Row | None, body: Sequence[Row], found: Drafts, section: Kind | None
    ) -> None:
        self._header, self._body, self._found, self._section = header, body, found, section
        self._usual_section = section
        self._columns = (
            layout.headed_columns(header, body) if header else layout.guessed_columns(body)
        )
        fields = {heading.field for heading in self._columns.values()}
        # Our own export, whose cells hold exactly what the cards say.
        self._is_exact = {Field.ID, Field.DECK} <= fields
        self._needs_titles = not {Field.TITLE, Field.MISSION} & fields
        found.is_ours |= self._is_exact
        self._places = layout.filled_places(body)
        width = max(self._places, default=-1) + 1
        self._labels = [header.cell(at).text if header else "" for at in range(width)]
        self._keys = keys_for(self._labels)

    def read(self) -> Kind | None:
        """Gives the type that its last heading named."""
        if self._header and layout.lists_types(self._header):
            self._read_lists(self._header)
            return self._section
        if self._header and (self._needs_titles or self._drop_empty_titles()):
            self._guess_titles(self._header)
        self._take_chosen_columns()
        if not self._found.wanted:
            self._note_unused_columns()
        for row in self._body:
            if not self._is_aside(row):
                self._read_row(row)
        return self._section

    def _read_lists(self, header: Row) -> None:
        for at in layout.filled_places(self._body):
            section = kind_named(header.cell(at).text)
            for row in self._body:
                if (cell := row.cell(at)).text:
                    title = {"": self._words(cell.text, Field.TITLE)}
                    draft = Draft(title, section=section, page=cell.page, file=cell.file)
                    self._found.add(draft, row.number)

    def _drop_empty_titles(self) -> bool:
        """If nobody filled them in, and another column has words."""
        others = {at: h for at, h in self._columns.items() if h.field is not Field.TITLE}
        free = (at for at in self._places if at not in self._columns and self._labels[at])
        is_empty = not set(self._places) & (self._columns.keys() - others.keys())
        has_missions = any(heading.field is Field.MISSION for heading in others.values())
        if not is_empty or has_missions or not any(layout.is_worded(self._body, at) for at in free):
            return False
        self._columns = others
        return True

    def _guess_titles(self, header: Row) -> None:
        free = [at for at in layout.filled_places(self._body) if at not in self._columns]
        texts = [at for at, heading in self._columns.items() if heading.field is Field.TEXT]
        worded = [at for at in free if layout.is_worded(self._body, at)]
        places = layout.title_places(self._body, worded or (texts if not header.is_header else []))
        for at in (places or free or texts)[:1]:
            kind = kind_mentioned(header.cell(at).text)
            self._columns[at] = Heading(Field.TITLE, kind=None if kind == MISSION else kind)
            if "title" not in self._found.wanted:
                self._found.note(Code.GUESSED_TITLES, header.number, value=_label(header, at))
                self._found.suggest(len(self._body), *map(self._as_titles, places[1:2]))

    def _take_chosen_columns(self) -> None:
        width = len(self._labels)
        used = reversed([(at, h) for at, h in self._columns.items() if at < width])
        guess = {str(heading.field): at for at, heading in used if heading.field in ROLES}
        offered = [(label, layout.sample(self._body, at)) for at, label in enumerate(self._labels)]
        changes = self._found.chosen_columns(offered, guess)
        self._columns = {at: h for at, h in self._columns.items() if h.field not in changes}
        self._columns |= {at: Heading(Field(r)) for r, at in changes.items() if at is not None}

    def _note_unused_columns(self) -> None:
        header = self._header
        labelled = (at for at in self._places if not header or self._labels[at])
        unused = [at for at in labelled if at not in self._columns]
        worded = [at for at in unused if layout.is_worded(self._body, at)]
        likeliest = layout.title_places(self._body, worded)[:1]
        lacks_text = "text" not in self._found.roles
        is_a_pages = bool(header and header.is_header)
        if is_a_pages:  # which has columns of figures as a matter of course
            unused = likeliest if lacks_text else []
        for at in unused:
            row = header or next(r for r in self._body if r.cell(at) != Cell())
            as_text = Choices(columns={(self._found.key, "text"): self._keys[at]})
            remedy = Remedy("text", as_text.text)
            if at in likeliest and not is_a_pages and (names := self._names_of_people()):
                self._found.note(
                    Code.DOUBTFUL_TITLES, row.number, value=self._name(at), names=names
                )
                self._found.suggest(len(self._body) + lacks_text, self._as_titles(at), remedy)
                continue
            self._found.note(Code.UNUSED_COLUMN, row.number, value=_label(row, at))
            if at in likeliest:
                self._found.suggest(int(lacks_text), remedy)

    def _names_of_people(self) -> str:
        """The first titles, if their column may say who wrote each row or whom it is about."""
        for at, label in enumerate(self._labels):
            is_title = self._keys[at] == self._found.roles.get("title")
            if is_title and not _OF_PEOPLE.isdisjoint(words_of(label)):
                return ", ".join(filter(None, (row.cell(at).text for row in self._body[:3])))
        return ""

    def _as_titles(self, place: int) -> Remedy:
        """With the next spare column of words as their text, if they would have none."""
        roles = {"title": place}
        if not any(heading.field is Field.TEXT for heading in self._columns.values()):
            spare = (at for at in self._places if at > place and at not in self._columns)
            worded = (at for at in spare if layout.is_worded(self._body, at))
            if (text := next(worded, None)) is not None:
                roles["text"] = text
        columns = {(self._found.key, role): self._keys[at] for role, at in roles.items()}
        return Remedy("titles", Choices(columns=columns).text, self._name(place))

    def _name(self, at: int) -> str:
        return quoted(self._labels[at] or layout.sample(self._body, at))

    def _is_aside(self, row: Row) -> bool:
        """A heading, comment or total among the cards."""
        filled = row.filled
        if self._is_exact or not filled:
            return False
        if _heads_a_section(row):
            self._section = kind_mentioned(filled[0]) or self._usual_section
            self._found.note(Code.TAKEN_AS_HEADING, row.number, value=filled[0])
            return True
        is_comment = len(filled) == 1 and filled[0].startswith(("# ", "// "))
        is_comment |= row is self._body[0] and all(map(_HINT.fullmatch, filled))
        is_total = row is self._body[-1] and folded(filled[0]) in _TOTALS
        if is_comment or (is_total and not any(map(kind_named, filled))):
            self._found.note(Code.NOT_A_CARD, row.number, value=" ".join(filled))
            return True
        return False

    def _read_row(self, row: Row) -> None:
        values = [
            (heading, self._words(row.cell(at).text, heading.field))
            for at, heading in self._columns.items()
        ]
        about = {h.field: v for h, v in values if h.field in _ABOUT_THE_DECK}
        self._read_about_the_deck(about)
        mission = {h.language: v for h, v in values if h.field is Field.MISSION and v}
        if mission:
            self._found.add(Draft(mission, section=MISSION), row.number)
        draft = self._draft(row, values)
        if any(draft.title.values()):
            self._found.add(draft, row.number)
            self._note_extra_cells(row)
        elif draft.text.get("") or not (mission or any(about.values())):
            self._found.note(Code.NO_TITLE, row.number, value=", ".join(row.filled) or draft.file)

    def _draft(self, row: Row, values: list[tuple[Heading, str]]) -> Draft:
        titles = [(at, h) for at, h in self._columns.items() if h.field is Field.TITLE]
        return replace(
            draft_of(values),
            section=next((h.kind for _, h in titles if h.kind), self._section),
            page=next((row.cell(at).page for at, _ in titles), ""),
            file=next((cell.file for cell in row.cells if cell.file), ""),
        )

    def _words(self, text: str, field: Field) -> str:
        text = unguarded(text)
        if self._is_exact or field not in (Field.TITLE, Field.TEXT, Field.TYPE, Field.MISSION):
            return text
        return unmarked(marked(text if field is Field.TEXT else without_bullet(text)).text)

    def _read_about_the_deck(self, about: dict[Field, str]) -> None:
        self._found.name = self._found.name or about.get(Field.DECK, "")
        credit = Credit(*(about.get(field, "") for field in _ABOUT_THE_DECK[1:]))
        if credit != Credit():
            self._found.source = self._found.source or credit

    def _note_extra_cells(self, row: Row) -> None:
        if header := self._header:
            unused = (at for at in range(len(row.cells)) if at not in self._columns)
            extra = [row.cells[at].text for at in unused if not header.cell(at).text]
            if any(char.isalpha() for text in extra for char in text):
                self._found.note(Code.EXTRA_CELLS, row.number, value=", ".join(filter(None, extra)))


def _label(row: Row, at: int) -> str:
    return row.cell(at).text or str(at + 1)
