"""The game's words: whole sentences with named placeholders, each under a key."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from gettext import GNUTranslations

from game.locales import FALLBACK, INDEX, catalogue
from game.model.cards import Text
from game.model.events import Quipped


@dataclass(frozen=True)
class Language:
    code: str

    @property
    def name(self) -> str:
        return INDEX[self.code]["language"]

    def __contains__(self, key: str) -> bool:
        return bool(_find(catalogue(self.code), key, 1))

    def pattern(self, key: str, count: object = None) -> str:
        """In the plural form for `count`. `KEY=2` is a sentence for exactly two, as in "twice"."""
        if not (words := _find(catalogue(self.code), key, count)):
            raise KeyError(key)
        return words

    def choices(self, key: str) -> list[str]:
        return self.pattern(key).splitlines()

    def of(self, text: Text) -> str:
        """A card's words in this language, or in English, or in any that it has."""
        return text.get(self.code) or text.get(FALLBACK) or next(iter(text.values()), "")

    def line(self, said: Quipped) -> str:
        """A bot's words, which may have been said before this language was loaded."""
        from game.bots.wording import worded

        return self.of(worded(said).text)


@lru_cache(maxsize=1024)
def _find(words: GNUTranslations, key: str, count: object) -> str:
    if not isinstance(count, int):
        return words.gettext(key)
    exact = words.gettext(f"{key}={count}")
    return exact or words.ngettext(key, key, count) or words.gettext(key)


LANGUAGES = {code: Language(code) for code in INDEX}


def choose_language(wanted: Iterable[str | None]) -> Language:
    """The first tag that we speak, such as `es-MX`; English if there is none."""
    codes = (tag.lower().split("-")[0] for tag in wanted if tag)
    return LANGUAGES[next((code for code in codes if code in LANGUAGES), FALLBACK)]
