"""What coming and going has in common under every rule set."""

from dataclasses import replace

from game.model.cards import Deck
from game.model.events import Crowned, Joined, Left
from game.model.players import FATAL_LOOKS, MAX_PLAYERS, Player, Seat
from game.model.state import State
from game.model.table import RuleSet, Table
from game.model.view import Hand
from game.rules.dealing import HAND_ACTIONS, add_discards, can_deal_a_hand, discard_hand, refill

PLAN_SIZE = RuleSet.SCORED.traits.plan_size


def capacity(deck: Deck, rules: RuleSet) -> int:
    """How many people a deck can deal to, the Overlord included."""
    excuses = len(deck.excuses) - rules.traits.plan_size
    hands = min(excuses // rules.traits.hand_excuses, len(deck.actions) // HAND_ACTIONS)
    return min(MAX_PLAYERS, hands if rules.traits.overlord_plays else hands + 1)


def crowds_one_box(rules: RuleSet, players: int) -> bool:
    return players >= rules.traits.both_boxes_from


def newcomer(player: Player) -> Player:
    """The same person with nothing left over from an earlier game."""
    return Player(player.seat, player.name, player.avatar, bot=player.bot)


def as_they_left(table: Table, player: Player) -> Player:
    """An absentee with their place, Looks and points. Anybody else is a newcomer."""
    absent = {gone.seat: gone for gone in table.absentees}
    if (was := absent.pop(player.seat, None)) is None:
        return newcomer(player)
    after, present = was.after, {other.seat for other in table.everyone}
    while after not in present and after in absent:
        after = absent.pop(after).after
    points = tuple(card for card in was.points if card in table.discards)
    return replace(newcomer(player), looks=was.looks, points=points, after=after)


def arrival(player: Player) -> Joined:
    return Joined(player.seat, player.name, player.avatar)


def deal_in_latecomers(state: State) -> State:
    for player in state.table.latecomers:
        if can_deal_a_hand(state):
            state = _deal_in(state, player)
    return state


def _deal_in(state: State, player: Player) -> State:
    table = state.table
    lowest = min((table.player(seat).looks for seat in table.minions), default=0)
    absentees = tuple(gone for gone in table.absentees if gone.seat != player.seat)
    # The only other minion may be pleading.
    looks = min(lowest, FATAL_LOOKS - 1) if absentees == table.absentees else player.looks
    seated = {p.seat: p for p in (*table.players, replace(player, looks=looks, after=None))}
    table = replace(
        table,
        players=tuple(seated[other.seat] for other in table.everyone if other.seat in seated),
        latecomers=tuple(other for other in table.latecomers if other != player),
        absentees=absentees,
        discards=table.discards.difference(player.points),
        unheard=table.unheard and table.unheard | {player.seat},
    )
    return refill(state.at(table).with_hand(player.seat, Hand()), player.seat)


def unseat(state: State, seat: Seat) -> State:
    """Remove a player and discard their cards. A departing Overlord's role passes to the left."""
    state = add_discards(discard_hand(state, seat), state.table.player(seat).points)
    state, table = state.announce(Left(seat)), _with_absentee(state.table, seat)
    if seat == table.overlord:
        table = replace(table, overlord=table.left_of(seat))
        state = state.announce(Crowned(table.overlord))
    table = replace(table, players=tuple(p for p in table.players if p.seat != seat))
    hands = {other: hand for other, hand in state.hands.items() if other != seat}
    return replace(state, table=table, hands=hands)


def _with_absentee(table: Table, seat: Seat) -> Table:
    player, after = table.player(seat), table.anticlockwise_from(seat)[0]
    gone = replace(player, looks=min(player.looks, FATAL_LOOKS - 1), after=after)
    return replace(table, absentees=(*table.absentees, gone)[-MAX_PLAYERS:])
