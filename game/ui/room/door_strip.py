"""The banner for somebody at the door, on every device that has the controls."""

from functools import partial

from game.session.messages import DeviceId
from game.session.room_messages import GiveSeat
from game.session.rooms.protocol import Caller
from game.ui.core.markup import NOTHING, Html
from game.ui.core.pen import Pen
from game.ui.room.controller import RoomController
from game.ui.room.strips import action, strip


class DoorStrip:
    def __init__(self, controller: RoomController) -> None:
        self._controller = controller
        self._revealed: Caller | None = None
        self._others: set[DeviceId] = set()  # who only share a name with a player

    def draw(self, pen: Pen, prefix: str = "") -> Html:
        """`prefix` keeps the ids apart when a sheet repeats the strip that it covers."""
        controller = self._controller
        if (caller := next(iter(controller.session.callers), None)) is None:
            return self._new_device(pen, prefix)

        def control(verb: str) -> str:
            return f"{prefix}{verb}-{caller.link}"

        answer = partial(controller.session.answer_door, caller, controller.now)
        buttons = [
            pen.button(control("decline"), pen.say("door.decline"), partial(answer, admit=False))
        ]
        namesake = any(m.name.casefold() == caller.name.casefold() for m in controller.room.members)
        words = pen.say(
            "door.knock.namesake" if namesake else "door.knock",
            name=caller.name or pen.text("roster.screen"),
        )
        admit = partial(answer, admit=True)
        if self._hides(caller):
            words, reveal = pen.say("door.stranger"), partial(setattr, self, "_revealed", caller)
            buttons.append(pen.button(control("reveal"), pen.say("door.reveal"), reveal))
        if controller.room.choices.strangers and caller.name and not caller.watching:
            watch = partial(admit, seated=False)
            buttons.append(action(pen, control("admit"), "door.admit_to_watch", watch))
            buttons.append(action(pen, control("deal"), "door.deal", admit))
        else:
            buttons.append(action(pen, control("admit"), "door.admit", admit))
        return strip(words, *buttons, name=f"{prefix}banner")

    def _new_device(self, pen: Pen, prefix: str) -> Html:
        """Whoever asks for the name of a player who is away may be that player, on a new phone."""
        controller, room = self._controller, self._controller.room
        newcomers = (w for w in room.watchers if w.device not in (*room.away, *self._others))
        for watcher in newcomers if controller.manages else ():
            for member in room.members:
                same = member.name.casefold() == watcher.name.casefold()
                if same and (member.device or member.kept_for) in room.away:
                    give = partial(controller.send, GiveSeat(member.seat, watcher.device))
                    deny = partial(self._others.add, watcher.device)
                    return strip(
                        pen.say("door.new_device", name=member.name),
                        pen.button(f"{prefix}other-{member.seat}", pen.say("door.decline"), deny),
                        action(pen, f"{prefix}reseat-{member.seat}", "door.give", give, play=True),
                        name=f"{prefix}banner",
                    )
        return NOTHING

    def _hides(self, caller: Caller) -> bool:
        """A stranger's name stays off a screen that others can see."""
        controller, room = self._controller, self._controller.room
        public = controller.shell.device.wide() or not room.name_of(controller.me)
        return room.choices.strangers and public and bool(caller.name) and caller != self._revealed
