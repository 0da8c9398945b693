"""Strips above a room's screen, for whatever needs somebody's attention."""

from functools import partial

from game.model.phases import Verdict
from game.rules.floor import awaited
from game.session.messages import AddPlayer, RemovePlayer, StandIn, TakeBack
from game.session.room import Member
from game.session.room_messages import GiveSeat
from game.session.rooms.connection import Standing
from game.session.rooms.network import Progress
from game.ui.core.markup import NOTHING, Html, box, html
from game.ui.core.pen import Pen, Tap
from game.ui.room.controller import Desk
from game.ui.room.pairing_buttons import pair_again
from game.ui.widgets.confirm import confirm


def banner(pen: Pen, desk: Desk, standing: Standing) -> Html:
    """One at a time, most urgent first, so that the table always keeps its room."""
    if standing is not Standing.LINKED:
        return _link(pen, desk, standing)
    makers = (caller_strip, _new_device, _absentee, _unpaired, _kept_seat, _seatless, _host_trouble)
    return next((strip for make in makers if (strip := make(pen, desk))), NOTHING)


def _strip(words: Html, *buttons: Html, name: str = "banner") -> Html:
    template = '<div id="{name}" class="banner"><p role="status">{words}</p>{buttons}</div>'
    return html(template, name=name, words=words, buttons=box("row", *buttons))


def _action(pen: Pen, control: str, key: str, tap: Tap, *, play: bool = False) -> Html:
    return pen.button(control, pen.say(key), tap, "button gold", play=play)


def _link(pen: Pen, desk: Desk, standing: Standing) -> Html:
    if standing is Standing.OTHER_VERSION:
        return _other_version(pen, desk)
    if standing is Standing.RECONNECTING:
        return _strip(pen.say("link.reconnecting"), pair_again(pen, desk, "button gold"))
    if standing is not Standing.ORPHANED:
        return _strip(pen.say(f"link.{standing}"))
    return _orphan(pen, desk)


def _orphan(pen: Pen, desk: Desk) -> Html:
    """A device that can reach nobody at all is more likely lost than its host is."""
    sitting = desk.sitting
    alone = sitting.progress.blocked_here
    no_route = sitting.watch.failed_step(desk.now) is Progress.LINKING
    words = pen.say("link.offline" if alone else "link.no_route" if no_route else "link.orphaned")
    pair_look, take_look = ("button gold", "button") if alone else ("button", "button gold")
    take_over = pen.button(
        "take-over",
        pen.say("link.take_over"),
        lambda: sitting.take_over(desk.now),
        take_look,
        play=True,
    )
    return _strip(words, pair_again(pen, desk, pair_look), take_over)


def _other_version(pen: Pen, desk: Desk) -> Html:
    reload = _action(pen, "reload", "link.reload", desk.shell.device.reload)
    return _strip(pen.say("link.other_version"), reload)


def caller_strip(pen: Pen, desk: Desk, prefix: str = "") -> Html:
    """`prefix` keeps the ids apart when a sheet repeats the strip that it covers."""
    for caller in desk.sitting.callers:
        answer = partial(desk.sitting.answer_door, caller, desk.now)
        words = pen.say("door.knock", name=caller.name or pen.text("roster.screen"))
        decline = pen.button(
            f"{prefix}decline-{caller.link}", pen.say("door.decline"), partial(answer, admit=False)
        )
        admit = _action(
            pen, f"{prefix}admit-{caller.link}", "door.admit", partial(answer, admit=True)
        )
        return _strip(words, decline, admit, name=f"{prefix}banner")
    return NOTHING


def _new_device(pen: Pen, desk: Desk) -> Html:
    """Whoever asks for the name of a player who is away is likely that player, on a new phone."""
    room = desk.room
    for watcher in room.watchers if desk.hosting else ():
        for member in room.members:
            same = member.name.casefold() == watcher.name.casefold()
            owner = member.device or member.kept_for
            if same and owner in room.away and watcher.device not in room.away:
                give = partial(desk.send, GiveSeat(member.seat, watcher.device))
                button = _action(pen, f"reseat-{member.seat}", "door.give", give, play=True)
                return _strip(pen.say("door.new_device", name=member.name), button)
    return NOTHING


