"""Filling a mould. `{card}` is a slot, and `{card:is/are}` a word that agrees with it.

Two forms are singular and plural. Four are masculine, feminine, and the plural of each.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from string import Formatter

from game.bots.book import contractions


@dataclass(frozen=True)
class Filler:
    words: str
    verbatim: bool = False  # a name or a quotation: never capitalised or contracted
    feminine: bool = False
    plural: bool | None = None  # None if unknown, so that nothing can agree with it


Fillers = Mapping[str, Filler]

_NEW_SENTENCE = re.compile(r"(?:^|[.!?][”»]? )[¿¡]?$")


def can_fill(mould: str, fillers: Fillers) -> bool:
    return all(
        slot in fillers and not (forms and fillers[slot].plural is None)
        for _, slot, forms in _pieces(mould)
        if slot
    )


def fill(mould: str, fillers: Fillers, language: str, *, clause: bool = False) -> str:
    """A `clause` will go inside another sentence, so it does not start with a capital."""
    text = ""
    for literal, slot, forms in _pieces(mould):
        text += literal
        if forms:
            text += _agreeing(forms.split("/"), fillers[slot])
        elif slot and fillers[slot].verbatim:
            text += fillers[slot].words
        elif slot:
            text = _joined(text, fillers[slot].words, language, clause=clause)
    return text


def _agreeing(forms: list[str], noun: Filler) -> str:
    number = int(bool(noun.plural))
    return forms[number] if len(forms) == 2 else forms[2 * number + noun.feminine]


def _joined(text: str, words: str, language: str, *, clause: bool) -> str:
    if not clause and _NEW_SENTENCE.search(text):
        return text + words[:1].upper() + words[1:]
    article, _, noun = words.partition(" ")
    last = re.search(r"(\w+) $", text)
    if last and (merged := contractions(language).get((last[1].lower(), article))):
        return f"{text[: last.start()]}{last[1][0]}{merged[1:]} {noun}"
    return text + words


@cache
def _pieces(mould: str) -> tuple[tuple[str, str, str], ...]:
    parsed = Formatter().parse(mould)
    return tuple((literal, slot or "", forms or "") for literal, slot, forms, _ in parsed)
