"""How a card is named inside a sentence, in JSON and in a cell."""

import re
from collections.abc import Iterable
from typing import Any

from game.decks.custom import LANGUAGES
from game.decks.drafts import Drafts
from game.decks.problems import Code
from game.model.cards import Phrase

MAX_PHRASES = 8

# `en: the geese | es feminine plural: las ocas`, with a `|` among the words doubled.
_PHRASE = re.compile(r"(en|es)( feminine)?( plural)?: ((?:[^|]|\|\|){1,700}?)(?: \| |$)")


def phrases_cell(phrases: Iterable[Phrase]) -> str:
    return " | ".join(map(_written, phrases))


def _written(phrase: Phrase) -> str:
    grammar = " feminine" * phrase.feminine + " plural" * phrase.plural
    return f"{phrase.language}{grammar}: {phrase.words.replace('|', '||')}"


def phrases_in_cell(cell: str, found: Drafts, row: int) -> tuple[Phrase, ...]:
    phrases: list[Phrase] = []
    at = 0
    while len(phrases) < MAX_PHRASES and (match := _PHRASE.match(cell, at)):
        phrases.append(
            Phrase(match[1], match[4].replace("||", "|"), bool(match[2]), bool(match[3]))
        )
        at = match.end()
    if at < len(cell):
        found.note(Code.BAD_VALUE, row, field="phrases")
    return tuple(phrases)


def phrases_in_json(value: Any, found: Drafts, row: int) -> tuple[Phrase, ...]:
    if isinstance(value, dict):
        value = [
            {"language": code, **(entry if isinstance(entry, dict) else {"words": entry})}
            for code, entry in value.items()
        ]
    entries = value[:MAX_PHRASES] if isinstance(value, list) else []
    phrases = tuple(
        Phrase(e["language"], e["words"], e.get("feminine") is True, e.get("plural") is True)
        for e in entries
        if isinstance(e, dict)
        and e.get("language") in LANGUAGES
        and isinstance(e.get("words"), str)
    )
    if value and not (isinstance(value, list) and len(phrases) == len(value)):
        found.note(Code.BAD_VALUE, row, field="phrases")
    return phrases
