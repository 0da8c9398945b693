"""Sending each scored move to its rule."""

from game.model.faults import Fault, IllegalMove
from game.model.moves import (
    Blame,
    Challenge,
    Discard,
    Hear,
    Interrupt,
    Mercy,
    Move,
    NoMercy,
    OwnUp,
    Pass,
    Question,
    Silence,
    Tell,
)
from game.model.phases import Answering, Begging, Blaming, Discarding, Questioning, Reacting, Ruling
from game.model.players import Seat
from game.model.state import State
from game.rules.scored import accusations, mercy, reactions, rounds


def play(state: State, seat: Seat, move: Move) -> State:  # noqa: C901 (a flat table of cases)
    match state.table.phase, move:
        case Discarding() as window, Discard(actions):
            return rounds.throw_away(state, window, seat, actions)
        case Discarding() as window, Pass():
            return rounds.stop_waiting(state, window, seat)
        case Questioning(), Question(target):
            return accusations.accuse(state, target)
        case Answering() as answering, Tell(excuse, kind) if kind:
            return accusations.answer(state, answering, excuse, kind)
        case Answering() as answering, OwnUp():
            return accusations.decline(state, answering)
        case Reacting() as window, Challenge():
            return reactions.challenge(state, window, move)
        case Reacting() as window, Interrupt(action):
            return reactions.bid(state, window, seat, action)
        case Reacting() as window, Pass():
            return reactions.stop_waiting(state, window, seat)
        case Ruling() as ruling, Hear(target):
            return reactions.hear(state, ruling, target)
        case Ruling() as ruling, Silence():
            return reactions.silence(state, ruling, move)
        case Blaming(), Blame():
            return accusations.blame(state, seat, move)
        case Blaming(), Pass():
            return state.in_phase(Questioning())
        case Begging() as begging, Mercy(action):
            return mercy.beg(state, begging, action)
        case Begging() as begging, NoMercy(action):
            return mercy.deny(state, begging, action)
        case Begging() as begging, Pass():
            return mercy.give_in(state, begging)
    raise IllegalMove(Fault.NOT_NOW)
