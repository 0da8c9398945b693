"""From a source's blocks and a person's choices to a deck."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.decks.checking import finished, require_cards
from game.decks.corrections import ANY_BLOCK, NO_COLUMN, Choices, keys_for
from game.decks.drafts import Block, Drafts, Part, Reading, Shape, Standing
from game.decks.images import with_images
from game.decks.problems import Code, Refused, Remedy
from game.decks.sifting import sift, title_of
from game.decks.steps import Steps
from game.decks.text import quoted

_SAMPLED = 3


def first_reading(
    source: Drafts,
    choices: Choices,
    illustrate: Callable[[Drafts], Steps[None]] | None = None,
    images: dict[str, str] | None = None,
) -> Steps[Reading]:
    """`images` are those that `lift_images` took out. Refuses a source that gives no cards."""

    def revise(choices: Choices) -> Steps[Reading]:
        found, parts = assembled(source, choices)
        keys = sift(found, choices)
        if illustrate:
            yield from illustrate(found)
        reading = finished(found)
        deck = with_images(reading.deck, images or {})
        return Reading(deck, reading.problems, parts, choices, keys, revise)

    return require_cards((yield from revise(choices)))


@dataclass(frozen=True)
class _Read:
    block: Block
    found: Drafts
    refusal: Refused | None

    @property
    def titles(self) -> list[str]:
        return list(filter(None, map(title_of, self.found.cards + self.found.missions)))

    @property
    def standing(self) -> Standing:
        """Titles such as 1, 2 and 3 are those of a table of levels or prices."""
        titles = self.titles
        worded = sum(any(map(str.isalpha, title)) for title in titles)
        is_figures = 2 * worded < len(titles) and not (self.found.is_ours or self.found.wanted)
        is_cards = self.block.standing is Standing.CARDS and self.block.shape is Shape.TABLE
        return Standing.DOUBTFUL if is_cards and is_figures else self.block.standing


def assembled(source: Drafts, choices: Choices) -> tuple[Drafts, tuple[Part, ...]]:
    keys = keys_for([block.label for block in source.blocks])
    reads = [_read(block, key, choices) for block, key in zip(source.blocks, keys, strict=True)]
    usual = {Standing.CARDS}
    if not any(read.titles and read.standing in usual for read in reads):
        usual.add(Standing.DOUBTFUL)
    found, parts = Drafts(), []
    found.take(source)
    for read in reads:
        key, titles = read.found.key, read.titles
        if used := choices.blocks.get(key, read.standing in usual):
            if read.refusal:
                raise read.refusal
            found.take(read.found)
        elif titles and key not in choices.blocks and read.standing is not Standing.SPARE:
            found.note(Code.SKIPPED, read.block.row, value=read.block.name or titles[0])
            stake = len(titles) if read.standing is Standing.DOUBTFUL else 0
            found.suggest(stake, Remedy("use", Choices({key: True}).text))
        if titles or read.found.columns:
            parts.append(_part(read, used=used))
    _note_stale(found, parts, choices)
    found.name, found.source = found.name or source.spare_name, found.source or source.spare_source
    return found, tuple(parts)


def _read(block: Block, key: str, choices: Choices) -> _Read:
    found = Drafts(sheet=block.sheet, key=key, wanted=choices.columns_of(key))
    try:
        block.read(found)
    except Refused as refusal:  # which matters only if the block is used
        return _Read(block, found, refusal)
    is_a_list = not found.columns and block.shape is not Shape.HEADINGS
    if is_a_list and any(card.text.get("") for card in found.cards):
        _choose_halves(found)
    return _Read(block, found, None)


def _choose_halves(found: Drafts) -> None:
    """A list's columns are what stands before and after the colon or dash, and the two as one."""
    rows = [(title_of(card), card.text.get("", "")) for card in found.cards]
    cells = [(title, text, ": ".join(filter(None, (title, text)))) for title, text in rows]
    sample = next(row for row in cells if row[1])
    guess = {"title": 0, "text": 1}
    if changes := found.chosen_columns([("", words) for words in sample], guess):
        for at, row in enumerate(cells):
            words = {role: "" if n is None else row[n] for role, n in (guess | changes).items()}
            found.cards[at] = replace(
                found.cards[at],
                title={"": words["title"] or row[0]},
                text={"": words["text"] if words["title"] else ""},
                type=words.get("type", found.cards[at].type),
            )


def _part(read: _Read, *, used: bool) -> Part:
    block, found, titles = read.block, read.found, read.titles
    sample, columns = tuple(map(quoted, titles[:_SAMPLED])), tuple(found.columns.values())
    return Part(found.key, block.shape, block.name, used, len(titles), sample, columns, found.roles)


def _note_stale(found: Drafts, parts: list[Part], choices: Choices) -> None:
    known = {part.key for part in parts}
    stale = [key for key in choices.blocks if key not in known]
    for (block, _), key in choices.columns.items():
        meant = [part for part in parts if block in (ANY_BLOCK, part.key)]
        is_known = any(key == column.key for part in meant for column in part.columns)
        is_a_place = key.isdecimal() and any(int(key) <= len(part.columns) for part in meant)
        if not (is_known or is_a_place or key == NO_COLUMN):
            stale.append(key if meant else block)
    for key in dict.fromkeys(stale):
        found.note(Code.STALE_CHOICE, value=key)
        found.suggest(len(found.cards) + 1)
