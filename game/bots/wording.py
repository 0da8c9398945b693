"""Putting a line into words. It travels as patterns and topics, so any language can word it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain

from game.bots.book import pool
from game.bots.grammar import Filler, can_fill, fill
from game.bots.topics import Topic, filler
from game.locales import LOADED
from game.model.cards import Excuse, Mission
from game.model.events import Quipped
from game.model.players import Seat

LONGEST_LINE = 170  # what a phone's bubble holds

# A pattern, with a topic for each slot. One with the slot `tale` frames the piece after it.
Piece = tuple[str, Mapping[str, Topic]]


def pattern_of(name: str, number: int) -> str:
    """A card's own tales are `tale#ID`, `tale#ID/1` and so on."""
    if name.startswith("tale."):
        return f"tale#{name.removeprefix('tale.')}" + (f"/{number}" if number else "")
    return f"{name}#{number}"


def line_of(seat: Seat, pieces: Sequence[Piece]) -> Quipped:
    every = [topic for _, topics in pieces for topic in topics.values()]
    cards = tuple(dict.fromkeys(topic for topic in every if isinstance(topic, Excuse)))
    mission = next((topic for topic in every if isinstance(topic, Mission)), None)
    marks = {topic: mark for mark, topic in _marked(cards, mission).items()}
    slots = tuple(
        {slot: marks.get(topic, f"={topic}") for slot, topic in topics.items()}
        for _, topics in pieces
    )
    patterns = tuple(pattern for pattern, _ in pieces)
    return worded(Quipped(seat, {}, patterns, slots, cards, mission))


def worded(line: Quipped) -> Quipped:
    """With its text in every language at hand that can say it. Words that it has are kept."""
    missing = [language for language in LOADED if language not in line.text]
    if not (missing and line.slots):
        return line
    marked = _marked(line.cards, line.mission)
    pieces = [
        (pattern, {slot: marked.get(mark, mark[1:]) for slot, mark in slots.items()})
        for pattern, slots in zip(line.patterns, line.slots, strict=False)
    ]
    more = {language: said for language in missing if (said := word(pieces, language))}
    return replace(line, text={**line.text, **more})


def word(pieces: Sequence[Piece], language: str, *, exactly: bool = False) -> str:
    """Empty if it cannot be said. Unless `exactly`, a mould that won't do yields to the next."""
    sentences: list[str] = []
    tale = ""
    for at, (pattern, topics) in reversed(list(enumerate(pieces))):
        fillers = {slot: filler(slot, topic, language) for slot, topic in topics.items()}
        fillers |= {"tale": Filler(tale)} if tale else {}
        moulds = _moulds(pattern, language)[: 1 if exactly else None]
        clause = pattern.startswith(("tale#", "minion.tale"))
        said = (fill(m, fillers, language, clause=clause) for m in moulds if can_fill(m, fillers))
        if not (first := next(said, "")):
            return ""
        words = next((w for w in chain([first], said) if len(w) <= LONGEST_LINE), first)
        tale = words if at and "tale" in pieces[at - 1][1] else ""
        if not tale:
            sentences.insert(0, f"{words[0].upper()}{words[1:]}." if clause else words)
    return " ".join(sentences)


def _moulds(pattern: str, language: str) -> list[str]:
    """The pattern's own mould, then the rest of its pool, then the more general pool."""
    name, _, which = pattern.partition("#")
    if name == "tale":
        card, _, which = which.partition("/")
        name = f"tale.{card}"
    number = int(which[:9]) if which.isdecimal() else 0
    pools = filter(None, (pool(language, name), pool(language, name.rpartition(".")[0])))
    return [moulds[(number + n) % len(moulds)] for moulds in pools for n in range(len(moulds))]


def _marked(cards: Sequence[Excuse], mission: Mission | None) -> dict[str, Topic]:
    marked: dict[str, Topic] = {str(place): card for place, card in enumerate(cards)}
    return marked | ({"mission": mission} if mission else {})
