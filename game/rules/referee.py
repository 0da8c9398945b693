"""Starting a game, listing the legal moves and applying one, under any rule set."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from game.model.bots import Personality
from game.model.cards import Card, Deck, Mission
from game.model.events import Crowned, Event, Left, Substituted
from game.model.faults import Fault, IllegalMove, require
from game.model.house import HouseRules
from game.model.moves import ChangeMission, Move, cards_of
from game.model.names import name_fault
from game.model.phases import Questioning, Verdict
from game.model.players import MAX_PLAYERS, MIN_PLAYERS, Player, Seat
from game.model.state import State
from game.model.table import RuleSet, Table
from game.model.view import Hand, View
from game.rules.chance import roll
from game.rules.dealing import set_mission
from game.rules.registry import RULES
from game.rules.seating import arrival, as_they_left, capacity, deal_in_latecomers, newcomer

Outcome = tuple[State, tuple[Event, ...]]


@dataclass(frozen=True)
class Setup:
    rules: RuleSet
    players: tuple[Player, ...]
    overlord: Seat | None = None  # None draws lots
    house: HouseRules = HouseRules()


def start(deck: Deck, setup: Setup, seed: str) -> Outcome:
    players = tuple(map(newcomer, setup.players))
    if len(players) < MIN_PLAYERS:
        raise IllegalMove(Fault.TOO_FEW_PLAYERS)
    _check_company(deck, setup.rules, players)
    lot = players[roll(seed, "lot", len(players))].seat
    overlord = lot if setup.overlord is None else setup.overlord
    table = Table(setup.rules, players, overlord, Questioning(opening=True), house=setup.house)
    if overlord not in table.seats:
        raise IllegalMove(Fault.NOT_YOUR_SEAT)
    state = State(deck, table, {player.seat: Hand() for player in players}, seed)
    state = state.announce(*map(arrival, players), Crowned(overlord))
    return _outcome(RULES[table.rules].begin(state))


def legal_moves(view: View) -> tuple[Move, ...]:
    return () if _standstill(view) else tuple(RULES[view.table.rules].moves(view))


def apply(state: State, seat: Seat, move: Move) -> Outcome:
    view = state.view(seat)
    legal = legal_moves(view)
    if move not in legal:
        faults = filter(None, (objection(view, card) for card in cards_of(move)))
        raise IllegalMove(_standstill(view) or next(faults, Fault.NOT_NOW))
    state = state.at(replace(state.table, moves=state.table.moves + 1))
    # Cards are equal by id alone, so only our own copy of the move is sure to describe them truly.
    return _outcome(RULES[state.table.rules].play(state, seat, legal[legal.index(move)]))


def pick_mission(state: State, mission: Mission) -> Outcome:
    """Whenever the Overlord could draw another. It is no `Move`, since a view has no deck."""
    table, missions = state.table, state.deck.missions
    require(ChangeMission(draw=True) in legal_moves(state.view(table.overlord)))
    require(mission in missions)
    state = state.at(replace(table, moves=table.moves + 1))
    return _outcome(set_mission(state, missions[missions.index(mission)]))


def objection(view: View, card: Card) -> Fault | None:
    """Why a card cannot be played just now, or None if it can."""
    if card not in view.hand.cards:
        return Fault.NOT_IN_HAND
    if any(card in cards_of(move) for move in legal_moves(view)):
        return None
    return _standstill(view) or RULES[view.table.rules].explain(view, card)


def join(state: State, player: Player) -> Outcome:
    """A latecomer waits for the next Look or round, unless the table cannot play without them.

    One who comes in a seat that was left gets back its place, Looks and points.
    """
    table = _unfinished(state.table)
    _check_company(state.deck, table.rules, (*table.everyone, player))
    state = state.at(replace(table, latecomers=(*table.latecomers, as_they_left(table, player))))
    return _outcome(_make_up_numbers(state.announce(arrival(player))))


def place(state: State, seat: Seat, after: Seat) -> State:
    """A latecomer chooses whom to follow, clockwise."""
    table = _unfinished(state.table)
    late = {player.seat: player for player in table.latecomers}
    order = [player.seat for player in table.everyone if player.seat != seat]
    if seat not in late or after not in order:
        raise IllegalMove(Fault.NOT_NOW)
    order.insert(order.index(after) + 1, seat)
    placed = (replace(late[one], after=before) for before, one in pairwise(order) if one in late)
    return state.at(replace(table, latecomers=tuple(placed)))


def leave(state: State, seat: Seat) -> Outcome:
    table = _unfinished(state.table)
    if seat in (player.seat for player in table.latecomers):
        waiting = tuple(player for player in table.latecomers if player.seat != seat)
        return _outcome(state.at(replace(table, latecomers=waiting)).announce(Left(seat)))
    if seat not in table.seats:
        raise IllegalMove(Fault.NOT_NOW)
    if len(table.players) == 1:
        raise IllegalMove(Fault.LAST_PLAYER)
    return _outcome(_make_up_numbers(RULES[table.rules].depart(state, seat)))


def substitute(state: State, seat: Seat, bot: Personality | None) -> Outcome:
    """A bot takes over a seat just as it stands, or gives it back."""
    table = state.table
    if seat not in (player.seat for player in table.everyone):
        raise IllegalMove(Fault.NOT_NOW)
    players, latecomers = (
        tuple(replace(player, bot=bot) if player.seat == seat else player for player in group)
        for group in (table.players, table.latecomers)
    )
    state = state.at(replace(table, players=players, latecomers=latecomers))
    return _outcome(state.announce(Substituted(seat, bot is not None)))


def adjourn(state: State) -> Outcome:
    """End the game where it stands."""
    return _outcome(RULES[_unfinished(state.table).rules].end(state))


def _make_up_numbers(state: State) -> State:
    needed = state.table.short_handed and not isinstance(state.table.phase, Verdict)
    return deal_in_latecomers(state) if needed else state


def _check_company(deck: Deck, rules: RuleSet, players: Sequence[Player]) -> None:
    if len(players) > MAX_PLAYERS:
        raise IllegalMove(Fault.TOO_MANY_PLAYERS)
    if len(players) > capacity(deck, rules):
        raise IllegalMove(Fault.DECK_TOO_SMALL)
    if len({player.seat for player in players}) < len(players):
        raise IllegalMove(Fault.NOT_YOUR_SEAT)
    for place, player in enumerate(players):
        if fault := name_fault(player.name, (other.name for other in players[:place])):
            raise IllegalMove(fault)


def _standstill(view: View) -> Fault | None:
    if isinstance(view.table.phase, Verdict):
        return Fault.GAME_OVER
    if view.table.short_handed:
        return Fault.TOO_FEW_PLAYERS
    return None if view.seat in view.table.seats else Fault.NOT_YOUR_SEAT


def _unfinished(table: Table) -> Table:
    if isinstance(table.phase, Verdict):
        raise IllegalMove(Fault.GAME_OVER)
    return table


def _outcome(state: State) -> Outcome:
    return replace(state, news=()), state.news