def _unpaired(pen: Pen, desk: Desk) -> Html:
    """With no relay, a device that has reloaded comes back only if the host pairs it again."""
    room = desk.room
    away = [member for member in room.members if member.device in room.away]
    if not (away and desk.hosting and desk.pairer.needed):
        return NOTHING
    words = pen.say("pair.dropped", name=away[0].name)
    if len(room.away) == len(room.devices) - 1 > 1:
        words = pen.say("pair.cut_off")
    return _strip(words, pair_again(pen, desk, "button gold"))


def _absentee(pen: Pen, desk: Desk) -> Html:
    """Overdue players first. Anybody else who is away matters only if the table waits for them."""
    room = desk.room
    if not desk.sitting.guest.playing or isinstance(desk.sitting.guest.table.phase, Verdict):
        return NOTHING
    needed = awaited(desk.sitting.guest.table)
    overdue = [member for member in room.members if member.device in room.overdue]
    if overdue and (desk.seated or desk.hosting):
        return _carry_on(pen, desk, min(overdue, key=lambda member: member.seat not in needed))
    missed = (m for m in room.members if m.device in room.away and m.seat in needed)
    if member := next(missed, None):
        return _strip(pen.say("away.waiting", name=member.name), _fetch_back(pen, desk))
    return NOTHING


def _fetch_back(pen: Pen, desk: Desk) -> Html:
    return pair_again(pen, desk) if desk.hosting else NOTHING


def _carry_on(pen: Pen, desk: Desk, member: Member) -> Html:
    def still_away() -> bool:
        return member in desk.room.members and member.device in desk.room.overdue

    remove = partial(desk.send, RemovePlayer(member.seat))
    carry_on = partial(
        confirm, desk.shell, "unseat", remove, name=member.name, play=True, applies=still_away
    )
    button = _action(pen, f"carry-on-{member.seat}", "away.carry_on", carry_on, play=True)
    stand_in = partial(desk.send, StandIn(member.seat))
    bot = pen.button(f"stand-in-{member.seat}", pen.say("bot.take_over"), stand_in, play=True)
    return _strip(pen.say("away.overdue", name=member.name), _fetch_back(pen, desk), bot, button)


def _kept_seat(pen: Pen, desk: Desk) -> Html:
    for member in desk.room.members:
        if member.bot and member.kept_for == desk.me:
            take = partial(desk.send, TakeBack(member.seat))
            return _strip(pen.say("bot.keeping"), _action(pen, "take-back", "bot.take_back", take))
    return NOTHING


def _seatless(pen: Pen, desk: Desk) -> Html:
    name, room = desk.room.name_of(desk.me), desk.room
    if desk.seated:
        return _latecomer(pen, desk)
    if not name:
        return NOTHING
    if any(member.name.casefold() == name.casefold() for member in room.members):
        return _strip(pen.say("door.name_taken", name=name))
    sit = partial(desk.send, AddPlayer(name, 0))
    return _strip(pen.say("door.watching"), _action(pen, "sit-down", "door.sit", sit))


def _latecomer(pen: Pen, desk: Desk) -> Html:
    if not desk.sitting.guest.playing:
        return NOTHING
    guest = desk.sitting.guest
    waiting = {player.seat for player in guest.table.latecomers}
    if isinstance(guest.table.phase, Verdict) or not waiting.issuperset(guest.seats):
        return NOTHING
    return _strip(pen.say(f"door.late.{guest.table.rules}"))


def _host_trouble(pen: Pen, desk: Desk) -> Html:
    watch = desk.sitting.watch
    if desk.hosting and watch.other_version_about(desk.now):
        return _other_version(pen, desk)
    # Links already made need no relay, so this matters only while people are joining.
    step = watch.failed_step(desk.now) if desk.hosting and not desk.sitting.guest.playing else None
    explained = desk.pairer.only_way_in  # by the invitation, which offers pairing instead
    return _strip(pen.say(f"step.{step}.why")) if step and not explained else NOTHING
