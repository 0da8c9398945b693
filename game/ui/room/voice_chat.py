"""The voice chat on this device: joining it, muting it, and saying when it does not work."""

from functools import cached_property, partial
from math import inf

from game.session.messages import DeviceId
from game.session.options import TalkMode
from game.session.room import MAX_VOICES
from game.session.rooms.audio import PUSH_TO_TALK, Microphone
from game.session.rooms.voice_call import VoiceCall, has_room_for
from game.session.signals import TALKING_SECONDS, Talking
from game.ui.core.frame import Notice, Sheet
from game.ui.core.icons import Icon, icon
from game.ui.core.markup import NOTHING, Html, box, isolated, join
from game.ui.core.pen import Pen, Tap
from game.ui.room.controller import RoomController
from game.ui.table.audience import Audience
from game.ui.widgets.choices import switch
from game.ui.widgets.layout import aside, group, warning

_VOLUMES = {"off": 0.0, "quiet": 0.25, "medium": 0.55, "full": 1.0}
_FAILED = (Microphone.REFUSED, Microphone.MISSING)


class VoiceChat:
    def __init__(self, controller: RoomController) -> None:
        self.declined = False  # its owner would rather type
        self._controller, self._shell = controller, controller.shell
        self._muted = False
        self._talking, self._repeat_at = False, inf
        self._trouble: Notice | None = None

    @cached_property
    def _call(self) -> VoiceCall:
        return VoiceCall(self._controller.session, self._shell.device.audio)

    @property
    def offered(self) -> bool:
        return self._controller.room.choices.talk is TalkMode.VOICE

    @property
    def joined(self) -> bool:
        return self._in_use and bool(self._call.call)

    @property
    def _in_use(self) -> bool:
        return self.offered or "_call" in vars(self)

    def catch_up(self, audience: Audience) -> None:
        if not self._in_use:
            return
        controller, audio, now = self._controller, self._shell.device.audio, self._controller.now
        self._call.tick(now)
        client, settings = controller.session.client, self._shell.settings
        regal = client.playing and client.table.overlord in client.seats
        wanted = audio.held if settings.push_to_talk else not self._muted
        on = self.joined and wanted and controller.me not in controller.room.muted
        audio.transmit(on=on, monstrous=regal and settings.monstrous)
        if audio.talking != self._talking or now >= self._repeat_at:
            self._talking = audio.talking
            self._repeat_at = now + TALKING_SECONDS / 4 if audio.talking else inf
            audience.send(Talking(audio.talking))
        if (trouble := self._what_is_wrong()) != self._trouble:
            self._shell.notices = [it for it in self._shell.notices if it != self._trouble]
            self._trouble = trouble
            if trouble:
                self._shell.notify(trouble)

    def redraw_key(self) -> object:
        return self.joined and (self._call.microphone, self._call.unreached)

    def join(self) -> None:
        room, me = self._controller.room, self._controller.me
        if has_room_for(room, me):
            self._muted = False
            self._call.join()
        else:
            self._shell.notify(
                Notice("fault.voice_full" if room.may_join_voice(me) else "voice.ask")
            )

    def leave(self) -> None:
        self.declined = True
        if self._in_use:
            self._call.leave()

    def control(self, pen: Pen, *, worded: bool = False) -> Html:
        """One button, which joins and then mutes or is held to talk."""
        if not self.offered:
            return NOTHING
        name, key, picture, tap = self._meaning()
        words, live = pen.text(f"voice.{key}"), key == "mute"
        return pen.button(
            name,
            words if worded else icon(picture),
            tap,
            ("button" if worded else "tool") + f" microphone {key}",
            picture=picture if worded else None,
            label=None if worded else words,
            voice=key == "join",
            pressed=not live if key in ("mute", "unmute") and not worded else None,
        )

    def settings_button(self, pen: Pen) -> Html:
        tap = partial(self._shell.open, self._sheet)
        button = pen.button("voice-settings", pen.say("voice.title"), tap, picture=Icon.HEADSET)
        return button if self.offered else NOTHING

    def _meaning(self) -> tuple[str, str, Icon, Tap | None]:
        microphone = self._call.microphone
        if microphone is Microphone.OFF:
            return "voice", "join", Icon.HEADSET, self.join
        if microphone is Microphone.ASKING:
            return "voice", "asking", Icon.WAIT, None
        if microphone in _FAILED or self._controller.me in self._controller.room.muted:
            return "voice", "unheard", Icon.DICTATE, partial(self._shell.open, self._sheet)
        if self._shell.settings.push_to_talk:
            return PUSH_TO_TALK, "hold", Icon.DICTATE, lambda: None
        flip = partial(setattr, self, "_muted", not self._muted)
        if self._muted:
            return "voice", "unmute", Icon.DICTATE, flip
        return "voice", "mute", Icon.DICTATE, flip

    def _what_is_wrong(self) -> Notice | None:
        call, room = self._call, self._controller.room
        if call.microphone in _FAILED:
            return Notice(f"voice.{call.microphone}", lasting=True, of_the_page=True)
        if not call.unreached:
            return None
        pen = Pen(self._shell.language)
        names = pen.listing([self._name(pen, device) for device in sorted(call.unreached)])
        key = "voice.no_route" if room.is_heard(self._controller.me) else "voice.no_route.type"
        return Notice(key, {"names": names}, lasting=True, of_the_page=True)

    def _name(self, pen: Pen, device: DeviceId) -> str:
        return self._controller.room.name_of(device) or pen.text("roster.screen")

    def _sheet(self, pen: Pen) -> Sheet | None:
        if not self.offered:
            return None
        shell, room, trouble = self._shell, self._controller.room, self._what_is_wrong()
        states = {key: getattr(shell.settings, key) for key in ("push_to_talk", "monstrous")}
        switches = (
            switch(pen, f"voice_{key}", partial(shell.remember, **{key: not on}), on=on)
            for key, on in states.items()
        )
        others = (
            it.device for it in room.voices if it.microphone and it.device != self._controller.me
        )
        again = self._call.microphone in (Microphone.OFF, *_FAILED)
        hidden = self._controller.session.services.turn_only
        return Sheet(
            pen.say("voice.title"),
            warning(pen.say(trouble.key, **trouble.values)) if trouble else NOTHING,
            box(
                "row",
                pen.button("rejoin-voice", pen.say("voice.join"), self.join) if again else NOTHING,
                pen.button("leave-voice", pen.say("voice.leave"), self.leave)
                if self.joined
                else "",
            ),
            join(self._volume(pen, device) for device in others if self.joined),
            box("setup-options", *switches),
            aside(pen.say("voice.about.turn" if hidden else "voice.about", count=MAX_VOICES)),
        )

    def _volume(self, pen: Pen, device: DeviceId) -> Html:
        volumes = self._call.volumes
        chosen = next(name for name, level in _VOLUMES.items() if level == volumes.get(device, 1))
        labels = {name: pen.say(f"voice.volume.{name}") for name in _VOLUMES}
        options = pen.options(
            f"volume-{device}",
            labels,
            chosen,
            lambda name: volumes.update({device: _VOLUMES[name]}),
        )
        return group(isolated(self._name(pen, device)), box("row", options))
