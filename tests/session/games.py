"""Games and saves to test with."""

from functools import cache
from random import Random

from game.decks.boxes import Box
from game.model.cards import Deck
from game.model.phases import Verdict
from game.model.table import RuleSet
from game.rules.referee import Setup
from game.rules.seating import arrival
from game.session.game import Game
from game.session.storage.save_store import SaveLabel
from game.session.storage.saves import SaveWriter
from tests.rules.random_play import BOXES, play, player


def game_at(state):
    """A game whose log says only who is there."""
    return Game(state, list(map(arrival, state.table.everyone)))


def label_of(game, *, open_hands=False, saved_at=0):
    table = game.state.table
    names = tuple(someone.name for someone in table.players)
    return SaveLabel(saved_at, names, table.rules, isinstance(table.phase, Verdict), open_hands, "")


def save_of(game, **label):
    return SaveWriter(game).write(label_of(game, **label))


def random_game(rules, seed, *, players=4, deck=BOXES[Box.BOTH], churn=0.0):
    """Yields one Game again and again, a step further each time, up to its verdict."""
    game = Game.start(deck, Setup(rules, tuple(map(player, range(players)))), str(seed))
    yield game
    for step in play(game.state, Random(seed), churn=churn):
        game.advance((step.after, step.events))
        yield game


def small_deck():
    """Enough for six players. Its piles soon run out, and its saves are quick to read."""
    deck = BOXES[Box.GREEN]
    return Deck(deck.excuses[::3], deck.actions, deck.missions[:3])


@cache
def a_save_from_every_phase():
    saves = {}
    for rules in RuleSet:
        for game in random_game(rules, 1, deck=small_deck(), churn=0.03):
            kind = rules, type(game.state.table.phase)
            saves[kind] = saves.get(kind) or save_of(game)
    return list(saves.values())
