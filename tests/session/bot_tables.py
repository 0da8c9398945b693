"""Tables with bots, on a server with a clock that waits."""

from dataclasses import replace

from game.model.bots import Personality
from game.model.events import Quipped
from game.session.messages import Hurry, Play
from tests.session.games import game_at
from tests.session.wiring import server_of


class BotTable:
    """A scene of `tests.rules.tables`. Each seat is at a device named after its number."""

    def __init__(self, scene, *bots, fast=False):
        state = scene.state
        for seat in bots:
            state = state.with_player(replace(state.table.player(seat), bot=Personality.CLERK))
        self.game = game_at(state)
        self.server = server_of(self.game, "chair", str, fast=fast)
        self.now = 1000.0
        self.server.tick(self.now)

    @property
    def table(self):
        return self.game.state.table

    @property
    def due(self):
        return self.server.due

    def lines(self, seat=None):
        return [e for e in self.game.log if isinstance(e, Quipped) and seat in (None, e.seat)]

    def send(self, seat, request):
        """Returns the refusal, if there is one."""
        refusals = self.server.request(str(seat), request, self.now)
        self.server.tick(self.now)
        return refusals[0][1] if refusals else None

    def acts_at(self, now, *, held=False):
        """Whether a tick at that time changes anything."""
        before = self.server.revision
        self.server.tick(now, hold_bots=held)
        return self.server.revision != before

    def play(self, seat, move):
        return self.send(seat, Play(self.server.prompt, {seat: move}))

    def hurry(self, seat):
        self.send(seat, Hurry(len(self.game.log)))

    def wait(self, seconds):
        end = self.now + seconds
        while self.due is not None and self.due <= end:
            self.now = self.due
            self.server.tick(self.now)
        self.now = end
