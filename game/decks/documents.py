"""Reads a deck out of parsed JSON: our own, `cards.json`, and what people write instead."""

from dataclasses import replace
from typing import Any

from game.decks.checking import finished
from game.decks.custom import FORMAT, Credit, CustomDeck
from game.decks.drafts import Draft, Drafts
from game.decks.formats.cells import Cell, Row
from game.decks.formats.fields import draft_of
from game.decks.formats.headings import Field, Heading, heading_of, language_named
from game.decks.formats.items import item_draft
from game.decks.formats.tables import read_table
from game.decks.kinds import MISSION, Kind, kind_named
from game.decks.limits import MAX_CARDS, MAX_COLUMNS, MAX_ROWS, too_many_cards, too_many_rows
from game.decks.problems import Code, Refused
from game.decks.text import folded

_LISTS = ("excuses", "cards", "excusas", "cartas", "deck", "mazo", "items", "data", "rows")
_NAMES = ("name", "title", "deck", "deck name", "nombre", "titulo", "mazo")
_SOURCES = ("source", "credit", "fuente", "credito")
_BOXES = ("boxes", "red", "green")
# Actions always come from a box.
_IGNORED = ("format", "schema", "actions", "version")


def from_document(document: Any) -> CustomDeck:
    """A deck that was stored as `writing.to_document` gave it. It may be empty."""
    if not (isinstance(document, dict) and isinstance(document.get("excuses"), list)):
        raise Refused(Code.NO_CARDS)
    found = Drafts()
    read_document(document, found)
    return finished(found).deck


def read_document(document: Any, found: Drafts) -> None:
    if isinstance(document, list) and len(document) == 1 and _holds_lists(document[0]):
        document = document[0]
    if not isinstance(document, dict):
        _read_list(document if isinstance(document, list) else [], found, None)
    elif _holds_lists(document) or not _is_a_card(document):
        _read_group(document, found, "")
    else:
        _read_list([document], found, None)


def _holds_lists(value: Any) -> bool:
    return isinstance(value, dict) and any(
        key == "excuses"
        or (isinstance(part, list | dict) and (folded(key) in _LISTS + _BOXES or kind_named(key)))
        for key, part in _entries(value)
    )


def _is_a_card(value: dict[str, Any]) -> bool:
    headings = (heading_of(key) for key, _ in _entries(value))
    has_title = any(h and h.field is Field.TITLE and h.rank < 2 for h in headings)
    return has_title and not any(isinstance(part, list) for part in value.values())


def _read_group(group: dict[str, Any], found: Drafts, path: str) -> None:
    if not _holds_lists(group) and not any(isinstance(part, list) for part in group.values()):
        cards = {key: part for key, part in _entries(group) if folded(key) not in _IGNORED}
        _read_list(_titled(cards), found, None)
        return
    for key, part in _entries(group):
        label, found.sheet = folded(key), path
        if label == "format" and _is_later(part):
            raise Refused(Code.TOO_NEW, value=str(part)[:9])
        if label in _NAMES and not _holds_lists(part) and (name := _name(part)) is not None:
            found.name = found.name or name
        elif label in _SOURCES:
            found.source = _credit(part)
        elif label not in _IGNORED and part:
            _read_part(key, part, found, f"{path} {key[:20]}".strip()[:60])


def _is_later(version: Any) -> bool:
    major = str(version).partition(".")[0][:9]
    return major.isdecimal() and int(major) > FORMAT


def _read_part(key: str, part: Any, found: Drafts, path: str) -> None:
    label = folded(key)
    kind = None if label == "items" else kind_named(key)
    if isinstance(part, dict) and (label in _BOXES or _holds_lists(part)):
        _read_group(part, found, path)
    elif isinstance(part, list | dict) and (kind or label in _LISTS):
        found.sheet = path
        _read_list(_titled(part) if isinstance(part, dict) else part, found, kind)
    elif isinstance(part, list) and label not in ("tags", "authors", "languages", "keywords"):
        found.sheet = path
        _read_list(part, found, None)
    elif isinstance(part, list | dict):
        found.note(Code.SKIPPED, value=key)


