"""Makes importing the game quicker. It runs before anything else of ours, even with no page."""

import dataclasses
import importlib
import marshal
from pathlib import Path
from types import CodeType
from typing import Any
from zipimport import zipimporter

METHODS_FILE = "dataclass-methods"
# What the first tap most often needs, and then all else that a snapshot of memory should hold.
LIKELY = "game.ui.setup.page"
AHEAD = (
    *("base64", "html"),  # PyScript's
    *("game.main", "game.browser.embedding", "game.browser.installation"),
    *(LIKELY, "game.ui.room.routes"),
)


def use_compiled_methods() -> None:
    """Most of the cost of a dataclass is compiling its methods, which the build has done."""
    known: dict[str, bytes] = marshal.loads(zipimporter("app.zip").get_data(METHODS_FILE))

    def run(source: str, *scopes: dict[str, Any]) -> None:
        code: CodeType | str = marshal.loads(known[source]) if source in known else source
        exec(code, *scopes)

    vars(dataclasses)["exec"] = run


def import_ahead(language: str) -> None:
    use_compiled_methods()
    for name in AHEAD:
        importlib.import_module(name)
    from game.locales import LOADED, catalogue

    LOADED[language] = Path(f"{language}.mo.z").read_bytes()
    catalogue(language)  # parsed now, to spare each start that work
