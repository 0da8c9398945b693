"""The work whose growth is measured. Each function prepares it, untimed, and returns it.

Rules, saving, bots and the table are done at every move, so their work is a whole game's. Opening a
save, the story and the chronicle are done once, at its end.
"""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import cycle, islice
from random import Random

from game.chronicle.record import write_chronicle
from game.decks.boxes import Box
from game.model.cards import Deck
from game.model.phases import Verdict
from game.model.table import RuleSet
from game.rules import referee
from game.session.messages import Update
from game.session.room_messages import RoomUpdate
from game.session.storage.saves import SaveWriter, read_game
from tests.rules.random_play import BOXES, player
from tests.session.games import game_at, label_of, save_of
from tests.soak.games import some_move
from tests.soak.hosted import HostedTable
from tests.ui.chronicle.tales import chronicle
from tests.ui.driver import Tab, tab_at
from tests.ui.fakes import FakeStorage

_PLAYERS = 5


@dataclass(frozen=True)
class Size:
    rules: RuleSet
    cards: int
    moves: int


@lru_cache(2)
def _start(size):
    box = BOXES[Box.BOTH]
    cards = enumerate(islice(cycle(box.excuses), size.cards))
    excuses = tuple(replace(card, id=f"{card.id}-{number}") for number, card in cards)
    setup = referee.Setup(size.rules, tuple(map(player, range(_PLAYERS))))
    return referee.start(Deck(excuses, box.actions, box.missions), setup, "growth")[0]


def _pardoned(state):
    """With every Look forgotten, so that the game lasts as long as it is asked to."""
    assert not isinstance(state.table.phase, Verdict), "the game ended early"
    for someone in state.table.players:
        if someone.looks:
            state = state.with_player(replace(someone, looks=0))
    return state


def _play(size):
    state, chance = _start(size), Random(0)
    for _ in range(size.moves):
        state, events = referee.apply(state, *some_move(state, chance, temper=0.2))
        yield (state := _pardoned(state)), events


@lru_cache(2)
def _outcomes(size):
    return list(_play(size))


def _played(size, outcomes):
    """Yields one Game again and again, a move further each time."""
    game = game_at(_start(size))
    for outcome in outcomes:
        game.advance(outcome)
        yield game


def _whole(size):
    *_, game = _played(size, _outcomes(size))
    return game


def rules(size):
    _start(size)
    return lambda: list(_played(size, _play(size)))


def saving(size):
    game, outcomes = game_at(_start(size)), _outcomes(size)

    def work():
        writer = SaveWriter(game)
        for outcome in outcomes:
            game.advance(outcome)
            writer.write(label_of(game))

    return work


def opening(size):
    text = save_of(_whole(size))
    return lambda: read_game(text)


def bots(size):
    table = HostedTable(_start(size), lambda *_: None, Random(0), bots=1)

    def work():
        while table.game.state.table.moves < size.moves:
            table.step()
            table.game.state = _pardoned(table.game.state)

    return work


def table(size):
    tab, outcomes = tab_at(game_at(_start(size)), open_hands=True), _outcomes(size)
    guest = tab.client

    def work():
        for prompt, (state, events) in enumerate(outcomes):
            update = Update(prompt, state.table, state.hands, len(guest.log), events)
            guest.accept(RoomUpdate(prompt, None, guest.room, update=update), 0)
            tab.app.refresh()
        assert tab.moves == size.moves

    return work


def story(size):
    tab = tab_at(_whole(size), open_hands=True)
    return lambda: tab.tap("story", "show-discards")


def retelling(size):
    game = _whole(size)
    game.advance(referee.adjourn(game.state))

    def work():
        storage = FakeStorage({"chronicle:one": write_chronicle(chronicle(game))})
        Tab("#chronicles/one", storage=storage).tap("share", "save-picture", "copy-markdown")

    return work


WORKLOADS = {
    "rules": rules,
    "saving": saving,
    "opening": opening,
    "bots": bots,
    "table": table,
    "story": story,
    "chronicle": retelling,
}
