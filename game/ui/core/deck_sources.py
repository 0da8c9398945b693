"""Where an address asks for its cards from: `deck`, then `deck2`, `deck3` and so on."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.model.cards import CardType
from game.ui.core.address import Address

MAX_SOURCES = 6
SUFFIXES = ("", *map(str, range(2, MAX_SOURCES + 1)))


@dataclass(frozen=True)
class DeckSource:
    address: str = ""
    type: CardType | None = None  # of all its cards
    choices: str = ""  # the corrections to how it is read


def asked_sources(address: Address) -> tuple[DeckSource, ...]:
    kinds = {kind.value: kind for kind in CardType}
    return tuple(
        DeckSource(
            source,
            kinds.get((address.asked(f"type{n}") or "").strip().lower()),
            address.asked(f"choices{n}") or "",
        )
        for n in SUFFIXES
        if (source := address.asked(f"deck{n}"))
    )


def source_parameters(sources: Sequence[DeckSource]) -> dict[str, str]:
    return {
        name + n: value
        for n, one in zip(SUFFIXES, sources, strict=False)
        for name, value in (("deck", one.address), ("type", one.type), ("choices", one.choices))
        if value
    }
