"""Rewrites the list of pictures that a deck may name: `python -m tools.icon_names`."""

from textwrap import fill

from tools.site.icons import shapes
from tools.site.project import ROOT

TARGET = ROOT / "game" / "decks" / "pictures" / "names.py"
HEADING = '"""Every picture of game-icons.net. Written by `python -m tools.icon_names`."""'

if __name__ == "__main__":
    names = fill(" ".join(sorted(shapes())), width=100, break_on_hyphens=False)
    TARGET.write_text(f'{HEADING}\n\nLISTED = """\n{names}\n"""\n', encoding="utf-8")
