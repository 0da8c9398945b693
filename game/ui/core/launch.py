"""Reading the URL parameters that choose or start a game."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeVar
from urllib.parse import urlencode

from game.decks.boxes import Box
from game.model.names import undirected
from game.model.players import MAX_PLAYERS
from game.model.table import RuleSet
from game.session.options import TalkMode
from game.ui.core.address import SOLO, Address
from game.ui.core.deck_sources import asked_sources, source_parameters
from game.ui.core.party import Party, PartyMember
from game.ui.core.shell import Shell
from game.ui.core.solo import solo_party
from game.ui.core.url_parameters import HANDS, complaints, is_seed

E = TypeVar("E", bound=str)

_GAME_PARAMETERS = ("players", "solo", "rules", "box", "hands", "seed", "deck")


def asked_party(shell: Shell, address: Address) -> Party | None:
    """Who plays, if the address says."""
    if (solo := address.asked(SOLO)) is not None:
        return solo_party(shell, as_overlord=solo.strip().lower() == "overlord")
    names = address.parameters.get("players")
    return None if names is None else _named_party(names)


def with_choices(party: Party, parameters: Mapping[str, str]) -> Party:
    """The party, with whatever rules, box and hands the URL asks for and the game knows."""
    party = replace(party, rules=_choice(parameters, "rules", RuleSet) or party.rules)
    if box := _choice(parameters, "box", Box):
        party = replace(party, box=box, box_chosen=True)
    if hands := _choice(parameters, "hands", HANDS):
        party = replace(party, open_hands=hands == "open")
    return party.with_usual_box()


def asked_talk(parameters: Mapping[str, str]) -> TalkMode:
    return _choice(parameters, "talk", TalkMode) or TalkMode.ALOUD


def asked_seed(parameters: Mapping[str, str]) -> str | None:
    return seed if is_seed(seed := parameters.get("seed", "")) else None


def is_understood(address: Address) -> bool:
    """Whether a game dealt now would be the one that the URL asks for."""
    bad = {notice.values.get("name") for notice in complaints(address)}
    return bad.isdisjoint(("rules", "box", "hands", "seed"))


def origin(parameters: Mapping[str, str]) -> str:
    """The same for two URLs that ask for the same game."""
    asked = {name: parameters[name] for name in _GAME_PARAMETERS if name in parameters}
    return urlencode(asked | source_parameters(asked_sources(Address(parameters))))


def _named_party(names: str) -> Party:
    """The first name is the Overlord. One name past the limit is kept, to be refused."""
    listed = undirected(names).split(",", MAX_PLAYERS + 1)[: MAX_PLAYERS + 1]
    return Party(tuple(PartyMember(name, place) for place, name in enumerate(listed)), overlord=0)


def _choice(parameters: Mapping[str, str], name: str, options: Iterable[E]) -> E | None:
    value = parameters.get(name, "").strip().lower()
    return next((option for option in options if option == value), None)
