"""What somebody alone with bots does, waits for and hears again. The clock is simulated."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from statistics import mean

from game.bots.memory import last_card, owner, turns
from game.bots.tastes import TASTES
from game.bots.turns import choose
from game.model.bots import Personality
from game.model.events import Quipped
from game.model.moves import Pass
from game.model.phases import Plea, Verdict
from game.model.players import Player
from game.model.table import RuleSet
from game.rules import referee
from game.rules.floor import awaited
from game.session.game import Game
from game.session.messages import Play, Say
from game.session.server.roster import room_around
from game.session.server.server import Server, ServerOptions
from game.session.storage.heard import MOST_KEPT
from game.session.storytelling import story_owed
from tools.bench.bench import Bench, Row
from tools.bench.judge import HELD_OUT
from tools.boxes import both_boxes

DEVICES, GAMES = 12, 10
PERSON = 1
# How long the person takes. Forty words a minute is brisk typing on a phone.
TAP_SECONDS, THINKING_SECONDS, LETTERS_A_SECOND = 3, 5, 40 * 5 / 60
_HERE = "here"


@dataclass
class Sitting:
    """One game, as its one person lived it."""

    playing: float = 0
    watching: float = 0
    taps: int = 0
    empty_taps: int = 0
    turns: int = 0
    own_turns: int = 0
    lines: list[tuple[str, ...]] = field(default_factory=list)  # each as its patterns


def measure(_: Bench) -> Iterator[Row]:
    devices = [list(evening(RuleSet.CLASSIC, device, GAMES)) for device in range(DEVICES)]
    games = [sitting for device in devices for sitting in device]
    watching = sum(it.watching for it in games) / sum(it.watching + it.playing for it in games)
    yield Row("Time spent watching bots", f"{watching:.0%}", "under a third", watching < 1 / 3)
    share = sum(it.own_turns for it in games) / sum(it.turns for it in games)
    yield Row("Turns that are the person's", f"{share:.0%}", "40%", share >= 0.4)
    for number, most in ((5, 0.15), (10, 0.35)):
        again = mean(heard_before(device[:number]) for device in devices)
        what = f"Lines with a part heard before, in game {number}"
        yield Row(what, f"{again:.1%}", f"under {most:.0%}", again < most)
    scored = list(evening(RuleSet.SCORED, 0, GAMES))
    empty, taps = sum(it.empty_taps for it in scored), sum(it.taps for it in scored)
    yield Row("Scored play: taps that could only pass", f"{empty} of {taps}", "none", not empty)


def heard_before(sittings: list[Sitting]) -> float:
    """The share of the last game's lines of which any part came up in an earlier game."""
    *earlier, last = sittings
    known = {pattern for sitting in earlier for line in sitting.lines for pattern in line}
    return mean(not known.isdisjoint(line) for line in last.lines)


def evening(rules: RuleSet, device: int, games: int) -> Iterator[Sitting]:
    order: list[str] = []
    for number in range(games):
        heard = {pattern: at for at, pattern in enumerate(order[-MOST_KEPT:])}
        yield (sitting := play(rules, f"solo {device}/{number}", heard, device + number))
        order += (pattern for line in sitting.lines for pattern in line)


def play(rules: RuleSet, seed: str, heard: dict[str, int], luck: int = 0) -> Sitting:
    """The person picks moves as a bot would, types good stories and never taps to hurry."""
    kinds = [*Personality, *Personality][luck % len(Personality) :]
    bots = (Player(seat, f"Bot {seat}", bot=kinds[seat - 1]) for seat in (2, 3, 4))
    company = (Player(0, TASTES[0].name, bot=kinds[0]), Player(PERSON, "Rookie"), *bots)
    game = Game.start(both_boxes(), referee.Setup(rules, company, overlord=0), seed)
    options = ServerOptions(lambda _: both_boxes(), one_device=True, lines_heard=lambda: heard)
    server, sitting = Server(room_around(game, _HERE), game, options), Sitting()
    while not isinstance(game.state.table.phase, Verdict):
        server.tick(now := sitting.playing + sitting.watching)
        if isinstance(game.state.table.phase, Verdict):
            break
        if request := _request(server, game, sitting):
            server.request(_HERE, request, sitting.playing + sitting.watching)
        elif server.due is None:
            raise RuntimeError(f"the game {seed!r} is stuck")
        else:
            sitting.watching += max(0.01, server.due - now)
    owners = [seat for seat in map(owner, turns(game.story)) if seat is not None]
    sitting.turns, sitting.own_turns = len(owners), owners.count(PERSON)
    sitting.lines = [event.patterns for event in game.story if isinstance(event, Quipped)]
    return sitting


def _request(server: Server, game: Game, sitting: Sitting) -> Play | Say | None:
    table, view = game.state.table, game.state.view(PERSON)
    if story_owed(table, game.story) == PERSON:
        text = _words(game, pleading=isinstance(table.phase, Plea))
        sitting.playing += THINKING_SECONDS + len(text) / LETTERS_A_SECOND
        return Say(PERSON, text)
    if PERSON not in awaited(table):
        return None
    legal = referee.legal_moves(view)
    if legal == (Pass(),) and server.due is not None:
        return None  # it is about to be done for them
    sitting.playing += TAP_SECONDS
    sitting.taps += 1
    sitting.empty_taps += legal == (Pass(),)
    move = choose(view, game.story, str(len(game.log))) or legal[0]
    update = server.room_update(_HERE, 0).update
    return Play(update.prompt if update else 0, {PERSON: move})


def _words(game: Game, *, pleading: bool) -> str:
    """A good story for that card, if the held-out set has one that this game has not heard."""
    card = None if pleading else last_card(game.story, PERSON)
    said = {getattr(event, "text", None) for event in game.story if not isinstance(event, Quipped)}
    fresh = [item for item in _good(HELD_OUT[0]) if item["text"] not in said]
    fitting = (item for item in fresh if item.get("card") == (card and card.id))
    return str(next(fitting, fresh[0])["text"])


@cache
def _good(path: Path) -> list[dict[str, object]]:
    return [item for item in json.loads(path.read_bytes()) if item["good"]]
