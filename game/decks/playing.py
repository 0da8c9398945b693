"""Making a deck that can be dealt out of a custom one."""

from collections import Counter
from dataclasses import replace

from game.decks.custom import CustomDeck
from game.model.cards import Deck, Excuse
from game.model.table import RuleSet
from game.rules.dealing import HAND_ACTIONS

# No card in a box has an id that starts so.
OWN = "own_"
# A deck that only just fills the hands would leave nothing to draw.
SPARE_PER_PLAYER = 3


def playable(custom: CustomDeck, box: Deck, *, mixed: bool = False) -> Deck:
    """The Actions are the box's, and so are the missions if the deck brings none."""
    excuses = tuple(replace(card, id=OWN + card.id) for card in custom.excuses)
    missions = tuple(replace(mission, id=OWN + mission.id) for mission in custom.missions)
    if mixed:
        return Deck(excuses + box.excuses, box.actions, missions + box.missions, (OWN,))
    return Deck(excuses, box.actions, missions or box.missions)


def lacking(deck: Deck, rules: RuleSet, players: int) -> int:
    """How many more Excuses it takes to deal to this many people, the Overlord included."""
    return max(0, _excuses_needed(rules, players) - len(deck.excuses))


def topped_up(deck: Deck, spare: Deck, rules: RuleSet, players: int) -> Deck:
    """With enough of `spare` to deal and then to draw from, the scarcest types first."""
    wanted = _excuses_needed(rules, players) + SPARE_PER_PLAYER * players
    excuses = deck.excuses + _fill(deck, spare, wanted - len(deck.excuses))
    actions = deck.actions
    if len(actions) < HAND_ACTIONS * _hands(rules, players):
        actions += tuple(card for card in spare.actions if card.id not in deck.positions)
    return replace(deck, excuses=excuses, actions=actions)


def _hands(rules: RuleSet, players: int) -> int:
    return players if rules.traits.overlord_plays else players - 1


def _excuses_needed(rules: RuleSet, players: int) -> int:
    return _hands(rules, players) * rules.traits.hand_excuses + rules.traits.plan_size


def _fill(deck: Deck, spare: Deck, count: int) -> tuple[Excuse, ...]:
    held = Counter(card.type for card in deck.excuses)
    turns = {}
    for card in spare.excuses:
        if card.id not in deck.positions:
            turns[card] = held[card.type]
            held[card.type] += 1
    return tuple(sorted(turns, key=turns.__getitem__)[: max(0, count)])
