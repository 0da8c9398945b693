"""How often one bot wins a scored game against players who pick any legal move."""

from collections.abc import Iterator
from random import Random

from game.bots.turns import choose
from game.model.bots import Personality
from game.model.cards import Deck
from game.model.phases import Verdict
from game.model.players import Player
from game.model.table import RuleSet
from game.rules import referee
from game.rules.floor import awaited
from tools.bench.bench import Bench, Row
from tools.boxes import both_boxes

GAMES = 2000
PLAYERS = 4


def measure(_: Bench) -> Iterator[Row]:
    share = win_share(GAMES, PLAYERS)
    yield Row(
        f"Scored games won by one bot among {PLAYERS - 1} random players, of {GAMES:,}",
        f"{share:.1%}, or {share * PLAYERS:.2f} × chance",
        "2 × chance",
        share * PLAYERS >= 2,
    )


def win_share(games: int, players: int) -> float:
    deck = both_boxes()
    return sum(_share_of_win(deck, players, number) for number in range(games)) / games


def _share_of_win(deck: Deck, players: int, number: int) -> float:
    """The bot takes each seat in turn, and a shared win counts as its part of one."""
    bot, chance = number % players, Random(number)
    company = tuple(
        Player(seat, f"Player {seat}", bot=Personality.CLERK if seat == bot else None)
        for seat in range(players)
    )
    state, events = referee.start(deck, referee.Setup(RuleSet.SCORED, company), f"bench {number}")
    log = list(events)
    while not isinstance(verdict := state.table.phase, Verdict):
        seat = awaited(state.table)[0]
        view = state.view(seat)
        move = choose(view, log, f"{number}/{len(log)}") if seat == bot else None
        state, events = referee.apply(state, seat, move or chance.choice(referee.legal_moves(view)))
        log += events
    return (bot in verdict.winners) / len(verdict.winners)
