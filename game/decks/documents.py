"""Reads a deck out of parsed JSON: our own, `cards.json`, and what people write instead."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.decks.assembling import assembled
from game.decks.checking import finished
from game.decks.corrections import AS_GUESSED, ROLES
from game.decks.custom import FORMAT, Credit, CustomDeck
from game.decks.drafts import Draft, Drafts, Shape, Standing
from game.decks.formats.cells import Cell, Row
from game.decks.formats.fields import draft_of
from game.decks.formats.headings import Field, Heading, heading_of, language_named
from game.decks.formats.items import item_draft
from game.decks.formats.tables import read_table
from game.decks.kinds import MISSION, Kind, is_answer, is_prompt, kind_named
from game.decks.limits import MAX_CARDS, MAX_COLUMNS, MAX_ROWS, too_many_cards, too_many_rows
from game.decks.problems import Code, Refused
from game.decks.text import folded, quoted

_LISTS = ("excuses", "cards", "excusas", "cartas", "deck", "mazo", "items", "data", "rows")
_NAMES = (
    "name",
    "title",
    "deck",
    "deck name",
    "deckname",
    "pack name",
    "packname",
    "nombre",
    "titulo",
    "mazo",
)
_SOURCES = ("source", "credit", "fuente", "credito")
_BOXES = ("boxes", "red", "green")
# Actions always come from a box.
_IGNORED = ("format", "schema", "actions", "version")
_ABOUT = ("tags", "authors", "languages", "keywords")
_BLANKS = ("pick", "numanswers", "blanks")
_SAMPLED = 40


def from_document(document: Any) -> CustomDeck:
    """A deck that was stored as `writing.to_document` gave it. It may be empty."""
    if not (isinstance(document, dict) and isinstance(document.get("excuses"), list)):
        raise Refused(Code.NO_CARDS)
    found = Drafts()
    read_document(document, found)
    return finished(assembled(found, AS_GUESSED)[0]).deck


def read_document(document: Any, found: Drafts) -> None:
    if isinstance(document, list) and len(document) == 1 and _holds_lists(document[0]):
        document = document[0]
    if _are_packs(document):
        _read_packs(document, found)
    elif not isinstance(document, dict):
        _offer(document if isinstance(document, list) else [], found, None)
    elif _holds_lists(document) or not _is_a_card(document):
        found.is_ours |= "boxes" in document or {"format", "excuses"} <= document.keys()
        _read_group(document, found, "")
    else:
        _offer([document], found, None)
    found.sheet = ""


def _are_packs(value: Any) -> bool:
    """Several decks in one file. A card may have a list too, such as its "items"."""
    packs = value if isinstance(value, list) else []
    return bool(packs) and all(
        isinstance(pack, dict)
        and any(
            isinstance(part, list)
            and (folded(key) in ("excuses", "cards") or is_answer(key) or is_prompt(key))
            for key, part in _entries(pack)
        )
        for pack in packs
    )


def _read_packs(packs: list[dict[str, Any]], found: Drafts) -> None:
    if len(packs) > MAX_CARDS:
        raise too_many_cards()
    for pack in packs:
        _read_group(pack, inner := Drafts(), "")
        for block in inner.blocks:
            found.sheet = quoted(f"{inner.name} {block.sheet}")
            found.offer(block.shape, found.sheet, block.read, block.standing)


def _offer(entries: list[Any], found: Drafts, kind: Kind | None, key: str = "") -> None:
    # Some files list each pack's cards by their numbers.
    is_index = bool(key) and all(isinstance(e, str) and e.isdecimal() for e in entries)
    read = partial(_read_list, entries, kind=kind, label=key if is_prompt(key) else "")
    is_doubtful = is_index and not (kind or found.is_ours)
    found.offer(Shape.LIST, found.sheet, read, Standing.DOUBTFUL if is_doubtful else Standing.CARDS)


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
        _offer(_titled(cards), found, None)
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
        _offer(_titled(part) if isinstance(part, dict) else part, found, kind)
    elif _are_packs(part):
        _read_packs(part, found)
    elif isinstance(part, list) and label not in _ABOUT:
        found.sheet = path
        _offer(part, found, None, key)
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


def _read_list(entries: list[Any], found: Drafts, kind: Kind | None, label: str) -> None:
    """`label` is the type of a card that gives none."""
    if len(entries) > MAX_ROWS:
        raise too_many_cards()
    if entries and all(isinstance(entry, list) for entry in entries):
        read_table([_row(number, cells) for number, cells in enumerate(entries, 1)], found, kind)
        return
    entries = list(map(_with_text_joined, entries))
    cards = [entry for entry in entries if isinstance(entry, dict)]
    keys = _chosen_keys(cards, found) if kind != MISSION else {}
    for row, entry in enumerate(entries, 1):
        if isinstance(entry, str):
            draft = item_draft(Cell(entry), kind)
        elif isinstance(entry, dict):
            draft = replace(_draft(_rekeyed(entry, keys), found, row, kind), section=kind)
            draft = replace(draft, type=draft.type or ("prompt" if _has_blanks(entry) else ""))
        else:
            found.note(Code.NOT_A_CARD, row, value="null" if entry is None else str(entry))
            continue
        found.add(replace(draft, type=draft.type or label), row)


def _with_text_joined(card: Any) -> Any:
    """Some games give a card's text as the pieces between its blanks."""
    pieces = card.get("text") if isinstance(card, dict) else None
    if isinstance(pieces, list) and all(isinstance(piece, str) for piece in pieces):
        return card | {"text": " ".join(pieces) if _names_a_title(card) else "___".join(pieces)}
    return card


def _has_blanks(card: dict[str, Any]) -> bool:
    return any(key.lower() in _BLANKS and value in ("1", "2", "3") for key, value in card.items())


def _chosen_keys(cards: list[dict[str, Any]], found: Drafts) -> dict[str, str | None]:
    """The key for each role, where that is not the one that its name would give."""
    samples: dict[str, str] = {}
    for card in cards[:_SAMPLED]:
        for key, value in list(card.items())[:MAX_COLUMNS]:
            samples[key] = samples.get(key) or next(iter((_text(value) or {}).values()), "")
    keys = list(samples)
    known = sorted((h.rank, at, h.field) for at, k in enumerate(keys) if (h := heading_of(k)))
    guess = {str(field): at for _, at, field in reversed(known) if field in ROLES}
    usual: dict[str, int | None] = {}
    if not any(_names_a_title(card) for card in cards):
        worded = [at for at, k in enumerate(keys) if _is_words(samples[k]) and not heading_of(k)]
        longest = max(worded, key=lambda at: len(samples[keys[at]]), default=None)
        if (title := guess.pop("text", longest)) is not None:
            usual, guess["title"] = {"title": title, "text": None}, title
    changes = usual | found.chosen_columns(list(samples.items()), guess)
    return {role: None if at is None else keys[at] for role, at in changes.items()}


def _names_a_title(card: dict[str, Any]) -> bool:
    headings = (heading_of(key) for key in list(card)[:MAX_COLUMNS])
    return _is_by_language(card) or any(h and h.field is Field.TITLE for h in headings)


def _is_words(text: str) -> bool:
    return any(map(str.isalpha, text)) and not text.startswith(("http", "data:"))


def _rekeyed(card: dict[str, Any], keys: dict[str, str | None]) -> dict[str, Any]:
    if not keys:
        return card
    others = {
        key: value
        for key, value in card.items()
        if key not in keys.values() and not ((h := heading_of(key)) and h.field in keys)
    }
    return others | {role: card.get(key) for role, key in keys.items() if key is not None}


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
