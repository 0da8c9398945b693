"""Moving cards between piles, hands and the table."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from game.model.cards import Action, Card, CardType, Excuse, Mission
from game.model.events import MissionSet
from game.model.players import Seat
from game.model.state import State
from game.model.table import RuleSet, Shown, Table
from game.model.view import Hand
from game.rules.favour import CARDS, pick_favouring

C = TypeVar("C", Excuse, Action)

HAND_EXCUSES = {rules: rules.traits.hand_excuses for rules in RuleSet}
HAND_ACTIONS = 3
STORY_LENGTH = 6


def public_cards(table: Table) -> list[Card]:
    points = [card for player in table.players for card in player.points]
    return [*table.discards, *table.laid, *table.plan, *points]


def placed_cards(state: State) -> list[Card]:
    """Every card that is in no draw pile."""
    held = [card for hand in state.hands.values() for card in hand.cards]
    return held + public_cards(state.table)


def pile(state: State, kind: type[C]) -> list[C]:
    """The draw pile of Excuses or of Actions."""
    placed = {card.id for card in placed_cards(state)}
    return [card for card in state.deck.cards if isinstance(card, kind) and card.id not in placed]


def _reshuffle(state: State, kind: type[Card]) -> State:
    if kind is Excuse and not state.table.rules.traits.reshuffles_excuses:
        return state
    kept = frozenset(card for card in state.table.discards if not isinstance(card, kind))
    return state.at(replace(state.table, discards=kept))


def turn_up(state: State, kind: type[C], count: int) -> tuple[State, tuple[C, ...]]:
    """Take cards off a pile. The caller must put them somewhere before drawing from it again."""
    state, drawn = pick_favouring(state, pile(state, kind), count, CARDS)
    if len(drawn) == count:
        return state, drawn
    state = _reshuffle(state, kind)
    rest = [card for card in pile(state, kind) if card not in drawn]
    state, more = pick_favouring(state, rest, count - len(drawn), CARDS)
    return state, drawn + more


def draw(state: State, seat: Seat, *, excuses: int = 0, actions: int = 0) -> State:
    """An exhausted pile gives what there is."""
    if excuses <= 0 and actions <= 0:
        return state
    hand = state.hands[seat]
    if excuses > 0:
        state, new_excuses = turn_up(state, Excuse, excuses)
        hand = replace(hand, excuses=hand.excuses + new_excuses)
    if actions > 0:
        state, new_actions = turn_up(state, Action, actions)
        hand = replace(hand, actions=hand.actions + new_actions)
    return state.with_hand(seat, hand)


def refill_excuses(state: State, seat: Seat) -> State:
    missing = HAND_EXCUSES[state.table.rules] - len(state.hands[seat].excuses)
    return draw(state, seat, excuses=missing)


def refill(state: State, seat: Seat) -> State:
    missing = HAND_ACTIONS - len(state.hands[seat].actions)
    return draw(refill_excuses(state, seat), seat, actions=missing)


def can_deal_a_hand(state: State) -> bool:
    state = _reshuffle(_reshuffle(state, Excuse), Action)
    enough_excuses = len(pile(state, Excuse)) >= HAND_EXCUSES[state.table.rules]
    return enough_excuses and len(pile(state, Action)) >= HAND_ACTIONS


def take_from_hand(state: State, seat: Seat, cards: Iterable[Card]) -> State:
    gone, hand = frozenset(cards), state.hands[seat]
    excuses = tuple(card for card in hand.excuses if card not in gone)
    actions = tuple(card for card in hand.actions if card not in gone)
    return state.with_hand(seat, Hand(excuses, actions))


def add_discards(state: State, cards: Iterable[Card]) -> State:
    return state.at(replace(state.table, discards=state.table.discards.union(cards)))


def discard(state: State, seat: Seat, *cards: Card) -> State:
    return add_discards(take_from_hand(state, seat, cards), cards)


def discard_hand(state: State, seat: Seat) -> State:
    return discard(state, seat, *state.hands[seat].cards)


def show(state: State, seat: Seat, excuse: Excuse, played_as: CardType | None = None) -> State:
    story = (*state.table.story, Shown(seat, excuse, played_as or excuse.type))
    return state.at(replace(state.table, story=story[-STORY_LENGTH:]))


def set_mission(state: State, mission: Mission | None) -> State:
    return state.at(replace(state.table, mission=mission)).announce(MissionSet(mission))
