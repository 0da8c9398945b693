"""Imports from an address with no I/O of its own: it says what to fetch, and is told the answer."""

from game.decks.drafts import Reading
from game.decks.problems import Code, Refused
from game.decks.reading import read
from game.decks.steps import Get, Steps


def import_address(address: str) -> Steps[Reading]:
    content = yield Get(address)
    if content is None:
        raise Refused(Code.UNREACHABLE, value=address)
    return read(content)
