"""What whoever has the controls may do about other people, and about what they have said."""

from collections.abc import Callable, Collection
from dataclasses import replace

from game.decks.text import tidy
from game.model.events import Event, Joined, Quipped, Said, Spoke
from game.model.faults import Fault, IllegalMove, require
from game.model.names import clean_name, name_fault
from game.model.players import Seat
from game.model.state import State
from game.session.messages import AddPlayer, DeviceId, Say
from game.session.options import TalkMode
from game.session.room import MAX_VOICES, Room, Voice
from game.session.room_messages import (
    AddCard,
    Enter,
    Grant,
    Mute,
    NewLink,
    Power,
    Rename,
    RoomRequest,
)
from game.session.signals import Heckle, Typing
from game.session.word_filter import WordFilter

MAX_ID_LENGTH = 32
# Longer than any name or story may be, so the filter need not read it.
_UNREADABLE = 2000

Rewording = Callable[[Event], Event]


def moderated(room: Room, request: Grant | Mute | Rename | NewLink) -> Room:
    """Raises `IllegalMove`."""
    match request:
        case NewLink(ticket):
            require(ticket.isascii() and ticket.isalnum() and len(ticket) <= MAX_ID_LENGTH)
            return replace(room, ticket=ticket)
        case Rename(device, seat, name):
            return _renamed(room, device, seat, clean_name(name))
    require(request.device in room.devices)
    device, on = request.device, request.on
    match request:
        case Mute():
            require(not (on and device == room.owner), Fault.NOT_YOUR_SEAT)
            return replace(room, muted=_toggled(room.muted, device, on=on))
        case Grant(power=Power.VOICE):
            return replace(room, given_voice=_toggled(room.given_voice, device, on=on))
        case Grant(power=Power.CONTROLS):
            return replace(room, remote=device if on else "")
        case Grant(power=Power.DEPUTY):
            return replace(room, deputy=device if on else "")
    return room


def with_voice(room: Room, device: DeviceId, voice: Voice | None) -> Room:
    others = tuple(other for other in room.voices if other.device != device)
    if voice is None:
        return replace(room, voices=others)
    require(room.choices.talk is TalkMode.VOICE and len(voice.call) <= MAX_ID_LENGTH)
    require(room.may_join_voice(device), Fault.NOT_GRANTED)
    require(len(others) < MAX_VOICES, Fault.VOICE_FULL)
    unreached = voice.unreached.intersection(other.device for other in others)
    return replace(room, voices=(*others, replace(voice, device=device, unreached=unreached)))


def tidied(old: Room, room: Room) -> Room:
    """Nothing stays with a device that has gone, and a TV's room is not left without controls."""
    here = frozenset(room.devices)
    known = here.union(gone.device for gone in room.absent)
    talkers = filter(room.may_join_voice, here - room.overdue)
    voiced = set(talkers) if room.choices.talk is TalkMode.VOICE else set()
    # A friend who leaves early leaves their cards behind, but not one who was muted or expelled.
    unwelcome = (old.muted - here).union(room.banned)
    return replace(
        room,
        guest_cards=tuple(card for card in room.guest_cards if card.device not in unwelcome),
        owner=room.owner if room.owner in here or room.owner not in old.devices else "",
        dropped=old.dropped.union(old.seated).difference(room.seated) & room.overdue & here,
        remote=_remote(old, room),
        deputy=room.deputy if room.deputy in here else "",
        marks=tuple(mark for mark in room.marks if mark.device in known),
        muted=room.muted & here,
        given_voice=room.given_voice & here,
        voices=tuple(voice for voice in room.voices if voice.device in voiced),
    )


def filtered(request: RoomRequest | Enter, words: WordFilter) -> RoomRequest | Enter:
    match request:
        case Typing(text=text) if len(text) < _UNREADABLE:
            return replace(request, text=words.masked_so_far(text))
        case Say(text=text) | Heckle(text=text):
            return replace(request, text=words.masked(" ".join(text.split())[:_UNREADABLE]))
        case AddCard(key, title, text):
            return AddCard(key, *(words.masked(tidy(it[:_UNREADABLE])) for it in (title, text)))
        case Enter(name=name) | AddPlayer(name=name) | Rename(name=name):
            return replace(request, name=words.fit_name(clean_name(name)[:_UNREADABLE]))
    return request


