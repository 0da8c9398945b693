"""A game on one shared device: a room whose only client holds every seat, with no network."""

from dataclasses import dataclass

from game.model.cards import Deck
from game.model.phases import Verdict
from game.rules.referee import Setup
from game.session.client import Client
from game.session.game import Game
from game.session.room_messages import RoomRequest
from game.session.server.roster import room_around
from game.session.server.server import Refusals, Server, ServerOptions
from game.session.storage.save_store import SaveLabel, SaveStore, read_label
from game.session.storage.saves import SaveWriter, read_game

_HERE = "here"


@dataclass(frozen=True)
class SaveSlot:
    """Where a game is saved, and how this device plays it."""

    saves: SaveStore
    game_id: str
    open_hands: bool = False
    origin: str = ""
    fast: bool = False  # bots do not pause


class LocalSession:
    manages = keeps_the_game = True

    def __init__(self, game: Game, slot: SaveSlot, now: float) -> None:
        self.slot = slot
        deck = self.deck = game.state.deck
        options = ServerOptions(
            lambda _: deck,
            fast=slot.fast,
            one_device=True,
            lines_heard=lambda: slot.saves.store.heard.patterns,
        )
        self._server = Server(room_around(game, _HERE), game, options)
        self._sent = self._server.room_update(_HERE, now)
        self.client = Client(_HERE)
        self.client.accept(self._sent, now)
        self._writer = SaveWriter(game)
        self.unsaved = False
        self._superseded = False
        slot.saves.claim(slot.game_id)

    @classmethod
    def start(
        cls, deck: Deck, setup: Setup, seed: str, slot: SaveSlot, now: float
    ) -> "LocalSession":
        return cls.adopt(Game.start(deck, setup, seed), slot, now)

    @classmethod
    def adopt(cls, game: Game, slot: SaveSlot, now: float) -> "LocalSession":
        slot.saves.clear_finished()
        session = cls(game, slot, now)
        session.save()
        return session

    @classmethod
    def resume(
        cls, saves: SaveStore, game_id: str, text: str, now: float, *, fast: bool = False
    ) -> "LocalSession":
        label = read_label(text)
        slot = SaveSlot(saves, game_id, label.open_hands, label.origin, fast)
        return cls(read_game(text), slot, now)

    @property
    def open_hands(self) -> bool:
        return self.slot.open_hands

    @property
    def superseded(self) -> bool:
        """Another tab has taken this game. Our copy stays stale even if that tab deletes it."""
        self._superseded = self._superseded or not self.slot.saves.owns(self.slot.game_id)
        return self._superseded

    def send(self, request: RoomRequest, now: float) -> bool:
        if self.superseded:
            return False
        self._deliver(self._server.request(_HERE, request, now), now)
        return True

    def tick(self, now: float, *, hold_bots: bool) -> float | None:
        """Returns when to tick again."""
        if self.superseded:
            return None
        self._deliver(self._server.tick(now, hold_bots=hold_bots), now)
        return self._server.due

    def _deliver(self, refusals: Refusals, now: float) -> None:
        self.client.refusals += (fault for _, fault in refusals)
        if self._sent.revision != self._server.revision:
            self._sent = self._server.room_update(_HERE, now, self._sent)
            self.client.accept(self._sent, now)
            self.unsaved = True

    def save(self) -> None:
        self.unsaved = False
        if not self.superseded:
            self.slot.saves.write(self.slot.game_id, self.text())

    def text(self) -> str:
        """The save, whether or not storage would take it."""
        game, slot, table = self._server.game, self.slot, self.client.table
        if game and game is not self._writer.game:
            self._writer = SaveWriter(game)
        names = tuple(player.name for player in table.players)
        finished = isinstance(table.phase, Verdict)
        date, rules = slot.saves.store.date(), table.rules
        label = SaveLabel(date, names, rules, finished, slot.open_hands, slot.origin, table.moves)
        return self._writer.write(label)
