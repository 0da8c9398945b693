"""What must hold as a game goes on.

At every step: no card is in two places, none is lost, and no event names a hidden one.
At one step in `SAMPLE`, and at the verdict: the state is sound, everybody who is awaited can move,
and what the host would send a seat holds no other hand and does not change with the secrets.
"""

from game.model.cards import Action, Excuse
from game.model.table import RuleSet
from game.rules import floor, referee
from game.rules.dealing import pile, placed_cards, public_cards
from game.session.validation import check_state
from tests.rules.test_whole_games import with_secrets_shuffled
from tests.session.games import game_at
from tests.session.rooms.test_secrecy import cards_in
from tests.session.wiring import server_of

SAMPLE = 200


class Audit:
    def __init__(self, chance):
        self.steps = self.samples = 0
        self._chance = chance
        self._state, self._placed = None, set()

    def step(self, before, after, events):
        self.steps += 1
        placed = self._placed if before is self._state else _placed_ids(before)
        self._state, self._placed = after, _placed_ids(after)
        # Piles are whatever is left over, so a card that a rule dropped would land in one.
        deck = after.deck
        for kind in {type(deck.cards[deck.positions[gone]]) for gone in placed - self._placed}:
            assert _reshuffled(before, after, kind), f"lost one of {placed - self._placed}"
        for card in _named_but_hidden(events, after.table):
            assert _reshuffled(before, after, type(card)), f"an event revealed {card.id}"
        if self._chance.random() < 1 / SAMPLE:
            self.sample(after)

    def sample(self, state):
        self.samples += 1
        check_state(state)
        for seat in floor.awaited(state.table):
            assert referee.legal_moves(state.view(seat)), f"seat {seat} is awaited and stuck"
        seat = self._chance.choice(state.table.seats)
        update = _sent_to(seat, state)
        assert set(cards_in(update.hands)) <= set(state.hands[seat].cards), "a hand was leaked"
        twin = with_secrets_shuffled(state, seat, self._chance)
        assert _sent_to(seat, twin) == update, "a secret shows in an update"


def _placed_ids(state):
    cards = placed_cards(state)
    ids = {card.id for card in cards}
    assert len(ids) == len(cards), "a card is in two places"
    return ids


def _named_but_hidden(events, table):
    values = [value for event in events for value in vars(event).values()]
    values += [part for value in values if type(value) is tuple for part in value]
    named = {value.id: value for value in values if type(value) in (Excuse, Action)}
    if named:
        for card in public_cards(table):
            named.pop(card.id, None)
    return named.values()


def _reshuffled(before, after, kind):
    """Whether this step used up a pile. One Action can be drawn, discarded and shuffled back."""
    if kind is Excuse and after.table.rules is RuleSet.SCORED:
        return False
    return len(set(pile(before, kind)) & set(pile(after, kind))) <= (kind is Action)


def _sent_to(seat, state):
    return server_of(game_at(state), "chair", str).room_update(str(seat), 0).update
