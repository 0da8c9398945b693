"""The gettext catalogues, as compiled from the project's `locales/` folder."""

import json
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from pkgutil import get_data

FALLBACK = "en"
SOURCES = Path(__file__).parents[2] / "locales"
COMPILED = Path(__file__).with_name("compiled")


class _Silence(NullTranslations):
    """gettext would answer an unknown key with the key, which some sentences happen to equal."""

    def gettext(self, message: str) -> str:
        return ""

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return ""


def _read(name: str) -> bytes:
    """From a folder, or from the zip that the browser imports."""
    return get_data(__name__, f"{COMPILED.name}/{name}") or b""


@cache
def catalogue(code: str) -> GNUTranslations:
    words = GNUTranslations(BytesIO(_read(f"{code}.mo")))
    words.add_fallback(_Silence())
    return words


if (SOURCES / FALLBACK / "general.po").exists():  # a checkout, where they may have been edited
    from game.locales.compiling import refresh

    refresh(SOURCES, COMPILED)

NAMES: dict[str, str] = json.loads(_read("names.json"))  # each language's own, by its code
