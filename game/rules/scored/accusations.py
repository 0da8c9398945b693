"""Accusing, answering and passing the blame."""

from dataclasses import replace

from game.model.cards import CardType, Excuse
from game.model.events import Blamed, Confiscated, Questioned, Told
from game.model.moves import Blame
from game.model.phases import Answering, Cause, Reacting
from game.model.players import Seat
from game.model.reasons import Reason
from game.model.state import State
from game.rules.dealing import show, take_from_hand
from game.rules.scored.mercy import punish
from game.rules.scored.spending import spend


def accuse(state: State, minion: Seat) -> State:
    answering = Answering(minion, state.table.overlord, Cause.ACCUSED)
    return state.announce(Questioned(minion)).in_phase(answering)


def answer(state: State, answering: Answering, excuse: Excuse, kind: CardType) -> State:
    speaker = answering.speaker
    state = _score(take_from_hand(state, speaker, [excuse]), speaker, excuse)
    state = show(state, speaker, excuse, kind).announce(Told(speaker, excuse))
    asked = frozenset(state.table.minions_but(speaker))
    if answering.cause is not Cause.CHALLENGED:
        asked |= {state.table.overlord}
    return state.in_phase(Reacting(speaker, kind, asked))


def decline(state: State, answering: Answering) -> State:
    if answering.cause is Cause.CHALLENGED:
        state = _confiscate(state, answering.speaker)
    return punish(state, answering.speaker, Reason.NO_EXCUSE)


def blame(state: State, seat: Seat, move: Blame) -> State:
    if move.action:
        state = spend(state, seat, move.action)
    state = state.announce(Blamed(seat, move.target, move.action, move.type))
    if move.target == state.table.overlord:
        return punish(state, seat, Reason.BLAMED_OVERLORD)
    return state.in_phase(Answering(move.target, seat, Cause.BLAMED, move.type))


def _score(state: State, seat: Seat, excuse: Excuse) -> State:
    player = state.table.player(seat)
    return state.with_player(replace(player, points=(*player.points, excuse)))


def _confiscate(state: State, seat: Seat) -> State:
    player = state.table.player(seat)
    challenged = player.points[-1]
    state = state.with_player(replace(player, points=player.points[:-1]))
    return _score(state, state.table.overlord, challenged).announce(Confiscated(seat, challenged))
