"""Withering Looks, pleas and the verdict."""

from dataclasses import replace

from game.model.cards import Action
from game.model.events import Ended, PleaJudged, Withered
from game.model.phases import Plea, Questioning, Verdict
from game.model.players import FATAL_LOOKS, Seat
from game.model.reasons import Reason
from game.model.state import State
from game.rules.classic.laying import break_off
from game.rules.dealing import add_discards, discard_hand, refill, turn_up
from game.rules.seating import deal_in_latecomers


def wither(state: State, punished: tuple[Seat, ...], reason: Reason) -> State:
    state = break_off(state)
    for seat in punished:
        looks = state.table.player(seat).looks + 1
        state = _set_looks(discard_hand(state, seat), seat, looks)
        state = state.announce(Withered(seat, reason, looks))
        if looks < FATAL_LOOKS:
            state = refill(state, seat)
    doomed = tuple(seat for seat in punished if state.table.player(seat).looks == FATAL_LOOKS)
    return hear_pleas(state, Plea(doomed, punished))


def wither_rally(state: State) -> State:
    rally = state.table.rally
    return wither(state, (rally.blamer, rally.victim) if rally else (), Reason.PING_PONG)


def judge(state: State, plea: Plea, *, moved: bool) -> State:
    seat, plea = plea.pleading[0], replace(plea, pleading=plea.pleading[1:])
    state, cards = turn_up(state, Action, 1 if moved else 0)
    spared = moved and not any(card.skull for card in cards)
    state = add_discards(state, cards).announce(PleaJudged(seat, spared, next(iter(cards), None)))
    if spared:
        return hear_pleas(refill(_set_looks(state, seat, FATAL_LOOKS - 1), seat), plea)
    return hear_pleas(state, replace(plea, condemned=(*plea.condemned, seat)))


def hear_pleas(state: State, plea: Plea) -> State:
    """Hear the next plea. When none is left the game ends or the questioning resumes."""
    if plea.pleading:
        return state.in_phase(plea)
    if plea.condemned:
        return end(state.in_phase(plea))
    return deal_in_latecomers(state).in_phase(Questioning(plea.punished))


def end(state: State) -> State:
    phase = state.table.phase
    culprits = phase.condemned if isinstance(phase, Plea) else ()
    verdict = Verdict(culprits, (), next(iter(culprits), state.table.overlord))
    return break_off(state).in_phase(verdict).announce(Ended(culprits, ()))


def _set_looks(state: State, seat: Seat, looks: int) -> State:
    return state.with_player(replace(state.table.player(seat), looks=looks))
