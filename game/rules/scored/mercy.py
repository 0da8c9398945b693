"""The Look that ends a round, Mercy and No Mercy."""

from dataclasses import replace

from game.model.cards import Action
from game.model.events import Begged, Faltered, MercyDenied, MercyStood, Withered
from game.model.phases import Begging
from game.model.players import FATAL_LOOKS, Seat
from game.model.reasons import Reason
from game.model.state import State
from game.rules.scored.rounds import begin_round, end
from game.rules.scored.spending import spend


def punish(state: State, seat: Seat, reason: Reason) -> State:
    state, begging = state.announce(Faltered(seat, reason)), Begging(seat, reason)
    # Without this, a table that has run out of Excuses could beg for ever.
    if state.table.dry_reigns.issuperset(state.table.seats):
        return _wither(state, begging)
    return state.in_phase(begging)


def beg(state: State, begging: Begging, action: Action) -> State:
    state = spend(state, begging.speaker, action).announce(Begged(begging.speaker, action))
    return state.in_phase(replace(begging, begged=True))


def deny(state: State, begging: Begging, action: Action) -> State:
    state = spend(state, state.table.overlord, action)
    return _wither(state.announce(MercyDenied(begging.speaker, action)), begging)


def give_in(state: State, begging: Begging) -> State:
    """The minion takes the Look or, if they have begged, the Overlord lets them off."""
    if begging.begged:
        return _next_round(state.announce(MercyStood(begging.speaker)))
    return _wither(state, begging)


def _wither(state: State, begging: Begging) -> State:
    player = state.table.player(begging.speaker)
    player = replace(player, looks=player.looks + 1)
    state = state.with_player(player).announce(Withered(player.seat, begging.reason, player.looks))
    return end(state) if player.looks == FATAL_LOOKS else _next_round(state)


def _next_round(state: State) -> State:
    return begin_round(state, state.table.left_of(state.table.overlord))
