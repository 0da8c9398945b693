"""What this device hears of the others between moves, and what it tells them."""

from collections import deque
from itertools import count, cycle
from math import inf
from typing import NamedTuple

from game.model.faults import Fault
from game.model.names import tidy
from game.model.phases import Plea
from game.model.players import Seat
from game.rules.floor import speaker
from game.session.messages import MAX_SPEECH_LENGTH, DeviceId
from game.session.options import TalkMode
from game.session.room import NO_ROOM, Room
from game.session.session import Session
from game.session.signals import (
    BATCH_SECONDS,
    REACTION_GAP_SECONDS,
    TALKING_SECONDS,
    DeleteLine,
    Heckle,
    React,
    Reaction,
    Signal,
    Talking,
    Thumb,
    Typing,
)
from game.ui.core.device import Sound
from game.ui.core.icons import Icon, icon
from game.ui.core.markup import isolated, join
from game.ui.core.ports.staging import Effect
from game.ui.core.shell import Shell, earliest
from game.ui.table.speech_draft import SpeechDraft

HECKLE_SECONDS = 20
_HECKLES_SHOWN = 3


class ShownHeckle(NamedTuple):
    number: int
    device: DeviceId
    name: str
    text: str
    until: float


class Audience:
    def __init__(self, shell: Shell, session: Session) -> None:
        self.shell, self.session = shell, session
        self.draft = SpeechDraft(shell, "speech")  # of a heckle
        self.stories: dict[Seat, str] = {}  # as far as they have been typed
        self.thumbs: dict[DeviceId, Thumb] = {}
        self.heckles: deque[ShownHeckle] = deque(maxlen=_HECKLES_SHOWN)
        self._talking: dict[DeviceId, float] = {}  # until when
        self._numbers = count()
        self._banned = self.room.banned
        self._lanes = cycle((-1, 1, -2, 2))
        self._unsent: Typing | None = None
        self._typed_at = self._reacted_at = -inf

    @property
    def room(self) -> Room:
        return self.session.client.room or NO_ROOM

    @property
    def named(self) -> bool:
        """A screen with no name only shows the table."""
        return bool(self.room.name_of(self.session.client.device))

    @property
    def muted(self) -> bool:
        return self.session.client.device in self.room.muted

    @property
    def audible(self) -> bool:
        """People who talk aloud sit together, and would hear every sound several times over."""
        apart = self.room.choices.talk is not TalkMode.ALOUD or self.shell.settings.every_sound
        return apart or self.room.loudspeaker == self.session.client.device

    def catch_up(self) -> float | None:
        client, now = self.session.client, self.shell.device.now()
        signals = client.take_signals()
        for relayed in signals:
            self._hear(relayed.device, relayed.signal)
        for reaction in {it.signal.reaction for it in signals if isinstance(it.signal, React)}:
            self.shell.play_sound(Sound(reaction))
        self.stories = {
            seat: text
            for seat, text in self.stories.items()
            if seat in client.writers and not self._silenced(self.room.device_of(seat))
        }
        if self.thumbs and not (client.playing and isinstance(client.table.phase, Plea)):
            self.thumbs = {}
        for heckle in [it for it in self.heckles if it.until <= now or self._silenced(it.device)]:
            self.heckles.remove(heckle)
        if self._banned != self.room.banned:
            self._banned = self.room.banned
            self.shell.device.forget_announcements()
        self._show_who_talks(now)
        return earliest(self._send_typing(now), self.heckles[0].until if self.heckles else None)

    def send(self, signal: Signal) -> bool:
        """It shows here at once, since the host does not send it back."""
        if not isinstance(signal, DeleteLine | Talking) and self.muted:
            self.shell.refuse(Fault.MUTED)
            return False
        if sent := self.session.send(signal, self.shell.device.now()):
            self._hear(self.session.client.device, signal)
        return sent

    def react(self, reaction: Reaction) -> None:
        now = self.shell.device.now()
        if now >= self._reacted_at + REACTION_GAP_SECONDS and self.send(React(reaction)):
            self._reacted_at = now
            self.shell.play_sound(Sound(reaction))

    def type(self, seat: Seat, text: str) -> None:
        self._unsent = Typing(seat, tidy(text)[:MAX_SPEECH_LENGTH])

    def show_heckle(self, device: DeviceId, name: str, text: str) -> None:
        until = self.shell.device.now() + HECKLE_SECONDS
        self.heckles.append(ShownHeckle(next(self._numbers), device, name, text, until))

    def _silenced(self, device: DeviceId) -> bool:
        return device in self.room.muted or device in self.room.banned

    def _show_who_talks(self, now: float) -> None:
        room = self.room
        self._talking = {d: at for d, at in self._talking.items() if at > now and room.voice_of(d)}
        talking = [device for device in self._talking if device not in room.muted]
        seats = [member.seat for device in talking for member in room.members_on(device)]
        faces = (
            *(f"seat-{seat}" for seat in seats),
            *(f"person-{it}" for it in (*seats, *talking)),
        )
        self.shell.show_talking(frozenset(faces))

    def _send_typing(self, now: float) -> float | None:
        if self._unsent and now >= self._typed_at + BATCH_SECONDS:
            self.session.send(self._unsent, now)
            self._unsent, self._typed_at = None, now
        due = self._typed_at + BATCH_SECONDS
        return due if due > now else None

    def _hear(self, device: DeviceId, signal: Signal) -> None:
        match signal:
            case Typing(seat, text):
                self.stories[seat] = tidy(text[:MAX_SPEECH_LENGTH])
            case Talking(on):
                self._talking[device] = self.shell.device.now() + TALKING_SECONDS * on
            case DeleteLine(text):
                self.shell.device.forget_announcements()
                for heckle in [it for it in self.heckles if it.text == text]:
                    self.heckles.remove(heckle)
            case Thumb():
                self.thumbs[device] = signal
            case Heckle(text, seat):
                member = None if seat is None else self.room.member(seat)
                name = member.name if member else self.room.name_of(device)
                self.show_heckle(device, name, text := tidy(text[:MAX_SPEECH_LENGTH]))
                self.shell.device.announce(f"{name}: {text}")
            case React(reaction):
                self.shell.device.staging.show(self._effect(device, reaction))

    def _effect(self, device: DeviceId, reaction: Reaction) -> Effect:
        """It rises round the speaker, or else from its sender, who sees it leave the button."""
        look, picture, client = f"rising {reaction}", icon(Icon[reaction.name]), self.session.client
        if device == client.device:
            return Effect(look, picture, f"react-{reaction}")
        senders = (member.seat for member in self.room.members_on(device))
        seats = (speaker(client.table) if client.playing else None, *senders)
        face = next((f"seat-{seat}" for seat in seats if seat is not None), "")
        content = join((picture, isolated(self.room.name_of(device))))
        return Effect(look, content, face, lane=next(self._lanes))
