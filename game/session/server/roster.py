"""Who sits where: the room that a request leads to, and what that does to a game in play."""

from dataclasses import replace

from game.decks.boxes import Box
from game.model.avatars import free_avatar
from game.model.events import Event, Joined
from game.model.faults import Fault, IllegalMove, require
from game.model.names import clean_name, name_fault
from game.model.phases import Verdict
from game.model.players import MAX_PLAYERS, Player, Seat
from game.model.state import State
from game.model.table import Table
from game.rules import referee
from game.session import guest_cards
from game.session.game import Game
from game.session.messages import AddBot, AddPlayer, DeviceId, RemovePlayer, StandIn, TakeBack
from game.session.recruits import rarest_personality, recruit
from game.session.room import MAX_BANNED, BrowserMark, Choices, Member, Room, Watcher
from game.session.room_messages import (
    AddCard,
    Choose,
    Depart,
    Enter,
    Expel,
    GiveSeat,
    Grant,
    Moderation,
    MoveUp,
    NextAvatar,
    Power,
    SetVoice,
    StrikeCard,
)
from game.session.server.moderation import moderated, with_voice

_ForHost = Choose | MoveUp | GiveSeat | Expel | AddBot | Moderation
_ForSeat = RemovePlayer | NextAvatar | StandIn | TakeBack
RosterRequest = _ForHost | _ForSeat | AddPlayer | Enter | Depart | SetVoice | AddCard | StrikeCard


def room_around(game: Game, device: DeviceId) -> Room:
    """The room of a game in which everybody shares one device."""
    table = game.state.table
    members = tuple(_as_member(player, device) for player in table.everyone)
    choices = Choices(table.rules, house=table.house, reaction_seconds=0)
    next_seat = 1 + max(event.seat for event in game.log if isinstance(event, Joined))
    absent = tuple(_as_member(p, "") for p in table.absentees if p.seat not in table.seats)
    return Room(device, choices=choices, next_seat=next_seat, absent=absent).with_members(members)


def changed(room: Room, device: DeviceId, request: RosterRequest, *, lobby: bool) -> Room:
    """Raises `IllegalMove`."""
    match request:
        case Enter(name, mark):
            room = room.without_watcher(room.stale_watcher) if room.full else room
            marks = (*room.marks, BrowserMark(device, mark)) if mark else room.marks
            return replace(room, watchers=(*room.watchers, Watcher(device, name)), marks=marks)
        case Depart():
            return _without_device(room, device)
        case SetVoice(voice):
            return with_voice(room, device, voice)
        case AddCard():
            require(lobby)
            return guest_cards.with_card(room, device, request)
        case StrikeCard():
            return guest_cards.without_card(room, device, request)
        case AddPlayer(name, avatar):
            returning = room.absentee(device, name) is not None and device not in room.seated
            require(room.manages(device) or not room.choices.strangers, Fault.NOT_GRANTED)
            require(room.manages(device) or returning or not room.choices.locked, Fault.ROOM_LOCKED)
            return with_a_seat_for(room, device, clean_name(name), avatar)
    if isinstance(request, _ForSeat):
        return _with_seat_changed(room, device, request, lobby=lobby)
    require(room.manages(device), Fault.NOT_YOUR_SEAT)
    return _changed_by_host(room, request, lobby=lobby)


def with_a_seat_for(room: Room, device: DeviceId, name: str, avatar: int = 0) -> Room:
    """Raises `IllegalMove`."""
    gone = room.absentee(device, name)
    seat, avatar = (gone.seat, gone.avatar) if gone else (room.next_seat, avatar)
    avatar = free_avatar((member.avatar for member in room.members), after=avatar - 1)
    return _seated(room, device, Player(seat, name, avatar))


def with_absentees(old: Room, new: Room) -> Room:
    """Who may come back to the game in play. Nobody who was expelled may."""
    gone = (*old.absent, *old.members)
    people = (replace(m, device=m.device or m.kept_for) for m in gone if m.kept_for or not m.bot)
    absent = [m for m in people if not new.member(m.seat) and m.device not in new.banned]
    return replace(new, absent=tuple(absent[-MAX_PLAYERS:]))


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
            require(device not in (room.host, room.owner) and device in room.devices)
            banned = (*room.banned, *filter(None, (device, room.mark_of(device))))
            return replace(_without_device(room, device), banned=banned[-MAX_BANNED:])
        case Grant(device, Power.CARDS):
            require(device in room.devices and device not in room.seated)
            return with_a_seat_for(room, device, room.name_of(device))
    return moderated(room, request)


def _with_seat_changed(room: Room, device: DeviceId, request: _ForSeat, *, lobby: bool) -> Room:
    member = _member(room, request.seat)
    match request:
        case TakeBack():  # by the device that had it: any other seat is the host's to give
            own = device == member.kept_for or room.manages(device)
            require(own and member.bot is not None, Fault.NOT_YOUR_SEAT)
            return _with_member(room, replace(member, device=device, bot=None))
        case NextAvatar():
            own = device == member.device or room.manages(device)
            require(lobby and own, Fault.NOT_YOUR_SEAT)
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
    members = (*room.members, _as_member(player, device))
    next_seat = max(room.next_seat, player.seat + 1)
    return _checked(room, replace(room.with_members(members), next_seat=next_seat))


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
