"""Strips above a room's screen, for whatever needs somebody's attention."""

from functools import partial

from game.model.phases import Verdict
from game.model.players import MIN_PLAYERS
from game.rules.floor import awaited
from game.session.messages import AddPlayer, RemovePlayer, StandIn, TakeBack
from game.session.room import Member
from game.session.rooms.connection import ConnectionState
from game.session.rooms.network import Progress
from game.session.rooms.voice_call import has_room_for
from game.ui.core.markup import NOTHING, Html
from game.ui.core.pen import Pen
from game.ui.room.controller import RoomController
from game.ui.room.door_strip import DoorStrip
from game.ui.room.pairing_buttons import pair_again
from game.ui.room.status import reload_button
from game.ui.room.strips import action, strip
from game.ui.room.voice_chat import VoiceChat
from game.ui.table.latecomers import place_button
from game.ui.widgets.confirm import confirm

_CUT_OFF = (Progress.OFFLINE, Progress.RELAYS)


def banner(
    pen: Pen, controller: RoomController, state: ConnectionState, door: DoorStrip, voice: VoiceChat
) -> Html:
    """One at a time, most urgent first, so that the table always keeps its room."""
    if state is not ConnectionState.LINKED:
        return _link(pen, controller, state)
    makers = (_absentee, _unpaired, _kept_seat, _seatless, _host_warning)
    strips = (make(pen, controller) for make in (*makers, partial(_voiceless, voice)))
    return door.draw(pen) or next(filter(None, strips), NOTHING)


def _link(pen: Pen, controller: RoomController, state: ConnectionState) -> Html:
    if state is ConnectionState.OTHER_VERSION:
        return _other_version(pen, controller)
    if state is ConnectionState.RECONNECTING:
        stranded = controller.pairing.in_use or controller.session.progress is Progress.RELAYS
        again = pair_again(pen, controller, "button gold") if stranded else NOTHING
        return strip(pen.say("link.reconnecting"), again)
    if state is not ConnectionState.ORPHANED:
        return strip(pen.say(f"link.{state}"))
    return _orphan(pen, controller)


def _orphan(pen: Pen, controller: RoomController) -> Html:
    """A device that can reach nobody at all is more likely lost than its host is."""
    session = controller.session
    alone = session.progress.blocked_here
    no_route = session.monitor.failed_step(controller.now) is Progress.LINKING
    why = (
        session.progress if session.progress in _CUT_OFF else "no_route" if no_route else "orphaned"
    )
    if not session.may_take_over:
        words = pen.say("link.orphaned.watching" if why == "orphaned" else f"link.{why}")
        return strip(words, pair_again(pen, controller))
    pair_look, take_look = ("button gold", "button") if alone else ("button", "button gold")
    take_over = pen.button(
        "take-over",
        pen.say("link.take_over"),
        lambda: session.take_over(controller.now),
        take_look,
        play=True,
    )
    return strip(pen.say(f"link.{why}"), pair_again(pen, controller, pair_look), take_over)


def _other_version(pen: Pen, controller: RoomController) -> Html:
    return strip(pen.say("link.other_version"), reload_button(pen, controller))


def _unpaired(pen: Pen, controller: RoomController) -> Html:
    """With no relay, a device that has reloaded comes back only if the host pairs it again."""
    room = controller.room
    away = [member for member in room.members if member.device in room.away]
    if not (away and controller.hosting and controller.pairing.needed):
        return NOTHING
    words = pen.say("pair.dropped", name=away[0].name)
    if controller.session.progress is Progress.RELAYS and not controller.pairing.in_use:
        return strip(pen.say("link.relays.host", name=away[0].name), pair_again(pen, controller))
    if len(room.away) == len(room.devices) - 1 > 1:
        words = pen.say("pair.cut_off")
    return strip(words, pair_again(pen, controller, "button gold"))


