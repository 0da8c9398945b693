"""Finished games to retell."""

import json
from dataclasses import replace

from game.chronicle.builder import chronicle_of
from game.model.events import Ended
from game.model.phases import Verdict
from game.model.players import Player
from game.model.table import RuleSet
from game.rules.referee import Setup
from game.session.game import Game
from tests.rules.random_play import BOXES
from tests.session.games import random_game, small_deck
from tests.ui.driver import Tab, game_url

DECK = small_deck()
CARDS = DECK.excuses
NAMES = ("Olga", "Ana", "Ben", "Cy")


def finished(rules, seed=1, **options):
    *_, game = random_game(rules, seed, **options)
    return game


def scripted(*events, names=NAMES, culprits=(1,), rules=RuleSet.CLASSIC):
    """A game at its verdict whose log holds these events. Seat 0 is the Overlord."""
    players = tuple(Player(seat, name, seat) for seat, name in enumerate(names))
    deck = DECK if len(names) <= 6 else BOXES["both"]
    game = Game.start(deck, Setup(rules, players, 0), "1")
    game.log += (*events, Ended(culprits, ()))
    game.state = game.state.in_phase(Verdict(culprits, (), 1))
    return game


def chronicle(game, name="one", ended_at=0):
    return chronicle_of(game.log, game.state.table, name, ended_at)


def renamed(kept, name, **changes):
    return replace(kept, outcome=replace(kept.outcome, id=name, **changes))


def adjourn(tab, *, unplayed=False):
    if not unplayed and (questions := [it for it in tab.controls if it.startswith("question-")]):
        tab.tap(questions[0])
    tab.tap("menu", "end-game", "confirm-yes")
    if "confirm-yes" in tab.controls:  # it asks where the end cannot be undone
        tab.tap("confirm-yes")
    assert tab.screen == "verdict"


def adjourned(**options):
    tab = Tab(game_url(), **options)
    adjourn(tab)
    return tab


def stored(tab):
    items = tab.storage.documents
    return {key: json.loads(text) for key, text in items.items() if key.startswith("chronicle:")}


def copied(tab, dialect):
    tab.tap("share", f"copy-{dialect}", "close-sheet")
    return tab.device.clipboard
