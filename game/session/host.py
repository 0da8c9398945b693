"""The authority over a game. Every device reaches it by message, the host's own screen included."""

from collections.abc import Mapping

from game.model.events import Event, Joined
from game.model.faults import Fault, IllegalMove
from game.model.moves import Move
from game.model.names import tidy
from game.model.phases import Turn, Verdict, Window
from game.model.players import Player, Seat
from game.model.view import Hand
from game.rules import referee
from game.session.game import Game
from game.session.hearing import hear
from game.session.messages import (
    FUSE_SECONDS,
    AddBot,
    AddPlayer,
    Adjourn,
    Countdown,
    DeviceId,
    Hurry,
    LightFuse,
    Management,
    Play,
    Refusal,
    Rematch,
    RemovePlayer,
    Reply,
    Request,
    Say,
    SayAloud,
    StandIn,
    TakeBack,
    Undo,
    Update,
    Vote,
)
from game.session.recruits import rarest_personality, recruit

Mail = list[tuple[DeviceId, Reply]]


class Host:
    def __init__(
        self, game: Game, chair: DeviceId, owners: Mapping[Seat, DeviceId], prompt: int = 0
    ) -> None:
        self.game = game
        self.chair = chair  # the device that manages the table
        self.owners = dict(owners)
        self.prompt = prompt
        self._log_sent: dict[DeviceId, int] = {}
        self._fuse: tuple[int, float] | None = None  # seconds, and when they are up
        self._fuses_lit = 0
        self.hurried = False  # somebody wants the bots' next act now

    def attach(self, device: DeviceId, now: float) -> Update:
        self._log_sent[device] = 0
        return self.update(device, now)

    def receive(self, device: DeviceId, request: Request, now: float) -> Mail:
        try:
            changed = self.obey(device, request, now)
        except IllegalMove as refused:
            return [(device, Refusal(refused.fault))]
        return [(guest, self.update(guest, now)) for guest in self._log_sent if changed]

    def obey(self, device: DeviceId, request: Request, now: float) -> bool:
        """Whether anything changed. Raises `IllegalMove`."""
        if isinstance(request, Play | Undo) and request.prompt != self.prompt:
            return False  # a double tap, or one that came too late
        if isinstance(request, Play) and self._already_answered(device, request):
            return False
        overlord = self.game.state.table.overlord
        match request:
            case Play(moves=moves):
                self._require_seats(device, *moves)
                self.play(moves)
            case Undo():
                self._require_seats(device, overlord)
                self.game.undo()
                self.ask_afresh()
            case LightFuse(seconds):
                self._require_seats(device, overlord)
                self._light_fuse(seconds, now)
            case Say() | SayAloud() | Vote():
                talk = hear(self.game.state.table, self.game.log, self.seats_of(device), request)
                self.game.log += talk
                return bool(talk)
            case Hurry(heard):
                entitled = device == self.chair or bool(self.seats_of(device))
                self.hurried |= entitled and heard == len(self.game.log)
                return False
            case _:
                if device != self.chair:
                    raise IllegalMove(Fault.NOT_YOUR_SEAT)
                self._manage(request)
                self.ask_afresh()
        return True

    def play(self, moves: Mapping[Seat, Move], *, by_bot: bool = False) -> None:
        state, asked = self.game.state, self.game.state.table.phase
        if not moves or (len(moves) > 1 and not isinstance(asked, Window)):
            raise IllegalMove(Fault.NOT_NOW)
        events: tuple[Event, ...] = ()
        for seat, move in moves.items():
            state, news = referee.apply(state, seat, move)
            events += news
        self.game.advance((state, events), by_bot=by_bot)
        # A window is one prompt for everyone, so one answer must not make the others stale.
        if not (isinstance(asked, Window) and type(state.table.phase) is type(asked)):
            self.ask_afresh()

    def seats_of(self, device: DeviceId) -> list[Seat]:
        people = (player.seat for player in self.game.state.table.everyone if not player.bot)
        return [seat for seat in people if self.owners.get(seat) == device]

    def _manage(self, request: Management) -> None:
        game, company = self.game, self.game.state.table.everyone
        next_seat = 1 + max(event.seat for event in game.log if isinstance(event, Joined))
        match request:
            case AddPlayer(name, avatar):
                self._seat(Player(next_seat, tidy(name), avatar))
            case AddBot():
                self._seat(recruit(next_seat, company))
            case StandIn(seat):
                game.advance(referee.substitute(game.state, seat, rarest_personality(company)))
            case TakeBack(seat):
                game.advance(referee.substitute(game.state, seat, None))
            case RemovePlayer(seat):
                game.advance(referee.leave(game.state, seat))
            case Adjourn():
                game.advance(referee.adjourn(game.state))
            case Rematch(overlord):
                if not isinstance(game.state.table.phase, Verdict):
                    raise IllegalMove(Fault.NOT_NOW)
                self.game = game.rematch(overlord)
                self._log_sent = dict.fromkeys(self._log_sent, 0)

    def _already_answered(self, device: DeviceId, play: Play) -> bool:
        """A window keeps its prompt, so a second tap in one has to be told apart like this."""
        phase = self.game.state.table.phase
        own = all(self.owners.get(seat) == device for seat in play.moves)
        return own and isinstance(phase, Window) and phase.waiting.isdisjoint(play.moves)

    def _seat(self, player: Player) -> None:
        self.game.advance(referee.join(self.game.state, player))
        self.owners[player.seat] = self.chair

    def _light_fuse(self, seconds: int, now: float) -> None:
        speaking = isinstance(self.game.state.table.phase, Turn)
        if seconds and not (speaking and seconds in FUSE_SECONDS):
            raise IllegalMove(Fault.NOBODY_SPEAKS)
        self._fuses_lit += 1
        self._fuse = (seconds, now + seconds) if seconds else None

    def ask_afresh(self) -> None:
        self.prompt += 1
        self._fuse = None

    def _require_seats(self, device: DeviceId, *seats: Seat) -> None:
        if not set(seats) <= set(self.seats_of(device)):
            raise IllegalMove(Fault.NOT_YOUR_SEAT)

    def update(self, device: DeviceId, now: float) -> Update:
        """Built from the public table and this device's own hands, never by removing secrets."""
        state, log = self.game.state, self.game.log
        start, self._log_sent[device] = self._log_sent.get(device, 0), len(log)
        return Update(
            prompt=self.prompt,
            table=state.table,
            hands={seat: state.hands.get(seat, Hand()) for seat in self.seats_of(device)},
            log_start=start,
            events=tuple(log[start:]),
            can_undo=bool(self.game.history),
            countdown=self._countdown(now),
        )

    def _countdown(self, now: float) -> Countdown | None:
        if self._fuse is None:
            return None
        seconds, ends = self._fuse
        return Countdown(self._fuses_lit, seconds, max(0, round(1000 * (ends - now))))
