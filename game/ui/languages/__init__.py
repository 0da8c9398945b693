"""The game's words. A catalogue holds whole sentences with named placeholders.

An entry that depends on `count` is a pair: the sentence for one, and the sentence for any other
number. A language may add a sentence for one exact number, such as `KEY=2` for "twice". An entry
with more than two alternatives is a list to pick from.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from importlib import import_module

from game.model.cards import Text
from game.ui.languages.entries import Entries

FALLBACK = "en"
CODES = (FALLBACK, "es")  # each is a folder here

# The files of a folder that make up its catalogue. Any other is read only when it is needed.
_PARTS = (
    "chronicle",
    "decks",
    "embed",
    "general",
    "install",
    "pairing",
    "problems",
    "room",
    "rulebook",
    "solo",
    "story",
    "table",
)


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    catalogue: Entries

    def pattern(self, key: str, count: object = None) -> str:
        entry = self.catalogue[key]
        if isinstance(entry, str):
            return entry
        exact = f"{key}={count}"
        return self.pattern(exact) if exact in self.catalogue else entry[count != 1]

    def choices(self, key: str) -> Sequence[str]:
        return self.catalogue[key]

    def of(self, text: Text) -> str:
        """A card's or a bot's words in this language, or in English, or in any that it has."""
        return text.get(self.code) or text.get(FALLBACK) or next(iter(text.values()), "")

    def part(self, name: str) -> "Language":
        """The words of one file of this language's folder."""
        return _read(self.code, [name])


def _read(code: str, parts: Iterable[str]) -> Language:
    catalogue: Entries = {}
    for part in parts:
        catalogue |= import_module(f"{__name__}.{code}.{part}").WORDS
    return Language(code, catalogue)


LANGUAGES = {code: _read(code, _PARTS) for code in CODES}


def choose_language(wishes: Iterable[str | None]) -> Language:
    """The first wish that we speak, such as `es-MX`; English if there is none."""
    codes = (wish.lower().split("-")[0] for wish in wishes if wish)
    return LANGUAGES[next((code for code in codes if code in LANGUAGES), FALLBACK)]