def _titled(cards: dict[str, Any]) -> list[dict[str, Any]]:
    """`{"Smaug": "Hot-headed."}`, `{"Smaug": "monster"}` or `{"smaug": {…}}`."""
    return [
        (card if _is_a_card(card) else {"title": key, **card})
        if isinstance(card, dict)
        else {"title": key, "type" if isinstance(card, str) and kind_named(card) else "text": card}
        for key, card in _entries(cards)
    ]


def _read_list(entries: list[Any], found: Drafts, kind: Kind | None) -> None:
    if len(entries) > MAX_ROWS:
        raise too_many_cards()
    if entries and all(isinstance(entry, list) for entry in entries):
        read_table([_row(number, cells) for number, cells in enumerate(entries, 1)], found, kind)
        return
    for row, entry in enumerate(entries, 1):
        if isinstance(entry, str):
            found.add(item_draft(Cell(entry), kind), row)
        elif isinstance(entry, dict):
            found.add(replace(_draft(entry, found, row, kind), section=kind), row)
        else:
            found.note(Code.NOT_A_CARD, row, value="null" if entry is None else str(entry))


def _row(number: int, values: list[Any]) -> Row:
    if len(values) > MAX_COLUMNS:
        raise too_many_rows()
    return Row(number, tuple(Cell(v.strip() if isinstance(v, str) else "") for v in values))


def _draft(card: dict[str, Any], found: Drafts, row: int, kind: Kind | None) -> Draft:
    if len(card) > MAX_COLUMNS:
        raise too_many_rows()
    if _is_by_language(card) and all(language_named(k) and not heading_of(k) for k in card):
        card = {"title": card}
    known = [(heading, key) for key in card if (heading := heading_of(key))]
    values: list[tuple[Heading, str]] = []
    # Later values replace earlier ones, so the best heading for each field goes last.
    for heading, key in reversed(sorted(known, key=lambda pair: pair[0].rank)):  # noqa: C413
        if (words := _text(_spelt_out(heading, card[key]))) is None:
            found.note(Code.BAD_VALUE, row, field=key)
            continue
        field = Field.TITLE if heading.field is Field.MISSION and kind == MISSION else heading.field
        values += [(Heading(field, heading.language or c), w) for c, w in words.items() if w]
    return draft_of(values)


def _spelt_out(heading: Heading, value: Any) -> Any:
    """A list of languages, as a table's cell would hold it."""
    if heading.field in (Field.FEMININE, Field.PLURAL) and isinstance(value, list):
        return " ".join(code for code in value if isinstance(code, str))
    return value


def _text(value: Any) -> dict[str, str] | None:
    """Words by language, or None if this cannot be words."""
    if value is None or isinstance(value, str):
        return {"": value or ""}
    if isinstance(value, dict) and all(isinstance(v, str | None) for v in value.values()):
        return {language_named(code) or code: words or "" for code, words in _entries(value)}
    return None


def _is_by_language(value: dict[str, Any]) -> bool:
    """Three letters alone are more likely a word, such as "url"."""
    return any(len(language_named(key)) == 2 and key != "id" for key in value)


def _name(value: Any) -> str | None:
    words = _text(value)
    is_words = words is not None and (not isinstance(value, dict) or _is_by_language(value))
    return next(iter(words.values()), "") if words and is_words else None


def _credit(value: Any) -> Credit | None:
    if isinstance(value, str):
        return Credit(url=value) if value.startswith("http") else Credit(value)
    about = {folded(key): part for key, part in _entries(value)} if isinstance(value, dict) else {}
    parts = (about.get(key) for key in ("name", "url", "license"))
    return Credit(*(part if isinstance(part, str) else "" for part in parts))


def _entries(mapping: dict[str, Any]) -> list[tuple[str, Any]]:
    if len(mapping) > MAX_CARDS + MAX_COLUMNS:
        raise too_many_cards()
    return list(mapping.items())