def opened_to_strangers(room: Room, words: WordFilter) -> Room:
    """Those who are in keep their voices, but not their rude names or cards."""
    cards = tuple(
        replace(card, title=words.masked(card.title), text=words.masked(card.text))
        for card in room.guest_cards
    )
    room = replace(room, guest_cards=cards)
    watchers = tuple(replace(it, name=words.fit_name(it.name)) for it in room.watchers)
    members = list(room.members)
    for place, member in enumerate(members):
        if (name := words.fit_name(member.name)) != member.name:
            taken = name_fault(name, (other.name for other in members))
            members[place] = replace(member, name=f"{name}-{member.seat}" if taken else name)
    voices = room.given_voice.union(voice.device for voice in room.voices)
    return replace(room, members=tuple(members), watchers=watchers, given_voice=voices)


def named_as_in(room: Room, state: State) -> State:
    table = state.table
    players, latecomers = (
        tuple(replace(p, name=member.name) if (member := room.member(p.seat)) else p for p in group)
        for group in (table.players, table.latecomers)
    )
    return state.at(replace(table, players=players, latecomers=latecomers))


def renaming(room: Room) -> Rewording:
    def reword(event: Event) -> Event:
        member = room.member(event.seat) if isinstance(event, Joined) else None
        return replace(event, name=member.name) if isinstance(event, Joined) and member else event

    return reword


def deleting(is_unwanted: Callable[[Said], bool]) -> Rewording:
    """A bot's answer goes too, since it quotes a word."""
    answered = False

    def reword(event: Event) -> Event:
        nonlocal answered
        if isinstance(event, Said):
            answered = is_unwanted(event)
        quotes = isinstance(event, Quipped) and any("word" in slots for slots in event.slots)
        unwanted = answered and (quotes or isinstance(event, Said))
        return (
            Spoke(event.seat, deleted=True)
            if unwanted and isinstance(event, Said | Quipped)
            else event
        )

    return reword


def silencing(seats: Collection[Seat]) -> Rewording:
    delete = deleting(lambda said: said.seat in seats)

    def reword(event: Event) -> Event:
        event = delete(event)
        expelled = isinstance(event, Joined) and event.seat in seats
        return replace(event, expelled=True) if isinstance(event, Joined) and expelled else event

    return reword


def seats_ever_on(room: Room, device: DeviceId) -> set[Seat]:
    everyone = (*room.members, *room.absent)
    return {member.seat for member in everyone if device in (member.device, member.kept_for)}


def _toggled(devices: frozenset[DeviceId], device: DeviceId, *, on: bool) -> frozenset[DeviceId]:
    return devices | {device} if on else devices - {device}


def _renamed(room: Room, device: DeviceId, seat: Seat | None, name: str) -> Room:
    if fault := name_fault(name, (member.name for member in room.members if member.seat != seat)):
        raise IllegalMove(fault)
    members = tuple(replace(m, name=name) if m.seat == seat else m for m in room.members)
    watchers = (replace(w, name=name) if w.device == device else w for w in room.watchers)
    return replace(room, members=members, watchers=tuple(watchers))


def _remote(old: Room, room: Room) -> DeviceId:
    """The first phone in a TV's room gets the controls, and the next one when it has gone."""
    present = [d for d in room.devices if d not in room.overdue and room.name_of(d)]
    screen = room.owner or room.host
    if room.remote in present or room.choices.strangers or room.name_of(screen):
        return room.remote if room.remote in room.devices else ""
    taken_back = old.remote and not room.remote
    first_seat = set(room.seated) - set(old.seated)
    due = room.remote or (first_seat and not taken_back and not set(old.seated) & set(present))
    return next((device for device in present if device in room.seated), "") if due else ""
