"""The table: it keeps up with the game, and puts the right screen together."""

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from game.model.events import Ended
from game.model.phases import Plea, Verdict, Window
from game.model.players import FATAL_LOOKS
from game.rules.floor import speaker
from game.session.session import Session
from game.ui.core.device import Sound
from game.ui.core.frame import Screen
from game.ui.core.markup import html
from game.ui.core.pen import Pen
from game.ui.core.ports.staging import Music
from game.ui.core.shell import Page, Shell, earliest
from game.ui.table.bar import top_bar
from game.ui.table.controller import TableController, TableMode
from game.ui.table.director import Director
from game.ui.table.dock import dock
from game.ui.table.moments import moment_screen, plea_screen
from game.ui.table.opening import Opening
from game.ui.table.seats import seats
from game.ui.table.stage import stage
from game.ui.table.targets import picked_by_face

if TYPE_CHECKING:
    from game.ui.table.verdict import VerdictScreen


class TablePage(Page):
    def __init__(self, shell: Shell, session: Session, mode: TableMode) -> None:
        self.controller = TableController(shell, session, mode)
        self.opening = Opening(self.controller)
        self._director = Director(self.controller)
        self._turn: object = None
        self._fuse_heard: object = None
        self._embed_events = None
        if shell.device.embedding.active:
            from game.ui.table.embed_events import EmbedEvents

            self._embed_events = EmbedEvents(self.controller)

    @cached_property
    def _verdict(self) -> "VerdictScreen":
        from game.ui.table.verdict import VerdictScreen  # and all the chronicle's modules

        return VerdictScreen(self.controller)

    def conceal(self) -> None:
        self.controller.writing.stop_dictating()
        self.controller.shell.store.heard.save()
        if self.controller.curtained and self.controller.hand_showing:
            self.controller.shell.close()  # it may be showing one of the cards
            self.controller.hide()

    def catch_up(self) -> float | None:
        controller = self.controller
        controller.shell.report(controller.client)
        if events := controller.client.take_events():
            self._director.witness(events)
        if Ended in map(type, controller.client.log) or isinstance(controller.table.phase, Verdict):
            self._verdict.catch_up()
        if self._embed_events:
            self._embed_events.post_for(events)
        if controller.selection.lifted_for not in (None, controller.holder):
            controller.hide()  # or the turn would find the curtain up when it came back
        moment, fuse = self._director.catch_up(), self._watch_fuse()
        controller.writing.follow(None if controller.moments else controller.writer)
        if controller.session.keeps_the_game and controller.table.overlord in controller.table.bots:
            controller.shell.device.fetch_word_tables(controller.shell.language.code)
        if controller.can.buzz:
            self._call_player()
        return earliest(moment, fuse, controller.audience.catch_up(), self.opening.catch_up())

    def redraw_key(self) -> object:
        controller = self.controller
        passing = len(controller.moments), controller.fuse_burnt, self.opening.step
        return controller.client.latest, passing

    def draw(self, pen: Pen) -> Screen:
        return replace(self._screen(pen), music=self._music())

    def _screen(self, pen: Pen) -> Screen:
        controller, table, step = self.controller, self.controller.table, self.opening.step
        if controller.moments:
            return moment_screen(pen, controller, controller.moments[0])
        if isinstance(table.phase, Verdict):
            return self._verdict.draw(pen, table.phase)
        if isinstance(table.phase, Plea) and not table.short_handed:
            return plea_screen(pen, controller, table.phase)
        controls, targets = dock(pen, controller)
        body = html(
            '<div id="table" class="table {shape}">{bar}'
            '<div class="hall tension-{tension}">{seats}{stage}</div>{dock}</div>',
            shape=self._shape(),
            tension=self._tension(),
            bar=top_bar(pen, controller),
            seats=seats(pen, controller, picked_by_face(targets)),
            stage=stage(pen, controller) if step is None else self.opening.draw(pen, step),
            dock=controls,
        )
        name = "waiting" if table.short_handed else type(table.phase).__name__.lower()
        return Screen(name, body, table.moves)

    def _shape(self) -> str:
        controller = self.controller
        if controller.hand_showing:
            return (
                "with-hand" if controller.curtained or not controller.shared else "with-hand open"
            )
        return "tv" if controller.spectating else "" if controller.writer is None else "with-paper"

    def _tension(self) -> int:
        table = self.controller.table
        return 0 if isinstance(table.phase, Verdict) else max(p.looks for p in table.players)

    def _music(self) -> Music | None:
        controller = self.controller
        talking = speaker(controller.table) is not None or controller.shell.settings.narrator
        music = Music(min(self._tension(), FATAL_LOOKS), under_speech=talking)
        return music if controller.audience.audible else None

    def _call_player(self) -> None:
        """A window asks everybody, so only a turn of one's own buzzes."""
        controller = self.controller
        turn = [] if isinstance(controller.table.phase, Window) else controller.awaited_here
        if turn and turn != self._turn and not controller.moments:
            controller.shell.play_sound(Sound.YOUR_TURN)
        if not controller.moments:
            self._turn = turn

    def _watch_fuse(self) -> float | None:
        controller, fuse = self.controller, self.controller.client.countdown
        if fuse is None or fuse is self._fuse_heard:
            return None
        if not controller.fuse_burnt:
            return controller.client.countdown_ends
        self._fuse_heard = fuse
        if controller.traits.has_fuse:
            controller.shell.play_sound(Sound.FUSE_OUT, audible=controller.audience.audible)
        return None
