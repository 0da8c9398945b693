"""A minion's turn, and what the others may play during it."""

from dataclasses import replace

from game.model.cards import Excuse
from game.model.events import Blamed, Contradicted, Interrupted, Questioned, Swapped, Told
from game.model.moves import Blame, Interrupt, NoWay, Swap, cards_of
from game.model.phases import Turn
from game.model.players import Seat
from game.model.reasons import Reason
from game.model.state import State
from game.model.table import Rally
from game.rules.classic.laying import end_turn, lay
from game.rules.classic.legal import MAX_TOLD, can_blame, can_swap
from game.rules.classic.looks import wither
from game.rules.dealing import discard, draw, refill_excuses


def question(state: State, minion: Seat) -> State:
    return _begin_turn(state.announce(Questioned(minion)), minion, state.table.overlord)


def tell(state: State, turn: Turn, excuse: Excuse) -> State:
    state = lay(state, turn.speaker, excuse).announce(Told(turn.speaker, excuse))
    return _carry_on(state, replace(turn, told=turn.told + 1))


def blame(state: State, turn: Turn, move: Blame) -> State:
    blamer, victim = turn.speaker, move.target
    state = lay(state, blamer, *cards_of(move))
    if move.excuse:
        state = state.announce(Told(blamer, move.excuse))
    state = refill_excuses(end_turn(state.announce(Blamed(blamer, victim, move.action))), blamer)
    if move.action:
        state = draw(state, victim, actions=1)
    return _begin_turn(_extend_rally(state, blamer, victim), victim, blamer)


def swap(state: State, turn: Turn, move: Swap) -> State:
    state = discard(state, turn.speaker, move.action)
    mine, theirs = state.hands[turn.speaker], state.hands[move.target]
    state = state.with_hand(turn.speaker, theirs).with_hand(move.target, mine)
    state = state.announce(Swapped(turn.speaker, move.target))
    return _carry_on(state, replace(turn, swapped=True))


def own_up(state: State, turn: Turn) -> State:
    speechless = not turn.told and not state.hands[turn.speaker].excuses
    return wither(state, (turn.speaker,), Reason.NO_EXCUSE if speechless else Reason.NO_BLAME)


def interrupt(state: State, turn: Turn, seat: Seat, move: Interrupt) -> State:
    state = lay(state, seat, *cards_of(move))
    return state.announce(Interrupted(seat, turn.speaker, move.action, move.excuse))


def no_way(state: State, turn: Turn, seat: Seat, move: NoWay) -> State:
    speaker = turn.speaker
    state = lay(state, seat, *cards_of(move))
    state = state.announce(Contradicted(seat, speaker, move.action, move.excuse))
    state = draw(discard(state, speaker, *state.hands[speaker].actions), speaker, actions=1)
    if not can_blame(turn, state.hands[speaker]):
        return wither(state, (speaker,), Reason.NO_BLAME)
    return _carry_on(state, turn)


def _begin_turn(state: State, speaker: Seat, accuser: Seat) -> State:
    unheard = state.table.unheard
    state = state.at(replace(state.table, unheard=unheard - {speaker}))
    return _carry_on(state, Turn(speaker, accuser, free=bool(unheard)))


def _carry_on(state: State, turn: Turn) -> State:
    """Apply what the speaker's hand now forces: a Look for no Excuse, or the start of the Blame."""
    hand = state.hands[turn.speaker]
    if not turn.told and not hand.excuses and not can_swap(turn, hand):
        return wither(state, (turn.speaker,), Reason.NO_EXCUSE)
    all_told = turn.told == MAX_TOLD or (turn.told > 0 and not hand.excuses)
    return state.in_phase(replace(turn, blame_begun=all_told and can_blame(turn, hand)))


def _extend_rally(state: State, blamer: Seat, victim: Seat) -> State:
    last = state.table.rally
    before = last.length if last and (last.blamer, last.victim) == (victim, blamer) else 0
    return state.at(replace(state.table, rally=Rally(blamer, victim, before + 1)))
