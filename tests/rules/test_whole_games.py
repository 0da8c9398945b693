"""What holds at every step of any game: both rule sets, every box, people coming and going."""

from dataclasses import dataclass, fields, is_dataclass, replace
from random import Random
from typing import get_args

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.decks.boxes import Box
from game.model.cards import Action, Excuse
from game.model.events import Event, Substituted, Talk, Undone
from game.model.faults import IllegalMove
from game.model.moves import Move, cards_of
from game.model.phases import Plea, Verdict
from game.model.table import RuleSet
from game.model.view import Hand
from game.rules import floor, referee
from game.rules.dealing import pile, placed_cards, public_cards
from game.rules.seating import capacity
from tests.rules.random_play import BOXES, new_game, play, player

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=25,
    suppress_health_check=[HealthCheck.too_slow],
)
both_rule_sets = pytest.mark.parametrize("rules", RuleSet)


@dataclass(frozen=True)
class Game:
    """A recipe rather than a record, so that a failing example prints in one line."""

    box: Box
    players: int
    seed: int
    first_round: bool
    churn: float

    def steps(self, rules):
        players = min(self.players, capacity(BOXES[self.box], rules))
        state = new_game(rules, self.box, players, str(self.seed), first_round=self.first_round)
        return list(play(state, Random(self.seed), churn=self.churn))

    def states(self, rules):
        steps = self.steps(rules)
        return [steps[0].before, *(step.after for step in steps)]

    def some(self, items, count=25):
        return Random(self.seed).sample(items, min(count, len(items)))


games = st.builds(
    Game,
    box=st.sampled_from(Box),
    players=st.integers(3, 16),
    seed=st.integers(0, 10**6),
    first_round=st.booleans(),
    churn=st.sampled_from([0, 0.02, 0.2]),
)


def cards_in(value):
    """Every card anywhere inside a value, so that a new field cannot slip past."""
    if isinstance(value, Excuse | Action):
        return {value}
    if is_dataclass(value):
        value = [getattr(value, field.name) for field in fields(value)]
    if isinstance(value, list | tuple | frozenset):
        return set().union(*map(cards_in, value))
    assert value is None or isinstance(value, int | str | dict), f"cannot search {value!r}"
    return set()


def held(state):
    return {card for hand in state.hands.values() for card in hand.cards}


def with_secrets_shuffled(state, seat, chance):
    """A game that `seat` cannot tell from this one: other hands, piles and seed all differ."""
    others = {other: hand for other, hand in state.hands.items() if other != seat}
    unseen = {kind: pile(state, kind) for kind in (Excuse, Action)}
    for card in (card for hand in others.values() for card in hand.cards):
        unseen[type(card)].append(card)
    for cards in unseen.values():
        chance.shuffle(cards)
    for other, hand in others.items():
        excuses = tuple(unseen[Excuse].pop() for _ in hand.excuses)
        actions = tuple(unseen[Action].pop() for _ in hand.actions)
        state = state.with_hand(other, Hand(excuses, actions, hand.bid and actions[0]))
    return replace(state, seed="another")


@both_rule_sets
@seeded
@given(game=games)
def test_every_card_is_in_exactly_one_place(rules, game):
    for state in game.states(rules):
        everywhere = [*placed_cards(state), *pile(state, Excuse), *pile(state, Action)]
        assert sorted(card.id for card in everywhere) == sorted(state.deck.positions)


@both_rule_sets
@seeded
@given(game=games)
def test_a_card_returns_to_a_pile_only_by_a_reshuffle(rules, game):
    """Piles are whatever is left over, so a card that a rule dropped would land in one."""
    for step in game.steps(rules):
        for kind in (Excuse, Action):
            before, after = (set(pile(state, kind)) for state in (step.before, step.after))
            if after - before:
                assert (rules, kind) != (RuleSet.SCORED, Excuse)
                # One Action can be drawn, discarded and shuffled back within a single step.
                assert len(before & after) <= (1 if kind is Action else 0)


@both_rule_sets
@seeded
@given(game=games)
def test_the_public_table_agrees_with_the_hands(rules, game):
    for state in game.states(rules):
        table = state.table
        sizes = {seat: (len(h.excuses), len(h.actions)) for seat, h in state.hands.items()}
        assert sizes == {p.seat: (p.excuses, p.actions) for p in table.players}
        bids = {seat: hand.bid for seat, hand in state.hands.items() if hand.bid}
        assert set(bids) == set(getattr(table.phase, "bidders", ()))
        assert all(bid in state.hands[seat].actions for seat, bid in bids.items())
        assert rules is RuleSet.SCORED or sizes[table.overlord] == (0, 0)


@both_rule_sets
@seeded
@given(game=games)
def test_somebody_is_always_awaited_and_whoever_is_awaited_can_move(rules, game):
    for state in game.states(rules)[:-1]:
        awaited = floor.awaited(state.table)
        assert awaited or state.table.short_handed
        assert all(referee.legal_moves(state.view(seat)) for seat in awaited)
        assert floor.speaker(state.table) in (None, *state.table.minions)


