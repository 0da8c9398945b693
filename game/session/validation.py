"""Whether a table or state from outside is one that the rules could have produced."""

from game.model import phases
from game.model.players import FATAL_LOOKS, MAX_PLAYERS, Player, Seat
from game.model.state import State
from game.model.table import Table
from game.rules.dealing import placed_cards
from game.session.codec import Malformed
from game.session.messages import Update

# Listing every possible discard takes time that doubles with each card.
MAX_HAND = 5


def check_table(table: Table) -> None:
    seats = [player.seat for player in table.everyone]
    if len(set(seats)) != len(seats) or len(seats) > MAX_PLAYERS:
        raise Malformed("players")
    if not _looks_add_up(table) or any(_holds_too_many(table, p) for p in table.everyone):
        raise Malformed("players")
    if len(table.absentees) > MAX_PLAYERS or any(p.looks >= FATAL_LOOKS for p in table.absentees):
        raise Malformed("players")
    rally = (table.rally.blamer, table.rally.victim) if table.rally else ()
    if table.overlord not in table.seats or not table.unheard.union(rally) <= set(table.minions):
        raise Malformed("seats")
    if not _suits_rules(table) or not _has_its_seats(table):
        raise Malformed("phase")


def check_update(update: Update) -> None:
    check_table(update.table)
    sizes = {(player.seat, player.excuses, player.actions) for player in update.table.everyone}
    if any((s, len(h.excuses), len(h.actions)) not in sizes for s, h in update.hands.items()):
        raise Malformed("hands")


def check_state(state: State) -> None:
    table = state.table
    check_table(table)
    sizes = {seat: (len(hand.excuses), len(hand.actions)) for seat, hand in state.hands.items()}
    if sizes != {player.seat: (player.excuses, player.actions) for player in table.players}:
        raise Malformed("hands")
    bidders = (
        table.phase.bidders if isinstance(table.phase, phases.Reacting | phases.Ruling) else ()
    )
    if {seat for seat, hand in state.hands.items() if hand.bid in hand.actions} != set(bidders):
        raise Malformed("hands")
    placed = placed_cards(state)
    if len(set(placed)) != len(placed) or len(state.deck.positions) != len(state.deck.cards):
        raise Malformed("cards")


def _holds_too_many(table: Table, player: Player) -> bool:
    """With no discarding, Actions pile up without limit when Looks cut a victim's turns short."""
    actions = player.actions if phases.Discarding in table.rules.traits.phases else 0
    return max(player.excuses, actions) > MAX_HAND


def _looks_add_up(table: Table) -> bool:
    """Until the verdict, only those in a plea have the fatal Look. Another would never lose."""
    phase = table.phase
    if any(player.looks > FATAL_LOOKS for player in table.everyone):
        return False
    doomed = sorted(player.seat for player in table.everyone if player.looks == FATAL_LOOKS)
    in_plea = phase.pleading + phase.condemned if isinstance(phase, phases.Plea) else ()
    return isinstance(phase, phases.Verdict) or doomed == sorted(in_plea)


def _suits_rules(table: Table) -> bool:
    return isinstance(table.phase, (phases.Questioning, phases.Verdict, *table.rules.traits.phases))


def _has_its_seats(table: Table) -> bool:
    phase = table.phase
    if isinstance(phase, phases.Answering) and phase.cause is phases.Cause.CHALLENGED:
        return _has_a_point_to_lose(table, phase.speaker)
    if isinstance(phase, phases.Reacting):
        bidding = set(phase.bidders) <= set(table.minions)
        waiting = bool(phase.waiting) and phase.waiting <= set(table.seats)
        return bidding and waiting and _has_a_point_to_lose(table, phase.speaker)
    needed, anyone = _needed(phase), isinstance(phase, phases.Discarding | phases.Verdict)
    return needed is not None and set(needed) <= set(table.seats if anyone else table.minions)


def _has_a_point_to_lose(table: Table, seat: Seat) -> bool:
    return seat in table.minions and bool(table.player(seat).points)


def _needed(phase: phases.Phase) -> tuple[Seat, ...] | None:
    """The seats that a phase relies on, or None if it waits for nobody."""
    match phase:
        case phases.Questioning():
            return ()
        case phases.Verdict():
            return (*phase.culprits, *phase.winners, phase.next_overlord)
        case phases.Plea():
            return phase.pleading + phase.condemned if phase.pleading else None
        case phases.Discarding():
            return tuple(phase.waiting) or None
        case phases.Ruling():
            return (phase.speaker, *phase.bidders) if phase.bidders else None
        case _:
            return (phase.speaker,)
