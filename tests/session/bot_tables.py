"""Tables with bots, on a host with a clock that waits."""

from dataclasses import replace

from game.model.bots import Personality
from game.model.events import Quipped
from game.model.faults import IllegalMove
from game.session.cast import Cast
from game.session.host import Host
from game.session.messages import Hurry, Play
from tests.session.games import game_at


class BotTable:
    """A scene of `tests.rules.tables`. Each seat is at a device named after its number."""

    def __init__(self, scene, *bots, brisk=False):
        state = scene.state
        for seat in bots:
            state = state.with_player(replace(state.table.player(seat), bot=Personality.CLERK))
        self.game = game_at(state)
        self.host = Host(self.game, "chair", {seat: str(seat) for seat in state.table.seats})
        self.cast = Cast(self.host, brisk=brisk)
        self.now = 1000.0
        self.cast.tick(self.now)

    @property
    def table(self):
        return self.game.state.table

    def lines(self, seat=None):
        return [e for e in self.game.log if isinstance(e, Quipped) and seat in (None, e.seat)]

    def send(self, seat, request):
        """Returns the refusal, if there is one."""
        try:
            self.host.obey(str(seat), request, self.now)
        except IllegalMove as refused:
            return refused.fault
        self.cast.tick(self.now)
        return None

    def play(self, seat, move):
        return self.send(seat, Play(self.host.prompt, {seat: move}))

    def hurry(self, seat):
        self.send(seat, Hurry(len(self.game.log)))

    def wait(self, seconds):
        end = self.now + seconds
        while self.cast.due is not None and self.cast.due <= end:
            self.now = self.cast.due
            self.cast.tick(self.now)
        self.now = end
