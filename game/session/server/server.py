"""The server: the only code that changes a room, its game or its log. It does no I/O."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from game.model.cards import Deck
from game.model.events import Event
from game.model.faults import Fault, IllegalMove, require
from game.model.moves import Move
from game.model.phases import Turn, Verdict, Window
from game.model.players import Seat
from game.model.view import Hand
from game.rules import referee
from game.rules.chance import next_seed
from game.rules.floor import speaker
from game.session.best_excuse import cast_vote, with_a_laugh
from game.session.game import Game
from game.session.guest_cards import with_guest_cards
from game.session.messages import (
    Acclaim,
    Adjourn,
    DeviceId,
    GameRequest,
    Hurry,
    LightFuse,
    PickMission,
    Play,
    Rematch,
    Say,
    SitAfter,
    Undo,
    Update,
)
from game.session.options import FUSE_SECONDS
from game.session.room import Room
from game.session.room_messages import Choose, Enter, Expel, RoomRequest, RoomUpdate, Start, ToLobby
from game.session.server import moderation, roster
from game.session.server.bot_scheduler import BotScheduler
from game.session.server.cut_ins import CutIns, cutting_in, wait_for_rivals
from game.session.server.signal_queue import SignalQueue, fits
from game.session.server.timers import Deadline, ReactionTimer
from game.session.signals import DeleteLine, React, Reaction, Signal, Signals, Typing
from game.session.storytelling import hear, writers
from game.session.word_filter import WordFilter

Refusals = list[tuple[DeviceId, Fault]]
_Change = GameRequest | Start | Rematch | ToLobby | Adjourn | roster.RosterRequest


@dataclass(frozen=True)
class ServerOptions:
    deck_for: Callable[[Room], Deck | None]
    seed: str = ""
    fast: bool = False  # bots do not pause
    one_device: bool = False  # no other can come, so the roster is just whoever is at the table
    word_filter: Callable[[], WordFilter] = lambda: WordFilter(())
    lines_heard: Callable[[], Mapping[str, int]] = dict  # on this device, for bots to avoid


@dataclass(frozen=True)
class Attendance:
    """What the links know of the devices."""

    away: frozenset[DeviceId]
    overdue: frozenset[DeviceId]
    round_trips: Mapping[DeviceId, float]


class Server:
    """`request` and `tick` change it. Everything else only reads."""

    def __init__(
        self, room: Room, game: Game | None, options: ServerOptions, revision: int = 0
    ) -> None:
        self.room = room
        self.revision = revision  # rises with every change
        self._options = options
        self._seed = options.seed
        self._fuse: Deadline | None = None
        self._cut_ins = CutIns()
        self._signals = SignalQueue()
        self._ticked = revision
        self._reworded = 0  # the revision at which the log last was
        self._round_trips: Mapping[DeviceId, float] = {}
        self._begin(game)

    def request(self, device: DeviceId, request: RoomRequest | Enter, now: float) -> Refusals:
        if self.room.choices.strangers:
            request = moderation.filtered(request, self._options.word_filter())
        if isinstance(request, Signal):
            self._signal(device, request, now)
            return []
        if (game := self.game) and isinstance(request, Play) and request.prompt == self.prompt:
            seat = cutting_in(game.state, request.moves)
            if seat is not None and seat in self._seats_of(game, device):
                wait = wait_for_rivals(seat, game.state.table, self.room, self._round_trips)
                self._cut_ins.add(seat, request.moves[seat], now + wait)
                return self._settle_cut_ins(now)
        refusals = self._settle_cut_ins()  # they came first
        try:
            self._handle(device, request, now)
        except IllegalMove as refused:
            refusals.append((device, refused.fault))
        return refusals

    def tick(
        self, now: float, attendance: Attendance | None = None, *, hold_bots: bool = False
    ) -> Refusals:
        """Call it after any requests, and again when `due`."""
        if attendance:
            self._take_attendance(attendance)
        refusals = self._settle_cut_ins(now)
        if self._ticked != self.revision:
            self._signals.give_way(now)
        self._signals.tick(now, self._writers)
        if game := self.game:
            self._run_timer(game, now)
            if self._cut_ins.due is None:  # or a bot would move from under a person who was first
                waiting = self.room.choices.bots_wait or bool(self._signals.typists)
                self._run_bots(game, now, held=hold_bots or waiting)
            self._run_timer(game, now)
        self._ticked = self.revision
        return refusals

    @property
    def signals(self) -> Signals:
        """The latest batch, which is for every device."""
        return self._signals.latest

    @property
    def due(self) -> float | None:
        if self._cut_ins.due is not None:
            return self._cut_ins.due
        timer, bots = self._timer.deadline, self._bots
        times = (timer.ends if timer else None, bots.due if bots else None, self._signals.due)
        return min(filter(None, times), default=None)

    def room_update(
        self, device: DeviceId, now: float, after: RoomUpdate | None = None
    ) -> RoomUpdate:
        """What a device may know, less the part of the log that it had with `after`."""
        after = after if after and after.revision >= self._reworded else None
        known = after.update if after and after.room.games == self.room.games else None
        start = known.log_start + len(known.events) if known else 0
        update = self._update(self.game, device, start, now) if self.game else None
        follows = after.revision if after else None
        return RoomUpdate(self.revision, follows, self.room, update=update)

    def _update(self, game: Game, device: DeviceId, start: int, now: float) -> Update:
        """Built from the public table and this device's own hands, never by removing secrets."""
        state, deadline = game.state, self._timer.deadline or self._fuse
        return Update(
            prompt=self.prompt,
            table=state.table,
            hands={seat: state.hands.get(seat, Hand()) for seat in self._seats_of(game, device)},
            log_start=start,
            events=tuple(game.log[start:]),
            can_undo=bool(game.history),
            undo_since=game.history[-1].log_length if game.history else None,
            countdown=deadline.countdown(now) if deadline else None,
        )

    def _handle(self, device: DeviceId, request: _Change, now: float) -> None:
        if isinstance(request, GameRequest):
            if self.game:
                self._handle_game(self.game, device, request, now)
        elif isinstance(request, Start | Rematch | ToLobby | Adjourn):
            require(self.room.manages(device), Fault.NOT_YOUR_SEAT)
            self._start_or_end(request)
        else:
            self._change_roster(device, request)

    # The room

    def _change_roster(self, device: DeviceId, request: roster.RosterRequest) -> None:
        old = self.room
        room = roster.changed(old, device, request, lobby=self.game is None)
        if isinstance(request, Choose) and room.choices.strangers > old.choices.strangers:
            room = moderation.opened_to_strangers(room, self._options.word_filter())
        self._reseat(room)
        if isinstance(request, Enter) and request.seated:
            with suppress(IllegalMove):  # it watches, and the host may give it a seat
                self._reseat(roster.with_a_seat_for(self.room, device, request.name))
        if isinstance(request, Expel):
            self._reword(moderation.silencing(moderation.seats_ever_on(old, request.device)))
        self._reword(moderation.renaming(self.room))

    def _reword(self, change: moderation.Rewording) -> None:
        if (game := self.game) and game.reword(change):
            game.state = moderation.named_as_in(self.room, game.state)
            self.revision += 1
            self._reworded = self.revision

    def _reseat(self, room: Room) -> None:
        if game := self._game_in_play():
            may_empty = not self._options.one_device
            state, events = roster.reseated(game.state, self.room, room, may_empty=may_empty)
            if events:
                game.advance((state, events))
                self._new_prompt()
            if any(room.member(gone.seat) for gone in self.room.absent):
                room = roster.in_table_order(room, state.table)
            room = roster.with_absentees(self.room, room)
        if self.game and room.players != self.room.players and not self._options.one_device:
            self.game.history.clear()  # undo could not bring a device back, or send one away
        self.room = moderation.tidied(self.room, room)
        self.revision += 1

    def _take_attendance(self, attendance: Attendance) -> None:
        self._round_trips = attendance.round_trips
        if (attendance.away, attendance.overdue) != (self.room.away, self.room.overdue):
            room = replace(self.room, away=attendance.away, overdue=attendance.overdue)
            self.room = moderation.tidied(self.room, room)
            self.revision += 1

    def _start_or_end(self, request: Start | Rematch | ToLobby | Adjourn) -> None:
        game = self.game
        require(isinstance(request, Adjourn) or self._game_in_play() is None)
        match request:
            case Start():
                self._start(self.room.choices.overlord)
            case Rematch(overlord) if game:
                require(any(player.seat == overlord for player in game.state.table.everyone))
                self._start(overlord)
            case ToLobby():
                self._begin(None)
                self.room = replace(self.room, absent=())
            case Adjourn() if game:
                game.advance(referee.adjourn(game.state))
                self._new_prompt()

    def _start(self, overlord: Seat | None) -> None:
        room, choices, last = self.room, self.room.choices, self.game
        overlord = overlord if overlord is not None and room.member(overlord) else None
        setup = referee.Setup(choices.rules, room.players, overlord, choices.house)
        # A successor has the old host's own deck only in the game that it took over.
        same = last.state.deck if last and choices.deck.id else None
        if (deck := same or self._options.deck_for(room)) is None:
            return
        seed = next_seed(last.state.seed) if last and self._options.one_device else self._seed
        deck = deck if self._options.one_device else with_guest_cards(deck, room)
        self._begin(Game.start(deck, setup, seed))
        self._seed = next_seed(f"{seed}/game")
        self.room = replace(room, games=room.games + 1, laughs=(), absent=())

    def _begin(self, game: Game | None) -> None:
        self.game = game
        options = self._options
        self._bots = BotScheduler(game, options.lines_heard, fast=options.fast) if game else None
        self._timer = ReactionTimer()
        self._new_prompt()

    def _game_in_play(self) -> Game | None:
        game = self.game
        return game if game and not isinstance(game.state.table.phase, Verdict) else None

    # The game

    def _handle_game(self, game: Game, device: DeviceId, request: GameRequest, now: float) -> None:
        table, own = game.state.table, self._seats_of(game, device)
        match request:
            case Play(prompt) | Undo(prompt) | PickMission(prompt) if prompt != self.prompt:
                pass  # a double tap, or one that came too late
            case Play(moves=moves):
                require(set(moves) <= set(own), Fault.NOT_YOUR_SEAT)
                # A window keeps its prompt, so a second tap in one has to be told apart like this.
                if not (isinstance(table.phase, Window) and table.phase.waiting.isdisjoint(moves)):
                    self._play(game, moves)
            case Undo() | PickMission() | LightFuse():
                require(table.overlord in own, Fault.NOT_YOUR_SEAT)
                self._obey_overlord(game, request, now)
            case Hurry(heard):
                if self._bots and (own or self.room.manages(device)) and heard == len(game.log):
                    self._bots.hurry()
            case SitAfter(seat, after):
                require(seat in own or self.room.manages(device), Fault.NOT_YOUR_SEAT)
                game.state = referee.place(game.state, seat, after)
                self._reseat(roster.in_table_order(self.room, game.state.table))
            case Acclaim():
                self._record(game, cast_vote(self.room, table, game.story, device, request))
            case _:
                require(not (isinstance(request, Say) and device in self.room.muted), Fault.MUTED)
                self._record(game, hear(self.room, game, own, request))

    def _obey_overlord(
        self, game: Game, request: Undo | PickMission | LightFuse, now: float
    ) -> None:
        match request:
            case Undo():
                self._undo(game)
            case PickMission(mission=mission):
                game.advance(referee.pick_mission(game.state, mission))
                self._new_prompt()
            case LightFuse(seconds):
                lights = isinstance(game.state.table.phase, Turn) and seconds in FUSE_SECONDS
                require(lights or not seconds, Fault.NOBODY_SPEAKS)
                require(not (seconds and self._signals.typists), Fault.STILL_TYPING)
                self.revision += 1
                self._fuse = Deadline(self.revision, seconds, now + seconds) if seconds else None

    def _play(self, game: Game, moves: Mapping[Seat, Move], *, by_bot: bool = False) -> None:
        state, asked = game.state, game.state.table.phase
        require(len(moves) == 1 or isinstance(asked, Window))
        events: tuple[Event, ...] = ()
        for seat, move in moves.items():
            state, news = referee.apply(state, seat, move)
            events += news
        game.advance((state, events), by_bot=by_bot)
        # A window is one prompt for everyone, so one answer must not make the others stale.
        if isinstance(asked, Window) and type(state.table.phase) is type(asked):
            self.revision += 1
        else:
            self._new_prompt()

    def _undo(self, game: Game) -> None:
        game.undo()
        if self._options.one_device:  # where a change of seats can be undone too
            room = roster.room_around(game, self.room.host)
            self.room = replace(room, games=self.room.games, laughs=self.room.laughs)
        self._new_prompt()

    def _record(self, game: Game, talk: list[Event]) -> None:
        game.log += talk
        self.revision += bool(talk)

    def _new_prompt(self) -> None:
        """A prompt is a revision, so that no game or host reuses one that a late tap may quote."""
        self.revision += 1
        self.prompt = self.revision
        self._fuse = None

    def _seats_of(self, game: Game, device: DeviceId) -> list[Seat]:
        own = {member.seat for member in self.room.members_on(device)}
        return [p.seat for p in game.state.table.everyone if p.seat in own and not p.bot]

    # Signals

    @property
    def _writers(self) -> tuple[Seat, ...]:
        return writers(self.room, self.game.state.table, self.game.story) if self.game else ()

    def _signal(self, device: DeviceId, signal: Signal, now: float) -> None:
        """One that has no place just now is dropped without a word."""
        own = [member.seat for member in self.room.members_on(device)]
        table = self.game.state.table if self.game else None
        if not fits(signal, self.room, device, table, self._writers):
            return
        if not self._signals.add(device, signal, now):
            return
        if isinstance(signal, DeleteLine):
            self._reword(moderation.deleting(lambda said: said.text == signal.text))
        if isinstance(signal, Typing) and self._fuse:
            self._fuse, self.revision = None, self.revision + 1
        telling = table.story[-1] if table and table.story and self._game_in_play() else None
        laughing = telling and signal == React(Reaction.LAUGH) and own != [telling.seat]
        if telling and laughing and self._signals.counts_laugh(device, telling, len(own) or 1):
            self.room = with_a_laugh(self.room, telling)  # it goes out with the next update

    # Time

    def _settle_cut_ins(self, now: float = float("inf")) -> Refusals:
        if self.game is None or (race := self._cut_ins.finish(self.game.state.table, now)) is None:
            return []
        winner, outranked = race
        self._play(self.game, winner)
        return [(self.room.device_of(seat), Fault.OUTRANKED) for seat in outranked]

    def _run_timer(self, game: Game, now: float) -> None:
        writing = self._signals.typists or speaker(game.state.table) in self._writers
        seconds, before = 0 if writing else self.room.choices.reaction_seconds, self._timer.deadline
        if passes := self._timer.tick(game, self.prompt, self.revision, seconds, now):
            self._play(game, passes)
        self.revision += self._timer.deadline is not before

    def _run_bots(self, game: Game, now: float, *, held: bool) -> None:
        for talk, moves in self._bots.tick(now, held=held) if self._bots else ():
            self._record(game, talk)
            if moves:
                self._play(game, moves, by_bot=True)
