"""All that a language's bots can say."""

from game.bots.book import pool
from game.locales import SOURCES
from game.locales.compiling import entries
from game.model.bots import Personality

KEYS = [key.removeprefix("bot.") for key in entries(SOURCES / "en") if key.startswith("bot.")]
POOLS = [key for key in KEYS if key.partition(".")[0] in (*Personality, "minion", "overlord")]


def moulds(language):
    return {f"{name}#{n}": it for name in POOLS for n, it in enumerate(pool(language, name))}


def tales(language):
    keys = (key for key in KEYS if key.startswith("tale."))
    return {f"{key}#{n}": it for key in keys for n, it in enumerate(pool(language, key))}
