"""Classic tactics: keep a Blame in hand, and push whoever is nearest the edge."""

from collections.abc import Sequence
from itertools import islice

from game.bots.dice import best, happens
from game.bots.memory import Log, laid, owner, this_turn, turns
from game.bots.temper import opinions
from game.model.cards import Action, Use
from game.model.moves import Blame, Interrupt, Move, NoWay, OwnUp, Question, Swap, Tell
from game.model.phases import Turn
from game.model.players import Seat
from game.model.table import Table
from game.model.view import View
from game.rules.classic.legal import PING_PONG_FROM, can_blame

_CUT_IN = 55  # per cent for each Excuse laid, shared among the bots
_SECOND_CARD = 12
_TURNS_COUNTED = 8
_LONE_APPEAL = 6  # somebody alone with bots came to play, not to watch


def choose(view: View, log: Log, moves: Sequence[Move], dice: str) -> Move | None:
    table, turn = view.table, view.table.phase
    if view.seat == table.overlord:
        return question(table, log, moves, dice)
    if isinstance(turn, Turn) and view.seat == turn.speaker:
        return take_turn(view, turn, log, moves, dice)
    return cut_in(view, log, moves, dice)


def question(table: Table, log: Log, moves: Sequence[Move], dice: str) -> Move:
    appeal = _appeal(table, log)
    return best(dice, (m for m in moves if isinstance(m, Question)), lambda m: appeal[m.target], 2)


def take_turn(view: View, turn: Turn, log: Log, moves: Sequence[Move], dice: str) -> Move:
    table, hand = view.table, view.hand
    swaps = [move for move in moves if isinstance(move, Swap)]
    if swaps and not (hand.excuses and can_blame(turn, hand)):
        return best(dice, swaps, lambda move: _hand_size(table, move.target))
    tells = [move for move in moves if isinstance(move, Tell)]
    embroiders = turn.told == 1 and len(tells) > 1 and happens(dice, "more", _SECOND_CARD)
    if tells and (embroiders or not turn.told):
        return best(dice, tells, lambda _: 0)
    blames = [move for move in moves if isinstance(move, Blame) and move.excuse is None]
    if not blames:
        return OwnUp()
    appeal = _appeal(table, log)
    victim = best(dice, {m.target: 0 for m in blames}, lambda s: appeal[s] + _frailty(table, s), 3)
    return min((m for m in blames if m.target == victim), key=lambda m: _uses(m.action))


def cut_in(view: View, log: Log, moves: Sequence[Move], dice: str) -> Move | None:
    """Once a turn at most, and never with the last Excuse or the last Blame."""
    table, hand, turn = view.table, view.hand, view.table.phase
    if not isinstance(turn, Turn) or not turn.told or len(hand.excuses) < 2:
        return None
    if any(laid(event) and not laid(event, turn.speaker) for event in this_turn(log)):
        return None
    blames = set(hand.playable_as(Use.BLAME))
    spare = [
        move
        for move in moves
        if isinstance(move, Interrupt | NoWay)
        and (move.action not in blames or len(blames) > 2)
        and not (isinstance(move, NoWay) and turn.free)
    ]
    rivals = sum(bool(table.player(seat).bot) for seat in table.minions_but(turn.speaker))
    if not spare or not happens(dice, "cut in", _CUT_IN / max(1, rivals)):
        return None
    return best(dice, spare, lambda move: isinstance(move, NoWay) - (move.action in blames))


def _appeal(table: Table, log: Log) -> dict[Seat, float]:
    """Those who have waited longest, people before bots, and not the Overlord's favourites."""
    recent = [owner(turn) for turn in islice(turns(log), _TURNS_COUNTED)]
    favour, lone = opinions(table, log), _lone_person(table)
    return {
        seat: 0.4 * (recent.index(seat) if seat in recent else _TURNS_COUNTED)
        + (table.player(seat).bot is None)
        + _LONE_APPEAL * (seat == lone)
        - 0.3 * favour.get(seat, 0) * (seat != lone)
        for seat in table.minions
    }


def _lone_person(table: Table) -> Seat | None:
    people = [player.seat for player in table.players if not player.bot]
    return people[0] if len(people) == 1 else None


def _frailty(table: Table, seat: Seat) -> float:
    player, rally = table.player(seat), table.rally
    ping_pong = rally and rally.blamer == seat and rally.length + 1 >= PING_PONG_FROM
    return 0.3 * player.looks + (not player.excuses) + (not player.actions) - 9 * bool(ping_pong)


def _hand_size(table: Table, seat: Seat) -> int:
    player = table.player(seat)
    return player.actions + 4 * bool(player.excuses)


def _uses(action: Action | None) -> int:
    return len(action.plays) if action else 0
