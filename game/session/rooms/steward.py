"""Carrying out what people ask of a room: seats, choices, and starting and running its games."""

from dataclasses import replace

from game.decks.boxes import Box
from game.model.avatars import free_avatar
from game.model.faults import Fault, IllegalMove
from game.model.names import name_fault, tidy
from game.model.phases import Verdict
from game.model.players import MAX_PLAYERS, Seat
from game.rules import referee
from game.rules.chance import next_seed
from game.session.game import Game
from game.session.host import Host
from game.session.messages import (
    AddBot,
    AddPlayer,
    DeviceId,
    Rematch,
    RemovePlayer,
    Request,
    StandIn,
    TakeBack,
)
from game.session.recruits import rarest_personality, recruit
from game.session.rooms.kit import Kit
from game.session.rooms.pacing import Pacer
from game.session.rooms.protocol import (
    Choose,
    Depart,
    Expel,
    GiveSeat,
    MoveUp,
    NextAvatar,
    RoomRequest,
    Start,
    ToLobby,
)
from game.session.rooms.room import MAX_DEVICES, Member, Room

HostRequest = Choose | MoveUp | GiveSeat | Expel | Start | ToLobby | Rematch | AddBot
SeatRequest = RemovePlayer | NextAvatar | StandIn


class Steward:
    def __init__(self, room: Room, game: Game | None, kit: Kit, seed: str, prompt: int) -> None:
        self.room = room
        self.pacer: Pacer | None = None
        self._kit = kit
        self._seed = seed
        self._prompt = prompt  # no game may reuse a prompt that a late tap could still quote
        self._run(game)

    @property
    def game(self) -> Game | None:
        return self.pacer.host.game if self.pacer else None

    def obey(self, device: DeviceId, request: RoomRequest, now: float) -> bool:
        """Whether anything changed. Raises `IllegalMove`."""
        players = self.room.players
        if isinstance(request, AddPlayer):
            avatar = free_avatar(member.avatar for member in self.room.members)
            self._seat(device, Member(self.room.next_seat, tidy(request.name), avatar, device))
        elif isinstance(request, SeatRequest):
            self._tend_seat(device, request)
        elif isinstance(request, TakeBack):
            self._take_back(device, self._member(request.seat))
        elif isinstance(request, Depart):
            self._see_off(device)
        elif isinstance(request, HostRequest):
            self._require(device == self.room.host, Fault.NOT_YOUR_SEAT)
            self._manage(request)
        else:
            return self._play(device, request, now)
        if self.game and self.room.players != players:
            self.game.history.clear()  # undo could not bring a device back, or send one away
        self._hand_out_seats()
        return True

    def _play(self, device: DeviceId, request: Request, now: float) -> bool:
        return self.pacer is not None and self.pacer.obey(device, request, now)

    def _manage(self, request: HostRequest) -> None:
        match request:
            case Choose(choices):
                self._change(replace(self.room, choices=choices))
            case MoveUp(seat):
                self._move_up(seat)
            case GiveSeat(seat, device):
                self._require(device in self.room.devices)
                self._amend(replace(self._member(seat), device=device, bot=None))
            case AddBot():
                bot = recruit(self.room.next_seat, self.room.players)
                self._seat(self.room.host, Member(bot.seat, bot.name, bot.avatar, "", bot.bot))
            case Expel(device):
                self._require(device != self.room.host)
                self._see_off(device)
                self.room = replace(self.room, banned=(*self.room.banned, device)[-MAX_DEVICES:])
            case Start():
                self._start(self.room.choices.overlord)
            case Rematch(overlord):
                self._start(overlord)
            case ToLobby():
                self._require(self._game_in_play() is None)
                self._run(None)

    def _tend_seat(self, device: DeviceId, request: SeatRequest) -> None:
        member, room = self._member(request.seat), self.room
        entitled = device in (member.device, room.host)
        if isinstance(request, NextAvatar):
            self._require(entitled and self.game is None, Fault.NOT_YOUR_SEAT)
            avatar = free_avatar((other.avatar for other in room.members), after=member.avatar)
            self._amend(replace(member, avatar=avatar))
            return
        abandoned = member.device in room.overdue and device in room.seated
        self._require(entitled or abandoned, Fault.NOT_YOUR_SEAT)
        if isinstance(request, RemovePlayer):
            self._unseat(member)
        elif not member.bot:
            bot = rarest_personality(room.players)
            self._amend(replace(member, device="", bot=bot, kept_for=member.device))

    def _take_back(self, device: DeviceId, member: Member) -> None:
        """Only from a bot, and by the device that had it: any other seat is the host's to give."""
        own = device in (self.room.host, member.kept_for)
        self._require(own and member.bot is not None, Fault.NOT_YOUR_SEAT)
        self._amend(replace(member, device=device, bot=None))

    def _seat(self, asker: DeviceId, member: Member) -> None:
        room = self.room
        if fault := name_fault(member.name, (other.name for other in room.members)):
            raise IllegalMove(fault)
        self._require(len(room.members) < MAX_PLAYERS, Fault.TOO_MANY_PLAYERS)
        self._require(not room.choices.locked or asker == room.host, Fault.ROOM_LOCKED)
        if game := self._game_in_play():
            self._rearrange(referee.join(game.state, member.player))
        self._change(replace(room.with_members((*room.members, member)), next_seat=member.seat + 1))

    def _unseat(self, member: Member) -> None:
        if game := self._game_in_play():
            last = game.state.table.seats == (member.seat,)
            state = game.state
            self._rearrange(referee.adjourn(state) if last else referee.leave(state, member.seat))
        self.room = self.room.with_members(tuple(m for m in self.room.members if m != member))

    def _see_off(self, device: DeviceId) -> None:
        for member in self.room.members_on(device):
            self._unseat(member)
        self.room = self.room.without_watcher(device)

    def _rearrange(self, outcome: referee.Outcome) -> None:
        if self.pacer:
            self.pacer.host.game.advance(outcome)
            self.pacer.host.ask_afresh()

    def _move_up(self, seat: Seat) -> None:
        self._require(self.game is None)
        members = list(self.room.members)
        place = members.index(self._member(seat))
        members[place - 1], members[place] = members[place], members[place - 1]
        self.room = self.room.with_members(tuple(members))

    def _amend(self, member: Member) -> None:
        if member.bot != self._member(member.seat).bot and (game := self._game_in_play()):
            self._rearrange(referee.substitute(game.state, member.seat, member.bot))
        members = (member if old.seat == member.seat else old for old in self.room.members)
        self.room = self.room.with_members(tuple(members))

    def _change(self, room: Room) -> None:
        """Both boxes are proposed at the moment when the table becomes too big for one."""
        self._require(room.within_limits())
        if room.crowded and not self.room.crowded and not room.choices.box_chosen:
            room = replace(room, choices=replace(room.choices, box=Box.BOTH))
        self.room = room

    def _start(self, overlord: Seat | None) -> None:
        self._require(self._game_in_play() is None)
        room, choices = self.room, self.room.choices
        overlord = overlord if overlord is not None and room.member(overlord) else None
        setup = referee.Setup(choices.rules, room.players, overlord, choices.house)
        # A successor has the old host's own deck only in the game that it took over.
        same = self.game.state.deck if self.game and choices.deck.id else None
        if (deck := same or self._kit.deck_for(room)) is None:
            return
        self._run(Game.start(deck, setup, self._seed))
        self._seed = next_seed(f"{self._seed}/game")
        self.room = replace(room, games=room.games + 1)

    def _run(self, game: Game | None) -> None:
        self._prompt = 1 + (self.pacer.host.prompt if self.pacer else self._prompt)
        host = Host(game, self.room.host, {}, self._prompt) if game else None
        self.pacer = Pacer(host, brisk=self._kit.brisk) if host else None
        self._hand_out_seats()

    def _hand_out_seats(self) -> None:
        if self.pacer:
            self.pacer.host.owners = {member.seat: member.device for member in self.room.members}

    def _game_in_play(self) -> Game | None:
        game = self.game
        return game if game and not isinstance(game.state.table.phase, Verdict) else None

    def _member(self, seat: Seat) -> Member:
        if member := self.room.member(seat):
            return member
        raise IllegalMove(Fault.NOT_NOW)

    @staticmethod
    def _require(condition: bool, fault: Fault = Fault.NOT_NOW) -> None:
        if not condition:
            raise IllegalMove(fault)
