"""Reading the URL parameters that choose or start a game."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from enum import StrEnum
from typing import TypeVar
from urllib.parse import urlencode

from game.model.players import MAX_PLAYERS
from game.ui.address import SOLO, Address
from game.ui.frame import Notice
from game.ui.party import Member, Party
from game.ui.shell import Shell
from game.ui.solo import solo_party

E = TypeVar("E", bound=StrEnum)

_GAME_PARAMETERS = ("players", "solo", "rules", "box", "hands", "seed", "deck")
_QUOTED_LENGTH = 40


class Hands(StrEnum):
    HIDDEN = "hidden"
    OPEN = "open"


class BadParameter(Exception):
    def __init__(self, name: str, value: str, allowed: str) -> None:
        super().__init__(name)
        self.details = {"name": name, "value": value[:_QUOTED_LENGTH], "allowed": allowed}


@contextmanager
def reporting(shell: Shell) -> Iterator[None]:
    """A bad parameter ends the block, with a notice that names it."""
    try:
        yield
    except BadParameter as error:
        shell.notify(Notice("url.bad_value", error.details))


def asked_party(shell: Shell, address: Address) -> Party | None:
    """Who plays, if the address says."""
    if (solo := address.asked(SOLO)) is not None:
        return solo_party(shell, as_overlord=solo.lower() == "overlord")
    names = address.parameters.get("players")
    return None if names is None else _named_party(names)


def with_choices(party: Party, parameters: Mapping[str, str]) -> Party:
    """The party, with whatever rules, box and hands the URL asks for."""
    party = replace(party, rules=_choice(parameters, "rules", party.rules))
    if "box" in parameters:
        party = replace(party, box=_choice(parameters, "box", party.box), box_chosen=True)
    hands = _choice(parameters, "hands", Hands.OPEN if party.open_hands else Hands.HIDDEN)
    return replace(party.with_usual_box(), open_hands=hands is Hands.OPEN)


def asked_seed(parameters: Mapping[str, str]) -> str | None:
    seed = parameters.get("seed")
    if seed is not None and not re.fullmatch(r"-?[0-9]{1,30}", seed):
        raise BadParameter("seed", seed, "0, 1, 2…")
    return seed


def origin(parameters: Mapping[str, str]) -> str:
    """The same for two URLs that ask for the same game."""
    return urlencode([(name, parameters[name]) for name in _GAME_PARAMETERS if name in parameters])


def _named_party(names: str) -> Party:
    """The first name is the Overlord. One name past the limit is kept, to be refused."""
    listed = names.split(",", MAX_PLAYERS + 1)[: MAX_PLAYERS + 1]
    return Party(tuple(Member(name, place) for place, name in enumerate(listed)), overlord=0)


def _choice(parameters: Mapping[str, str], name: str, usual: E) -> E:
    options, value = type(usual), parameters.get(name, usual)
    try:
        return options(value.strip().lower())
    except ValueError:
        raise BadParameter(name, value, ", ".join(options)) from None
