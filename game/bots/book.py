"""What a language's catalogue gives the bots."""

import re
from functools import cache

from game.locales import catalogue


@cache
def contractions(language: str) -> dict[tuple[str, str], str]:
    found = re.findall(r"(\w+) (\w+) = (\w+)", words(language, "contractions"))
    return {(first, second): merged for first, second, merged in found}


def words(language: str, key: str) -> str:
    """Empty for a key that only another release has."""
    return catalogue(language).gettext(f"bot.{key}")


def pool(language: str, name: str) -> list[str]:
    return words(language, name).splitlines()
