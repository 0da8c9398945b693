"""One deck out of several, such as a wiki's category of people and its category of places."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from game.decks.corrections import Choices
from game.decks.custom import Credit, CustomDeck
from game.decks.drafts import Reading
from game.decks.filling import Appearance, filled_in
from game.decks.limits import MAX_CARDS, MAX_ID, MAX_MISSIONS, MAX_NAME, MAX_TEXT, too_many_cards
from game.decks.pictures.matching import stock
from game.decks.problems import Code, Refused
from game.decks.steps import Steps
from game.decks.text import cut
from game.model.cards import CardType, Excuse, Mission

T = TypeVar("T", Excuse, Mission)


def as_type(reading: Reading, kind: CardType | None) -> Reading:
    """With every card of one type, but for those that a person has given another."""
    if kind is None:
        return reading
    cards, revise = reading.deck.excuses, reading.revise
    keyed = zip(cards, reading.card_keys, strict=False)
    given = {card for card, key in keyed if (key, "type") in reading.choices.edits}
    looks = filled_in([_as(card, card.type if card in given else kind) for card in cards], ())
    cards = tuple(replace(c, type=t, icon=icon) for c, (t, icon) in zip(cards, looks, strict=True))

    def revised(choices: Choices) -> Steps[Reading]:
        assert revise
        return as_type((yield from revise(choices)), kind)

    return replace(
        reading,
        deck=replace(reading.deck, excuses=cards),
        problems=tuple(one for one in reading.problems if one.code is not Code.UNKNOWN_TYPE),
        revise=revised if revise else None,
    )


def _as(card: Excuse, kind: CardType) -> Appearance:
    """An icon that only stood for its old type is chosen again."""
    is_stale = card.type is not kind and card.icon in stock(card.type)
    return Appearance(card.title, kind, "" if is_stale else card.icon)


def joined(decks: Sequence[CustomDeck]) -> CustomDeck:
    """A card that an earlier deck has too is left out. Raises `Refused`."""
    if len(decks) == 1:
        return decks[0]
    excuses = _without_repeats(deck.excuses for deck in decks)
    missions = _without_repeats(deck.missions for deck in decks)
    if len(excuses) > MAX_CARDS:
        raise too_many_cards()
    if len(missions) > MAX_MISSIONS:
        raise Refused(Code.TOO_MANY_MISSIONS, limit=MAX_MISSIONS)
    name = _listed((deck.name for deck in decks), " · ", MAX_NAME)
    return CustomDeck(name, excuses, missions, _credit([d.source for d in decks if d.source]))


def _without_repeats(piles: Iterable[Sequence[T]]) -> tuple[T, ...]:
    kept: dict[str, T] = {}
    for number, pile in enumerate(piles, 1):
        earlier = set(map(_words, kept.values()))
        for card in pile:
            if _words(card) not in earlier:
                card_id = card.id
                while card_id in kept:
                    card_id = f"{number}-{len(kept)}-{card_id}"[:MAX_ID]
                kept[card_id] = replace(card, id=card_id)
    return tuple(kept.values())


def _words(card: Excuse | Mission) -> str:
    return (card.title if isinstance(card, Excuse) else card.text)["en"].casefold()


def _credit(sources: Sequence[Credit]) -> Credit | None:
    if not sources:
        return None
    return Credit(
        _listed((source.name for source in sources), "; ", MAX_TEXT),
        sources[0].url,
        _listed((source.license for source in sources), "; ", MAX_TEXT),
    )


def _listed(names: Iterable[str], between: str, limit: int) -> str:
    return cut(between.join(filter(None, dict.fromkeys(names))), limit)
