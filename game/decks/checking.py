"""From drafts to a deck."""

from game.decks.custom import CustomDeck, in_every_language
from game.decks.drafts import Draft, Drafts, Reading
from game.model.cards import PLAIN_TYPES, CardType, Excuse, Mission


def finished(drafts: Drafts) -> Reading:
    cards: list[Excuse] = []
    for draft in drafts.cards:
        cards.append(new_card(draft, tuple(cards)))
    missions = tuple(
        Mission(f"mission-{n}", in_every_language(next(iter(draft.title.values()))))
        for n, draft in enumerate(drafts.missions, 1)
    )
    return Reading(CustomDeck(drafts.name, tuple(cards), missions, drafts.source))


def new_card(draft: Draft, others: tuple[Excuse, ...]) -> Excuse:
    kind = CardType(draft.type) if draft.type else PLAIN_TYPES[len(others) % len(PLAIN_TYPES)]
    title, text = (
        in_every_language(words.get("", "")) if "" in words or not words else words
        for words in (draft.title, draft.text)
    )
    card_id = draft.id or f"card-{len(others) + 1}"
    return Excuse(card_id, kind, draft.icon or "archer", title, text, draft.phrases, draft.image)
