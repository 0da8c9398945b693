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
from game.session.storage.save_store import Shelf
from game.session.storage.saves import Label, SaveWriter, read_game, read_label

_HERE = "here"


@dataclass(frozen=True)
class Slot:
    """Where a game is saved, and how this device plays it."""

    shelf: Shelf
    game_id: str
    open_hands: bool = False
    origin: str = ""
    brisk: bool = False  # bots do not pause


class LocalSitting:
    manages = True

    def __init__(self, game: Game, slot: Slot, now: float) -> None:
        self.slot = slot
        deck = game.state.deck
        options = ServerOptions(lambda _: deck, brisk=slot.brisk, one_device=True)
        self._server = Server(room_around(game, _HERE), game, options)
        self._sent = self._server.bulletin(_HERE, now)
        self.guest = Client(_HERE)
        self.guest.accept(self._sent, now)
        self._writer = SaveWriter(game)
        self.unsaved = False
        self._superseded = False
        slot.shelf.claim(slot.game_id)

    @classmethod
    def start(cls, deck: Deck, setup: Setup, seed: str, slot: Slot, now: float) -> "LocalSitting":
        return cls.adopt(Game.start(deck, setup, seed), slot, now)

    @classmethod
    def adopt(cls, game: Game, slot: Slot, now: float) -> "LocalSitting":
        slot.shelf.clear_finished()
        sitting = cls(game, slot, now)
        sitting.save()
        return sitting

    @classmethod
    def resume(
        cls, shelf: Shelf, game_id: str, text: str, now: float, *, brisk: bool = False
    ) -> "LocalSitting":
        label = read_label(text)
        slot = Slot(shelf, game_id, label.open_hands, label.origin, brisk)
        return cls(read_game(text), slot, now)

    @property
    def open_hands(self) -> bool:
        return self.slot.open_hands

    @property
    def superseded(self) -> bool:
        """Another tab has taken this game. Our copy stays stale even if that tab deletes it."""
        self._superseded = self._superseded or not self.slot.shelf.owns(self.slot.game_id)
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
        self.guest.refusals += (fault for _, fault in refusals)
        if self._sent.revision != self._server.revision:
            self._sent = self._server.bulletin(_HERE, now, self._sent)
            self.guest.accept(self._sent, now)
            self.unsaved = True

    def save(self) -> None:
        self.unsaved = False
        if not self.superseded:
            self.slot.shelf.write(self.slot.game_id, self.text())

    def text(self) -> str:
        """The save, whether or not storage would take it."""
        game, slot, table = self._server.game, self.slot, self.guest.table
        if game and game is not self._writer.game:
            self._writer = SaveWriter(game)
        names = tuple(player.name for player in table.players)
        finished = isinstance(table.phase, Verdict)
        date, rules = slot.shelf.store.date(), table.rules
        label = Label(date, names, rules, finished, slot.open_hands, slot.origin, table.moves)
        return self._writer.write(label)
