"""Which values each URL parameter takes, so that a bad one can be named."""

import re
from collections.abc import Callable, Iterable, Iterator

from game.decks.boxes import Box
from game.model.cards import CardType
from game.model.names import clean_name, name_fault
from game.model.table import RuleSet
from game.session.options import TalkMode
from game.session.rooms.services import BadService, Services
from game.ui.core.address import DAILY, HOST, SOLO, Address
from game.ui.core.deck_sources import SUFFIXES
from game.ui.core.frame import Notice
from game.ui.core.languages import LANGUAGES

UNMIXED = ("0", "no", "false")
HANDS = ("hidden", "open")
_PRESENT = ("", "1", "yes", "true")  # for a parameter that needs no value
_QUOTED_LENGTH = 60

Check = Callable[[str], bool]


def _among(values: Iterable[str]) -> Check:
    return lambda value: value.strip().lower() in values


def is_seed(value: str) -> bool:
    return bool(re.fullmatch(r"-?[0-9]{1,30}", value))


def _accepted() -> dict[str, tuple[Check, str]]:
    """Each parameter's check, and what to suggest. The set-up marks the names of `players`."""
    spoken = _among(LANGUAGES)
    return {
        SOLO: (_among((*_PRESENT, "overlord", DAILY)), "solo, solo=overlord, solo=daily"),
        HOST: (_among(_PRESENT), "host"),
        "rules": (_among(tuple(RuleSet)), ", ".join(RuleSet)),
        "box": (_among(tuple(Box)), ", ".join(Box)),
        **{f"deck{n}": (lambda value: bool(value.strip()), "https://…") for n in SUFFIXES},
        **{f"type{n}": (_among(tuple(CardType)), ", ".join(CardType)) for n in SUFFIXES},
        "mix": (_among((*_PRESENT, *UNMIXED)), "mix, mix=no"),
        "hands": (_among(HANDS), ", ".join(HANDS)),
        "seed": (is_seed, "0, 1, 2…"),
        "pace": (_among(("fast",)), "fast"),
        "talk": (_among(tuple(TalkMode)), ", ".join(TalkMode)),
        "lang": (lambda value: spoken(value.split("-")[0]), ", ".join(LANGUAGES)),
    }


def complaints(address: Address) -> Iterator[Notice]:
    """A notice for each bad value in the address."""
    if not address.parameters and "=" not in address.place:
        return
    for name, (accepts, allowed) in _accepted().items():
        if (value := address.asked(name)) is not None and not accepts(value):
            yield Notice(
                "url.bad_value", {"name": name, "value": _quoted(value), "allowed": allowed}
            )
    if (player := address.asked("name")) is not None and name_fault(clean_name(player), ()):
        yield Notice("url.bad_name", {"value": _quoted(player)})
    for relay, ice in ((address.asked("relay"), ""), ("", address.asked("ice"))):
        try:
            Services.parse(relay or "", ice or "")
        except BadService as error:
            yield bad_service(error)


def bad_service(error: BadService) -> Notice:
    return Notice(f"services.bad_{error.setting}", {"value": _quoted(error.value)})


def _quoted(value: str) -> str:
    return clean_name(value[:_QUOTED_LENGTH])
