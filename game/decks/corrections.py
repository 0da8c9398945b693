"""What a person has put right in an import's guess, and the text that carries it in a link."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self
from urllib.parse import quote, unquote

from game.decks.problems import Code, Refused
from game.decks.text import quoted, tidy, words_of

ROLES = ("title", "text", "type")
REPEATS, PROMPTS = "repeats", "prompts"
ANY_BLOCK = ""
NO_COLUMN = "-"
MAX_CHOICES = 200_000  # characters


@dataclass(frozen=True)
class Choices:
    """Things go by their names, so that a choice outlasts an edit elsewhere on a wiki's page."""

    blocks: Mapping[str, bool] = field(default_factory=dict)  # whether each is used
    columns: Mapping[tuple[str, str], str] = field(default_factory=dict)  # by block and role
    dropped: tuple[str, ...] = ()  # the titles that the source gives them
    edits: Mapping[tuple[str, str], str] = field(default_factory=dict)  # by that title and role
    kept: tuple[str, ...] = ()  # REPEATS and PROMPTS

    def __or__(self, later: "Choices") -> "Choices":
        return Choices(
            {**self.blocks, **later.blocks},
            {**self.columns, **later.columns},
            tuple(dict.fromkeys((*self.dropped, *later.dropped))),
            {**self.edits, **later.edits},
            tuple(dict.fromkeys((*self.kept, *later.kept))),
        )

    def columns_of(self, block: str) -> dict[str, str]:
        return {
            role: column
            for wanted in (ANY_BLOCK, block)
            for (key, role), column in self.columns.items()
            if key == wanted
        }

    @property
    def text(self) -> str:
        """Such as `on:about-pete,title:sheet1:in-joke,drop:Old%20Mill`."""
        items = (
            *(("on" if used else "off", block) for block, used in self.blocks.items()),
            *((role, block, column) for (block, role), column in self.columns.items()),
            *(("drop", card) for card in self.dropped),
            *(("edit", card, role, words) for (card, role), words in self.edits.items()),
            *(("keep", what) for what in self.kept),
        )
        return ",".join(":".join(quote(p, "", errors="replace") for p in item) for item in items)

    @classmethod
    def parse(cls, text: str) -> Self:
        if len(text) > MAX_CHOICES:
            raise Refused(Code.BAD_CHOICES, value=quoted(text))
        blocks, columns, edits = {}, {}, {}
        dropped, kept = [], []
        for item in filter(None, map(str.strip, text.split(","))):
            match [tidy(unquote(part)[:1000]) for part in item.split(":")]:
                case ["on" | "off" as state, block]:
                    blocks[slug(block)] = state == "on"
                case [role, block, column] if role in ROLES:
                    columns[slug(block), role] = slug(column) or NO_COLUMN
                case ["drop", card]:
                    dropped.append(card)
                case ["edit", card, role, words] if role in ROLES:
                    edits[card, role] = words
                case ["keep", what] if what in (REPEATS, PROMPTS):
                    kept.append(what)
                case _:
                    raise Refused(Code.BAD_CHOICES, value=quoted(item))
        return cls(blocks, columns, tuple(dropped), edits, tuple(kept))


AS_GUESSED = Choices()


def slug(name: str) -> str:
    return "-".join(words_of(name))


def keys_for(names: list[str]) -> list[str]:
    """What each block or column is chosen by. A name that comes again gets a number."""
    keys: dict[str, None] = {}
    turns: dict[str, int] = {}
    for place, name in enumerate(names, 1):
        key = stem = slug(name)[:40].rstrip("-") or str(place)
        while key in keys:
            turns[stem] = turns.get(stem, 1) + 1
            key = f"{stem}-{turns[stem]}"
        keys[key] = None
    return list(keys)
