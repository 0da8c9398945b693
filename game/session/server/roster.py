"""Who sits where: the room that a request leads to, and what that does to a game in play."""

from dataclasses import replace

from game.decks.boxes import Box
from game.model.avatars import free_avatar
from game.model.events import Event, Joined
from game.model.faults import Fault, IllegalMove
from game.model.names import clean_name, name_fault
from game.model.phases import Verdict
from game.model.players import MAX_PLAYERS, Player, Seat
from game.model.state import State
from game.model.table import Table
from game.rules import referee
from game.session.game import Game
from game.session.messages import AddBot, AddPlayer, DeviceId, RemovePlayer, StandIn, TakeBack
from game.session.recruits import rarest_personality, recruit
from game.session.room import MAX_DEVICES, Choices, Member, Room, Watcher
from game.session.room_messages import Choose, Depart, Enter, Expel, GiveSeat, MoveUp, NextAvatar

_ForHost = Choose | MoveUp | GiveSeat | Expel | AddBot
_ForSeat = RemovePlayer | NextAvatar | StandIn | TakeBack
RosterRequest = _ForHost | _ForSeat | AddPlayer | Enter | Depart


def require(condition: bool, fault: Fault = Fault.NOT_NOW) -> None:
    if not condition:
        raise IllegalMove(fault)


def room_around(game: Game, device: DeviceId) -> Room:
    """The room of a game in which everybody shares one device."""
    table = game.state.table
    members = tuple(_as_member(player, device) for player in table.everyone)
    choices = Choices(table.rules, house=table.house, reaction_seconds=0)
    next_seat = 1 + max(event.seat for event in game.log if isinstance(event, Joined))
    return Room(device, choices=choices, next_seat=next_seat).with_members(members)


def changed(room: Room, device: DeviceId, request: RosterRequest, *, lobby: bool) -> Room:
    """Raises `IllegalMove`."""
    match request:
        case Enter(name):
            room = room.without_watcher(room.stale_watcher) if room.full else room
            return replace(room, watchers=(*room.watchers, Watcher(device, name)))
        case Depart():
            return _without_device(room, device)
        case AddPlayer(name, avatar):
            avatar = free_avatar((member.avatar for member in room.members), after=avatar - 1)
            return _seated(room, device, Player(room.next_seat, clean_name(name), avatar))
    if isinstance(request, _ForSeat):
        return _with_seat_changed(room, device, request, lobby=lobby)
    require(device == room.host, Fault.NOT_YOUR_SEAT)
    return _changed_by_host(room, request, lobby=lobby)


def reseated(state: State, old: Room, new: Room, *, may_empty: bool) -> referee.Outcome:
    """The game, with the same change of seats. If the last player may leave, that ends it."""
    events: tuple[Event, ...] = ()
    for seat in dict.fromkeys(member.seat for member in (*old.members, *new.members)):
        before, after, news = old.member(seat), new.member(seat), events[:0]
        if isinstance(state.table.phase, Verdict):
            break
        if after is None:
            ends = may_empty and state.table.seats == (seat,)
            state, news = referee.adjourn(state) if ends else referee.leave(state, seat)
        elif before is None:
            state, news = referee.join(state, after.player)
        elif before.bot != after.bot:
            state, news = referee.substitute(state, seat, after.bot)
        events += news
    return state, events


def in_table_order(room: Room, table: Table) -> Room:
    return room.with_members(tuple(filter(None, (room.member(p.seat) for p in table.everyone))))


def _changed_by_host(room: Room, request: _ForHost, *, lobby: bool) -> Room:
    match request:
        case Choose(choices):
            return _checked(room, replace(room, choices=choices))
        case MoveUp(seat):
            require(lobby)
            members = list(room.members)
            place = members.index(_member(room, seat))
            members[place - 1], members[place] = members[place], members[place - 1]
            return room.with_members(tuple(members))
        case GiveSeat(seat, device):
            require(device in room.devices)
            return _with_member(room, replace(_member(room, seat), device=device, bot=None))
        case AddBot():
            return _seated(room, room.host, recruit(room.next_seat, room.players))
        case Expel(device):
            require(device != room.host)
            banned = (*room.banned, device)[-MAX_DEVICES:]
            return replace(_without_device(room, device), banned=banned)


def _with_seat_changed(room: Room, device: DeviceId, request: _ForSeat, *, lobby: bool) -> Room:
    member = _member(room, request.seat)
    match request:
        case TakeBack():  # by the device that had it: any other seat is the host's to give
            own = device in (room.host, member.kept_for)
            require(own and member.bot is not None, Fault.NOT_YOUR_SEAT)
            return _with_member(room, replace(member, device=device, bot=None))
        case NextAvatar():
            require(lobby and device in (member.device, room.host), Fault.NOT_YOUR_SEAT)
            avatar = free_avatar((other.avatar for other in room.members), after=member.avatar)
            return _with_member(room, replace(member, avatar=avatar))
    require(room.may_unseat(device, member), Fault.NOT_YOUR_SEAT)
    if isinstance(request, RemovePlayer):
        return room.with_members(tuple(other for other in room.members if other != member))
    if member.bot:
        return room
    bot = rarest_personality(room.players)
    return _with_member(room, replace(member, device="", bot=bot, kept_for=member.device))


def _seated(room: Room, device: DeviceId, player: Player) -> Room:
    if fault := name_fault(player.name, (member.name for member in room.members)):
        raise IllegalMove(fault)
    require(len(room.members) < MAX_PLAYERS, Fault.TOO_MANY_PLAYERS)
    require(not room.choices.locked or device == room.host, Fault.ROOM_LOCKED)
    members = (*room.members, _as_member(player, device))
    return _checked(room, replace(room.with_members(members), next_seat=player.seat + 1))


def _checked(old: Room, new: Room) -> Room:
    """Both boxes are proposed at the moment when the table becomes too big for one."""
    require(new.within_limits())
    outgrown = new.crowded and not old.crowded and not new.choices.box_chosen
    return replace(new, choices=replace(new.choices, box=Box.BOTH)) if outgrown else new


def _without_device(room: Room, device: DeviceId) -> Room:
    staying = tuple(member for member in room.members if member.device != device)
    return room.with_members(staying).without_watcher(device)


def _with_member(room: Room, member: Member) -> Room:
    return room.with_members(tuple(member if m.seat == member.seat else m for m in room.members))


def _as_member(player: Player, device: DeviceId) -> Member:
    return Member(player.seat, player.name, player.avatar, "" if player.bot else device, player.bot)


def _member(room: Room, seat: Seat) -> Member:
    if member := room.member(seat):
        return member
    raise IllegalMove(Fault.NOT_NOW)
