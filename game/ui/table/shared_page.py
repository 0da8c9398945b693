"""The table of a one-device game, which steps aside when another tab takes the game."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.rules.floor import speaker
from game.session.local import LocalSession
from game.ui.core import launch
from game.ui.core.frame import Screen, message_screen
from game.ui.core.markup import NOTHING, Html, html
from game.ui.core.pen import Pen
from game.ui.core.shell import Shell, earliest
from game.ui.decks.choosing import linked_choice
from game.ui.table.abilities import SHARED_DEVICE
from game.ui.table.coach import Coach, is_solo
from game.ui.table.controller import TableMode
from game.ui.table.page import TablePage
from game.ui.table.roster import Roster

if TYPE_CHECKING:
    from game.ui.table.solo_progress import SoloProgress

_VOICE_POLL_SECONDS = 0.25


class _SharedMode(TableMode):
    abilities = SHARED_DEVICE
    progress: "SoloProgress | None" = None  # once there are bots

    def __init__(self, shell: Shell, session: LocalSession) -> None:
        self._shell, self._session = shell, session

    def roster(self) -> Roster:
        return Roster(self._shell, self._session, self.abilities)

    def verdict_news(self, pen: Pen) -> Html:
        return self.progress.verdict(pen) if self.progress else NOTHING

    def set_up_again(self) -> None:
        shell, table, open_hands = self._shell, self._session.client.table, self._session.open_hands
        party = launch.with_choices(shell.settings.party, shell.device.address().parameters)
        party = replace(party, rules=table.rules, house=table.house, open_hands=open_hands)
        party = replace(party, deck=linked_choice(shell) or party.deck)
        shell.set_up(party.with_players(table.everyone).with_usual_box())


class SharedTablePage(TablePage):
    def __init__(self, shell: Shell, session: LocalSession) -> None:
        self._mode = _SharedMode(shell, session)
        super().__init__(shell, session, self._mode)
        self.session = session
        self._coach = Coach(self.controller)

    def conceal(self) -> None:
        self._save()
        super().conceal()

    def catch_up(self) -> float | None:
        if self.session.superseded:
            self.controller.shell.close()
        due = super().catch_up()
        if self.controller.table.bots:
            due = self._run_bots(due)
            self._progress.catch_up()
        if self.session.unsaved:
            self.controller.shell.device.after_paint(self._save)
        return due

    def draw(self, pen: Pen) -> Screen:
        if self.session.superseded:
            return replace(elsewhere(pen, self.controller.shell), moves=self.controller.table.moves)
        unread = self._mode.progress and self._mode.progress.unread
        screen = self._progress.marks_screen(pen, *unread) if unread else super().draw(pen)
        template = '<div id="coached" class="coached">{tip}<div id="lesson">{body}</div></div>'
        return replace(
            screen,
            body=html(template, tip=NOTHING if unread else self._coach.draw(pen), body=screen.body),
        )

    @property
    def _progress(self) -> "SoloProgress":
        from game.ui.table.solo_progress import SoloProgress

        self._mode.progress = self._mode.progress or SoloProgress(self.controller, self.session)
        return self._mode.progress

    def _save(self) -> None:
        if self.session.unsaved:
            self.session.save()

    def _run_bots(self, fuse: float | None) -> float | None:
        now, before = self.controller.shell.device.now(), self.controller.client.latest
        self._coach.catch_up()
        release = self._release_at(now)
        bots = self.session.tick(now, hold_bots=bool(release) or self._busy())
        if self.controller.client.latest is not before:
            fuse = super().catch_up()
            self._coach.catch_up()
        return earliest(fuse, bots, release)

    def _busy(self) -> bool:
        """Bots wait for people who are reading, writing, or choosing a card to cut in with."""
        controller, shell = self.controller, self.controller.shell
        reading = bool(shell.sheet or controller.moments) or not shell.device.watched()
        reading |= self.opening.step is not None
        reading |= bool(self._progress.unread) and not controller.waiting_for_bots
        briefed = controller.table.moves or controller.traits.plan_size or self.session.slot.fast
        reading |= is_solo(controller) and not briefed
        cutting_in = controller.writer not in (None, speaker(controller.table))
        cutting_in |= controller.selection.claimant is not None
        return reading or cutting_in or shell.settings.bots_wait

    def _release_at(self, now: float) -> float | None:
        """When to look again, if bots are waiting for a voice to finish or a tip to be read."""
        if self.controller.shell.device.voice.speaking():
            return now + _VOICE_POLL_SECONDS
        reading = self.controller.waiting_for_bots and not self.session.slot.fast
        return self._coach.holds_until if reading and now < self._coach.holds_until else None


def elsewhere(pen: Pen, shell: Shell) -> Screen:
    reopen = partial(shell.arrive, None)
    take = pen.button("play-here", pen.say("elsewhere.take"), reopen, "button gold", play=True)
    return message_screen("elsewhere", pen.say("elsewhere.title"), pen.say("elsewhere.why"), take)