def _absentee(pen: Pen, controller: RoomController) -> Html:
    """Overdue players first. Anybody else who is away matters only if the table waits for them."""
    room, client = controller.room, controller.session.client
    if not client.playing or isinstance(client.table.phase, Verdict):
        return NOTHING
    needed = awaited(client.table)
    gone = (member for member in room.members if member.device in room.overdue)
    if overdue := [member for member in gone if room.may_unseat(controller.me, member)]:
        return _carry_on(pen, controller, min(overdue, key=lambda m: m.seat not in needed))
    missed = (m for m in room.members if m.device in room.away and m.seat in needed)
    if member := next(missed, None):
        return strip(pen.say("away.waiting", name=member.name), _fetch_back(pen, controller))
    return NOTHING


def _fetch_back(pen: Pen, controller: RoomController) -> Html:
    return pair_again(pen, controller) if controller.hosting else NOTHING


def _carry_on(pen: Pen, controller: RoomController, member: Member) -> Html:
    def still_away() -> bool:
        return member in controller.room.members and member.device in controller.room.overdue

    remove = partial(controller.send, RemovePlayer(member.seat))
    carry_on = partial(
        confirm, controller.shell, "unseat", remove, name=member.name, play=True, applies=still_away
    )
    # Without them there would be too few to play.
    needed = len(controller.session.client.table.players) <= MIN_PLAYERS
    bot_look, look = ("button gold", "button") if needed else ("button", "button gold")
    button = pen.button(
        f"carry-on-{member.seat}", pen.say("away.carry_on"), carry_on, look, play=True
    )
    stand_in = partial(controller.send, StandIn(member.seat))
    bot = pen.button(
        f"stand-in-{member.seat}", pen.say("bot.take_over"), stand_in, bot_look, play=True
    )
    return strip(
        pen.say("away.overdue", name=member.name), _fetch_back(pen, controller), bot, button
    )


def _kept_seat(pen: Pen, controller: RoomController) -> Html:
    for member in controller.room.members:
        if member.bot and member.kept_for == controller.me:
            take = partial(controller.send, TakeBack(member.seat))
            return strip(pen.say("bot.keeping"), action(pen, "take-back", "bot.take_back", take))
    return NOTHING


def _seatless(pen: Pen, controller: RoomController) -> Html:
    name, room = controller.room.name_of(controller.me), controller.room
    if controller.seated:
        return _latecomer(pen, controller)
    if not name or controller.session.credentials.watching:
        return NOTHING
    if any(member.name.casefold() == name.casefold() for member in room.members):
        return strip(pen.say("door.name_taken", name=name))
    if room.choices.strangers and not controller.manages:
        return strip(pen.say("door.no_cards"))
    sit = partial(controller.send, AddPlayer(name, 0))
    if room.absentee(controller.me, name):
        return strip(pen.say("door.absent"), action(pen, "sit-down", "door.return", sit))
    return strip(pen.say("door.watching"), action(pen, "sit-down", "door.sit", sit))


def _latecomer(pen: Pen, controller: RoomController) -> Html:
    if not controller.playing:
        return NOTHING
    client = controller.session.client
    waiting = {player.seat for player in client.table.latecomers}
    if isinstance(client.table.phase, Verdict) or not set() < set(client.seats) <= waiting:
        return NOTHING
    place = place_button(pen, controller.shell, controller.session, client.seats[0], "own-")
    return strip(pen.say(f"door.late.{client.table.rules}"), place)


def _host_warning(pen: Pen, controller: RoomController) -> Html:
    monitor = controller.session.monitor
    if controller.hosting and monitor.other_version_about(controller.now):
        return _other_version(pen, controller)
    # Links already made need no relay, so this matters only while people are joining.
    gathering = controller.hosting and not controller.playing
    step = monitor.failed_step(controller.now) if gathering else None
    explained = controller.pairing.only_way_in  # by the invitation, which offers pairing instead
    return strip(pen.say(f"step.{step}.why")) if step and not explained else NOTHING


def _voiceless(voice: VoiceChat, pen: Pen, controller: RoomController) -> Html:
    """The lobby has a button with words. The table's has only a picture."""
    asked = controller.playing and controller.seated and not (voice.joined or voice.declined)
    if not (asked and has_room_for(controller.room, controller.me)):
        return NOTHING
    type_instead = pen.button("no-voice", pen.say("voice.decline"), voice.leave)
    join = action(pen, "join-voice", "voice.join", voice.join)
    return strip(pen.say("voice.invitation"), type_instead, join)