@both_rule_sets
@seeded
@given(game=games)
def test_every_game_ends_and_a_third_look_is_never_left_standing(rules, game):
    *earlier, last = game.states(rules)
    verdict = last.table.phase
    assert isinstance(verdict, Verdict)
    assert verdict.culprits or last.table.short_handed
    assert bool(verdict.winners) == (rules is RuleSet.SCORED)
    assert {*verdict.culprits, *verdict.winners, verdict.next_overlord} <= set(last.table.seats)
    for table in (state.table for state in earlier):
        plea = table.phase if isinstance(table.phase, Plea) else Plea((), ())
        assert {p.seat for p in table.players if p.looks > 2} == {*plea.pleading, *plea.condemned}


@both_rule_sets
@seeded
@given(game=games)
def test_moves_are_counted_and_coming_and_going_is_not(rules, game):
    steps = game.steps(rules)
    assert steps[-1].after.table.moves == sum(step.move is not None for step in steps)


@both_rule_sets
@seeded
@given(game=games)
def test_a_move_is_accepted_only_if_it_is_listed_and_never_alters_the_old_state(rules, game):
    steps, chance = game.steps(rules), Random(game.seed)
    candidates = [step.move for step in steps if step.move]
    for state in game.some([step.before for step in steps]):
        copy = replace(state, hands=dict(state.hands))
        for seat in {*floor.awaited(state.table), chance.choice(state.table.seats), 99}:
            legal = referee.legal_moves(state.view(seat))
            for move in game.some(legal, 3):
                referee.apply(state, seat, move)
            for move in chance.sample(candidates, min(3, len(candidates))):
                if move not in legal:
                    with pytest.raises(IllegalMove):
                        referee.apply(state, seat, move)
        assert state == copy


@both_rule_sets
@seeded
@given(game=games)
def test_a_card_draws_an_objection_exactly_when_no_legal_move_uses_it(rules, game):
    for state in game.some(game.states(rules), 10):
        for view in map(state.view, state.table.seats):
            playable = {card for move in referee.legal_moves(view) for card in cards_of(move)}
            assert playable == {c for c in view.hand.cards if not referee.objection(view, c)}


@both_rule_sets
@seeded
@given(game=games)
def test_a_view_shows_only_public_cards_and_its_own_hand(rules, game):
    for state in game.some(game.states(rules), 10):
        # The story may recall a card that has been reshuffled since it was told.
        storyless = state.at(replace(state.table, story=()))
        for seat in (None, *game.some(state.table.seats, 3)):
            own = state.hands[seat].cards if seat is not None else ()
            assert cards_in(storyless.view(seat)) == {*public_cards(state.table), *own}


@both_rule_sets
@seeded
@given(game=games)
def test_events_and_the_story_name_only_cards_that_were_played_in_the_open(rules, game):
    seen = set()
    for step in game.steps(rules):
        bids = {hand.bid for hand in step.before.hands.values()} - held(step.after)
        played = {*bids, *(cards_of(step.move) if step.move else ())}
        seen |= cards_in(step.events)
        assert cards_in(step.after.table.story) <= seen
        # A reshuffle can hide a card in the very step that shows it.
        if step.before.table.discards <= step.after.table.discards and step.after.table.discards:
            assert cards_in(step.events) <= {*played, *public_cards(step.after.table)}


@both_rule_sets
@seeded
@given(game=games)
def test_shuffling_what_is_hidden_changes_no_view_and_no_legal_move(rules, game):
    chance = Random(game.seed)
    for state in game.some(game.states(rules)):
        seat = chance.choice((None, *state.table.seats))
        view = with_secrets_shuffled(state, seat, chance).view(seat)
        assert view == state.view(seat)
        assert referee.legal_moves(view) == referee.legal_moves(state.view(seat))


@seeded
@given(game=games)
def test_who_is_asked_next_in_scored_play_does_not_depend_on_hidden_cards(game):
    chance = Random(game.seed)
    for step in game.some([step for step in game.steps(RuleSet.SCORED) if step.move]):
        twin = with_secrets_shuffled(step.before, step.seat, chance)
        assert referee.apply(twin, step.seat, step.move)[0].table.phase == step.after.table.phase


def test_these_games_reach_every_kind_of_move_and_event():
    seen = set()
    for rules in RuleSet:
        setup = referee.Setup(rules, tuple(map(player, range(4))))
        for seed in range(30):
            state, events = referee.start(BOXES[Box.GREEN], setup, str(seed))
            seen.update(map(type, events))
            for step in play(state, Random(seed), churn=0.02):
                seen.update(map(type, (step.move, *step.events)))
    assert {*get_args(Move), *get_args(Event)} - seen == {Undone, Substituted, *get_args(Talk)}
