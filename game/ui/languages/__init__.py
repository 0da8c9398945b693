"""The game's words. A catalogue holds whole sentences with named placeholders.

An entry that depends on `count` is a pair: the sentence for one, and the sentence for any other
number. An entry with more alternatives than that is a list to pick from.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.model.cards import Text
from game.ui.languages import en, es
from game.ui.languages.entries import Entries


@dataclass(frozen=True)
class Language:
    code: str
    catalogue: Entries

    def pattern(self, key: str, count: object = None) -> str:
        entry = self.catalogue[key]
        return entry if isinstance(entry, str) else entry[count != 1]

    def choices(self, key: str) -> Sequence[str]:
        return self.catalogue[key]

    def of(self, text: Text) -> str:
        """A card's words in this language or, failing that, in any that it has."""
        return text.get(self.code) or next(iter(text.values()), "")


LANGUAGES = {
    language.code: language
    for language in (Language("en", en.CATALOGUE), Language("es", es.CATALOGUE))
}


def choose_language(wishes: Iterable[str | None]) -> Language:
    """The first wish that we speak, such as `es-MX`; English if there is none."""
    codes = (wish.lower().split("-")[0] for wish in wishes if wish)
    return next((LANGUAGES[code] for code in codes if code in LANGUAGES), LANGUAGES["en"])
