"""The authority over a game. Every device reaches it by message, the host's own screen included."""

from collections.abc import Mapping

from game.model.events import Event, Joined, Said
from game.model.faults import Fault, IllegalMove
from game.model.moves import Move
from game.model.names import tidy
from game.model.phases import Turn, Verdict, Window
from game.model.players import Player, Seat
from game.model.view import Hand
from game.rules import referee
from game.session.game import Game
from game.session.messages import (
    FUSE_SECONDS,
    MAX_SPEECH_LENGTH,
    MAX_SPEECHES,
    AddPlayer,
    Adjourn,
    Countdown,
    DeviceId,
    LightFuse,
    Play,
    Refusal,
    Rematch,
    RemovePlayer,
    Reply,
    Request,
    Say,
    Undo,
    Update,
)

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
            case Say(seat, text):
                self._require_seats(device, seat)
                self._note_speech(seat, tidy(text))
            case _:
                if device != self.chair:
                    raise IllegalMove(Fault.NOT_YOUR_SEAT)
                self._manage(request)
                self.ask_afresh()
        return True

    def play(self, moves: Mapping[Seat, Move]) -> None:
        state, asked = self.game.state, self.game.state.table.phase
        if not moves or (len(moves) > 1 and not isinstance(asked, Window)):
            raise IllegalMove(Fault.NOT_NOW)
        events: tuple[Event, ...] = ()
        for seat, move in moves.items():
            state, news = referee.apply(state, seat, move)
            events += news
        self.game.advance((state, events))
        # A window is one prompt for everyone, so one answer must not make the others stale.
        if not (isinstance(asked, Window) and type(state.table.phase) is type(asked)):
            self.ask_afresh()

    def _manage(self, request: AddPlayer | RemovePlayer | Adjourn | Rematch) -> None:
        game = self.game
        match request:
            case AddPlayer(name, avatar):
                seat = 1 + max(event.seat for event in game.log if isinstance(event, Joined))
                game.advance(referee.join(game.state, Player(seat, tidy(name), avatar)))
                self.owners[seat] = self.chair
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

    def _note_speech(self, seat: Seat, text: str) -> None:
        if not 0 < len(text) <= MAX_SPEECH_LENGTH:
            raise IllegalMove(Fault.SPEECH_LENGTH)
        if sum(isinstance(event, Said) for event in self.game.log) >= MAX_SPEECHES:
            raise IllegalMove(Fault.ENOUGH_SAID)
        self.game.log.append(Said(seat, text))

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
        if any(self.owners.get(seat) != device for seat in seats):
            raise IllegalMove(Fault.NOT_YOUR_SEAT)

    def update(self, device: DeviceId, now: float) -> Update:
        """Built from the public table and this device's own hands, never by removing secrets."""
        state, log = self.game.state, self.game.log
        seats = [p.seat for p in state.table.everyone if self.owners.get(p.seat) == device]
        start, self._log_sent[device] = self._log_sent.get(device, 0), len(log)
        return Update(
            prompt=self.prompt,
            table=state.table,
            hands={seat: state.hands.get(seat, Hand()) for seat in seats},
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
