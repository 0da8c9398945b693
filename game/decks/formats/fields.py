"""From a card's values, by heading, to a draft."""

import re
from collections.abc import Iterable

from game.decks.custom import LANGUAGE_CODE
from game.decks.drafts import Draft
from game.decks.formats.headings import Field, Heading
from game.decks.pictures import NAMES
from game.model.cards import Phrase

_NOTHING = re.compile(r"[-–—?]*|#?n/?a|none|null|nan", re.IGNORECASE)


def draft_of(values: Iterable[tuple[Heading, str]]) -> Draft:
    words: dict[Field, dict[str, str]] = {Field.TITLE: {}, Field.TEXT: {}, Field.PHRASE: {}}
    plain: dict[Field, str] = {}
    for heading, value in values:
        if heading.field in words:
            words[heading.field][heading.language] = value
        elif heading.field is Field.ID or not _NOTHING.fullmatch(value.strip()):
            plain[_true_field(heading.field, value.strip())] = value.strip()
    feminine, plural = (plain.get(field, "").split() for field in (Field.FEMININE, Field.PLURAL))
    phrases = words[Field.PHRASE]
    return Draft(
        words[Field.TITLE],
        # With no language, "Phrase" is just another name for the line.
        words[Field.TEXT] or {"": phrases.get("", "")},
        phrases=tuple(
            Phrase(code, phrases[code], code in feminine, code in plural)
            for code in sorted(phrases)
            if LANGUAGE_CODE.fullmatch(code)
        ),
        type=plain.get(Field.TYPE, ""),
        icon=plain.get(Field.ICON, ""),
        image=plain.get(Field.IMAGE, ""),
        framing=plain.get(Field.FRAMING, ""),
        id=plain.get(Field.ID, ""),
    )


def _true_field(field: Field, value: str) -> Field:
    """People put either in a column called "Picture" or "Icon"."""
    if field is Field.IMAGE and value.lower().replace(" ", "-") in NAMES:
        return Field.ICON
    if field is Field.ICON and value.startswith(("http", "data:")):
        return Field.IMAGE
    return field
