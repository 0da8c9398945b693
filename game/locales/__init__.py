"""The gettext catalogues, as compiled from the project's `locales/` folder."""

import json
import zlib
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from pkgutil import get_data

FALLBACK = "en"
SOURCES = Path(__file__).parents[2] / "locales"
COMPILED = Path(__file__).with_name("compiled")

if (SOURCES / FALLBACK / "general.po").exists():  # a checkout, where they may have been edited
    from game.locales.compiling import refresh

    refresh(SOURCES, COMPILED)

# Every language by its code, with the few of its words that are needed whichever is in use.
INDEX: dict[str, dict[str, str]] = json.loads(get_data(__name__, "compiled/index.json") or b"")
# The catalogues at hand: on a computer all of them, and in a browser those it has fetched.
LOADED = {code: file.read_bytes() for code in INDEX if (file := COMPILED / f"{code}.mo.z").exists()}


class _Silence(NullTranslations):
    """gettext would answer an unknown key with the key, which some sentences happen to equal."""

    def gettext(self, message: str) -> str:
        return ""

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return ""


@cache
def catalogue(code: str) -> GNUTranslations:
    words = GNUTranslations(BytesIO(zlib.decompress(LOADED[code])))
    words.add_fallback(_Silence())
    return words
