"""A game on one shared device: a host, and one guest that holds every seat."""

from dataclasses import dataclass

from game.model.cards import Deck
from game.model.events import Joined
from game.model.phases import Verdict
from game.rules.referee import Setup
from game.session.cast import Cast
from game.session.game import Game
from game.session.guest import Guest
from game.session.host import Host
from game.session.messages import Refusal, Request, Update
from game.session.saves import Label, SaveWriter, read_game, read_label
from game.session.shelf import Shelf
from game.session.sitting import News
from game.session.storage import Trouble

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
    room = None

    def __init__(self, game: Game, slot: Slot, now: float) -> None:
        self.slot = slot
        seats = (event.seat for event in game.log if isinstance(event, Joined))
        self._host = Host(game, _HERE, dict.fromkeys(seats, _HERE))
        self._writer = SaveWriter(game)
        self._news: list[News] = []
        self.save_text = ""  # the latest save, whether or not storage took it
        self.unsaved = False
        self._superseded = False
        self._cast = Cast(self._host, brisk=slot.brisk)
        self.guest = Guest(self._host.attach(_HERE, now), now)
        slot.shelf.claim(slot.game_id)

    @classmethod
    def start(cls, deck: Deck, setup: Setup, seed: str, slot: Slot, now: float) -> "LocalSitting":
        return cls.adopt(Game.start(deck, setup, seed), slot, now)

    @classmethod
    def adopt(cls, game: Game, slot: Slot, now: float) -> "LocalSitting":
        slot.shelf.clear_finished()
        sitting = cls(game, slot, now)
        if trouble := sitting.save(now):
            sitting._news.append(trouble)
        return sitting

    @classmethod
    def resume(
        cls, shelf: Shelf, game_id: str, text: str, now: float, *, brisk: bool = False
    ) -> "LocalSitting":
        label = read_label(text)
        slot = Slot(shelf, game_id, label.open_hands, label.origin, brisk)
        sitting = cls(read_game(text), slot, now)
        sitting.save_text = text
        return sitting

    @property
    def open_hands(self) -> bool:
        return self.slot.open_hands

    @property
    def superseded(self) -> bool:
        """Another tab has taken this game. Our copy stays stale even if that tab deletes it."""
        self._superseded = self._superseded or not self.slot.shelf.owns(self.slot.game_id)
        return self._superseded

    def send(self, request: Request, now: float) -> bool:
        if self.superseded:
            return False
        game = self._host.game
        for _, reply in self._host.receive(_HERE, request, now):
            if isinstance(reply, Refusal):
                self._news.append(reply.fault)
            else:
                self._take(reply, now)
        if self._host.game is not game:
            self._cast = Cast(self._host, brisk=self.slot.brisk)
        return True

    def run_bots(self, now: float, *, held: bool) -> float | None:
        """Returns when to call again."""
        if self.superseded:
            return None
        if self._cast.tick(now, held=held):
            self._take(self._host.update(_HERE, now), now)
        return self._cast.due

    def _take(self, update: Update, now: float) -> None:
        self.guest.receive(update, now)
        self._news += update.events
        self.unsaved = True

    def take_news(self) -> list[News]:
        news, self._news = self._news, []
        return news

    def save(self, now: float) -> Trouble | None:
        self.unsaved = False
        if self.superseded:
            return None
        game, slot, table = self._host.game, self.slot, self.guest.table
        if self._writer.game is not game:
            self._writer = SaveWriter(game)
        names = tuple(player.name for player in table.players)
        finished = isinstance(table.phase, Verdict)
        label = Label(round(1000 * now), names, table.rules, finished, slot.open_hands, slot.origin)
        self.save_text = self._writer.write(label)
        return slot.shelf.write(slot.game_id, self.save_text)
