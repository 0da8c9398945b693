"""Reads a deck in any format."""

import json

from game.decks.checking import finished
from game.decks.drafts import Draft, Drafts, Reading
from game.decks.problems import Code, Refused


def library_for(content: bytes | str, file_name: str = "") -> str | None:
    """The library that must be installed before `read` is called, if any."""
    return None


def read(content: bytes | str, file_name: str = "") -> Reading:
    """Raises `Refused`, and nothing else."""
    text = content if isinstance(content, str) else content.decode(errors="replace")
    drafts = Drafts(file_name.rpartition(".")[0])
    if text.startswith("{"):
        document = json.loads(text)
        drafts.name = document["name"]
        for card in document["excuses"]:
            drafts.add_card(Draft(**card))
        for mission in document["missions"]:
            drafts.add_mission(Draft(mission["text"]))
    else:
        for line in filter(None, text.splitlines()):
            drafts.add_card(Draft({"": line}))
    if not drafts.cards:
        raise Refused(Code.NO_CARDS)
    return finished(drafts)
