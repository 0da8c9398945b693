"""The deal, the mission, and sending each classic move to its rule."""

from dataclasses import replace

from game.model.faults import Fault, IllegalMove
from game.model.moves import (
    Blame,
    ChangeMission,
    Interrupt,
    JudgePlea,
    Look,
    LookAtBoth,
    Move,
    NoWay,
    OwnUp,
    Question,
    Swap,
    Tell,
)
from game.model.phases import Plea, Turn
from game.model.players import Seat
from game.model.state import State
from game.rules.classic import looks, turns
from game.rules.dealing import refill, set_mission
from game.rules.favour import MISSIONS, pick_favouring


def begin(state: State) -> State:
    for seat in state.table.minions:
        state = refill(state, seat)
    if state.table.house.first_round:
        state = state.at(replace(state.table, unheard=frozenset(state.table.minions)))
    return _change_mission(state, draw=True)


def play(state: State, seat: Seat, move: Move) -> State:
    match move, state.table.phase:
        case ChangeMission(draw), _:
            return _change_mission(state, draw=draw)
        case Question(target), _:
            return turns.question(state, target)
        case Look(target, reason), _:
            return looks.wither(state, (target,), reason)
        case LookAtBoth(), _:
            return looks.wither_rally(state)
        case JudgePlea(moved), Plea() as plea:
            return looks.judge(state, plea, moved=moved)
        case _, Turn() as turn:
            return _play_in_turn(state, turn, seat, move)
    raise IllegalMove(Fault.NOT_NOW)


def _play_in_turn(state: State, turn: Turn, seat: Seat, move: Move) -> State:
    match move:
        case Tell(excuse):
            return turns.tell(state, turn, excuse)
        case Blame():
            return turns.blame(state, turn, move)
        case Swap():
            return turns.swap(state, turn, move)
        case OwnUp():
            return turns.own_up(state, turn)
        case Interrupt():
            return turns.interrupt(state, turn, seat, move)
        case NoWay():
            return turns.no_way(state, turn, seat, move)
    raise IllegalMove(Fault.NOT_NOW)


def _change_mission(state: State, *, draw: bool) -> State:
    others = [mission for mission in state.deck.missions if mission != state.table.mission]
    state, drawn = pick_favouring(state, others, 1 if draw else 0, MISSIONS)
    return set_mission(state, next(iter(drawn), None))
