"""Seeded games of every kind, played to their verdicts under an `Audit`.

Seeds take turns at rule sets and boxes. Every table size is played, but small ones most, and most
tables are quick to hand out Looks: a patient game of sixteen costs as much as thirty of those.
"""

from collections import defaultdict
from itertools import count, product
from random import Random

from game.decks.boxes import Box
from game.model.moves import Look, OwnUp
from game.model.phases import Verdict
from game.model.players import MIN_PLAYERS
from game.model.table import RuleSet
from game.rules import floor, referee
from game.rules.seating import capacity
from game.session.storage.saves import read_game
from tests.rules.random_play import BOXES, MAX_STEPS, _come_or_go, new_game
from tests.session.games import save_of
from tests.soak.audit import Audit
from tests.soak.hosted import HostedTable
from tests.soak.running import Case, scaled

KINDS = list(product((*RuleSet, RuleSet.CLASSIC), Box))  # a classic game costs half as much
TEMPERS = {0.2: 1, 1: 3, 6: 16}  # how readily Looks come: how many tables in twenty
CHURNS = (0, 0, 0.02, 0.05, 0.1)


def cases(scale):
    return [
        Case("games/random", random_game, scaled(99_000, scale)),
        Case("games/bots", game_with_bots, scaled(1_000, scale, 4)),
    ]


def deal(seed, chance):
    rules, box = KINDS[seed % len(KINDS)]
    sizes = range(MIN_PLAYERS, capacity(BOXES[box], rules) + 1)
    [size] = chance.choices(sizes, [place**-1.5 for place in range(1, len(sizes) + 1)])
    return new_game(rules, box, size, f"seed-{seed}", first_round=chance.random() < 0.5)


def random_game(seed):
    chance = Random(seed)
    first = state = deal(seed, chance)
    audit, new_seats = Audit(chance), count(len(state.hands))
    [temper], churn = chance.choices(list(TEMPERS), TEMPERS.values()), chance.choice(CHURNS)
    while not isinstance(state.table.phase, Verdict):
        assert audit.steps < MAX_STEPS, "no verdict"
        if state.table.short_handed or chance.random() < churn:
            after, events = _come_or_go(state, chance, new_seats)
        else:
            after, events = referee.apply(state, *some_move(state, chance, temper))
        audit.step(state, after, events)
        state = after
    return _summary(first, state, audit)


def some_move(state, chance, temper):
    """Asks one seat, where `random_move` asks them all. An awaited seat has to have a move."""
    table = state.table
    awaited = floor.awaited(table)
    assert awaited, "nobody is awaited"
    seat = chance.choice(table.seats) if chance.random() < 0.15 else chance.choice(awaited)
    if floor.may_cut_in(table) and chance.random() < temper / 20:
        seat = table.overlord  # who may Look at any time
    if not (moves := referee.legal_moves(state.view(seat))):
        assert seat not in awaited, f"seat {seat} is awaited and stuck"
        return some_move(state, chance, temper)
    by_kind = defaultdict(list)
    for move in moves:
        by_kind[type(move)].append(move)
    weights = [{Look: temper / 6, OwnUp: temper}.get(kind, 1) for kind in by_kind]
    return seat, chance.choice(chance.choices(list(by_kind.values()), weights)[0])


def game_with_bots(seed):
    chance = Random(seed)
    first, audit = deal(seed, chance), Audit(chance)
    table = HostedTable(first, audit.step, chance, bots=chance.choice((0.5, 0.8, 1)))
    churn = chance.choice(CHURNS) / 4
    for _ in range(MAX_STEPS):
        if isinstance(table.game.state.table.phase, Verdict):
            break
        table.step(churn)
    else:
        raise AssertionError("no verdict")
    saved = read_game(save_of(table.game))
    assert (saved.state, saved.log) == (table.game.state, table.game.log), "the save differs"
    return _summary(first, table.game.state, audit)


def _summary(first, last, audit):
    audit.sample(last)
    return {
        last.table.rules.value: 1,
        "steps": audit.steps,
        "sampled steps": audit.samples,
        "tables of 16": int(len(first.hands) == 16),
    }
