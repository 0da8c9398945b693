"""The table of a one-device game, which steps aside when another tab takes the game."""

from dataclasses import replace
from functools import partial

from game.rules.floor import speaker
from game.session.local import LocalSession
from game.ui.core import launch
from game.ui.core.frame import Screen, message_screen
from game.ui.core.markup import html
from game.ui.core.pen import Pen
from game.ui.core.shell import Shell, earliest
from game.ui.table.abilities import SHARED_DEVICE
from game.ui.table.coach import Coach
from game.ui.table.controller import TableMode
from game.ui.table.page import TablePage
from game.ui.table.roster import Roster

_VOICE_POLL_SECONDS = 0.25


class _SharedMode(TableMode):
    abilities = SHARED_DEVICE

    def __init__(self, shell: Shell, session: LocalSession) -> None:
        self._shell, self._session = shell, session

    def roster(self) -> Roster:
        return Roster(self._shell, self._session, self.abilities)

    def set_up_again(self) -> None:
        shell, table, open_hands = self._shell, self._session.client.table, self._session.open_hands
        party = launch.with_choices(shell.settings.party, shell.device.address().parameters)
        party = replace(party, rules=table.rules, house=table.house, open_hands=open_hands)
        shell.set_up(party.with_players(table.everyone).with_usual_box())


class SharedTablePage(TablePage):
    def __init__(self, shell: Shell, session: LocalSession) -> None:
        super().__init__(shell, session, _SharedMode(shell, session))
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
        if self.session.unsaved:
            self.controller.shell.device.after_paint(self._save)
        return due

    def draw(self, pen: Pen) -> Screen:
        if self.session.superseded:
            return replace(elsewhere(pen, self.controller.shell), moves=self.controller.table.moves)
        screen = super().draw(pen)
        template = '<div id="coached" class="coached">{tip}<div id="lesson">{body}</div></div>'
        return replace(screen, body=html(template, tip=self._coach.draw(pen), body=screen.body))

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
