"""A language that the game does not have, added as a translator would add it."""

import shutil
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from game.locales import LOADED, SOURCES
from game.locales.compiling import compile_all

MADE_UP = Path(__file__).with_name("locales") / "qaa"


@cache
def compiled_with_it():
    with TemporaryDirectory() as scratch:
        sources = shutil.copytree(SOURCES, Path(scratch, "locales"))
        shutil.copytree(MADE_UP, sources / MADE_UP.name)
        return compile_all(sources)


@contextmanager
def only(code):
    """As in a browser that has fetched one catalogue."""
    with patch.dict(LOADED, {code: LOADED[code]}, clear=True):
        yield
