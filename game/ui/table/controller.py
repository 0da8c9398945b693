"""What the table's screens can see and do on this device."""

from collections.abc import Mapping
from functools import partial

from game.model.cards import Excuse
from game.model.events import Moment
from game.model.moves import Move, OwnUp, Pass
from game.model.phases import Begging, Blaming
from game.model.players import Seat
from game.model.table import Table
from game.model.traits import Traits
from game.rules.floor import awaited
from game.session.client import Client
from game.session.messages import Hurry, Play, Request, Undo
from game.session.session import Session
from game.session.storytelling import open_poll, stories_are_typed, story_owed
from game.ui.core.frame import Notice
from game.ui.core.markup import NOTHING, Html
from game.ui.core.pen import Pen
from game.ui.core.shell import Shell
from game.ui.table.abilities import Abilities
from game.ui.table.audience import Audience
from game.ui.table.hand_selection import HandSelection, idle_seats
from game.ui.table.move_options import MoveOption, Picks, offer
from game.ui.table.narration import name_of
from game.ui.table.roster import Roster
from game.ui.table.writing import Writing
from game.ui.widgets.cards import enlarged


class TableMode:
    """What differs between one shared device and a room."""

    abilities: Abilities

    def roster(self) -> Roster:
        raise NotImplementedError

    def set_up_again(self) -> None:
        raise NotImplementedError

    def menu_buttons(self, pen: Pen, audience: Audience) -> Html:
        return NOTHING

    def menu_settings(self, pen: Pen) -> Html:
        return NOTHING

    def verdict_news(self, pen: Pen) -> Html:
        return NOTHING

    def corner(self, pen: Pen) -> Html:
        return NOTHING


class TableController:
    def __init__(self, shell: Shell, session: Session, mode: TableMode) -> None:
        self.mode = mode
        self.can = mode.abilities
        self.shell = shell
        self.session = session
        self.audience = Audience(shell, session)
        self.writing = Writing(self.audience)
        self.selection = HandSelection()
        self.moments: list[Moment] = []  # waiting to fill the screen, oldest first
        self.starter: int | None = None  # which story starter is showing

    @property
    def client(self) -> Client:
        return self.session.client

    @property
    def table(self) -> Table:
        return self.client.table

    @property
    def traits(self) -> Traits:
        return self.table.rules.traits

    @property
    def has_overlord(self) -> bool:
        return self.table.overlord in self.client.seats

    @property
    def typed(self) -> bool:
        return stories_are_typed(self.audience.room, self.table, self.client.device)

    @property
    def shared(self) -> bool:
        return len(self.client.seats) > 1

    @property
    def curtained(self) -> bool:
        return self.shared and not self.session.open_hands

    @property
    def spectating(self) -> bool:
        return self.can.spectate and not self.client.seats

    @property
    def holder(self) -> Seat | None:
        return self.selection.holder(self.client)

    @property
    def hand_showing(self) -> bool:
        holder = self.holder
        return holder is not None and (not self.curtained or self.selection.lifted_for == holder)

    @property
    def awaited_here(self) -> list[Seat]:
        here = set(self.client.seats).difference(idle_seats(self.client))
        return [seat for seat in awaited(self.table) if seat in here]

    @property
    def writer(self) -> Seat | None:
        """Whoever at this device is next to type a story."""
        return next((seat for seat in self.client.writers if seat in self.client.seats), None)

    @property
    def waiting_for_bots(self) -> bool:
        table, story = self.table, self.client.story
        seats = set(awaited(table))
        if (
            not seats
            or not seats <= {*table.bots, *idle_seats(self.client)}
            or self.writer is not None
        ):
            return False
        return story_owed(table, story) is None and not open_poll(table, story)

    @property
    def fuse_burnt(self) -> bool:
        return bool(self.client.countdown) and self.shell.device.now() >= self.client.countdown_ends

    def away(self, seat: Seat) -> bool:
        room = self.client.room
        return bool(room and room.away and room.device_of(seat) in room.away)

    def name(self, seat: Seat) -> str:
        return name_of(self.client, seat)

    def offer(self, seat: Seat, picks: Picks) -> MoveOption:
        return offer(self.client.view(seat), picks, typed=self.typed)

    def send(self, request: Request) -> bool:
        return self.session.send(request, self.shell.device.now())

    def play(self, seat: Seat, move: Move) -> None:
        lifted_for = self.selection.lifted_for
        self._play({seat: move})
        if isinstance(move, OwnUp) and Begging in self.traits.phases:  # the same hand may now beg
            self.selection.lifted_for = lifted_for

    def pass_for_all(self) -> None:
        self._play(dict.fromkeys(self.awaited_here, Pass()))

    def pass_and_lift(self) -> None:
        """For a speaker who goes straight on to the Blame."""
        self.pass_for_all()
        if isinstance(self.table.phase, Blaming):
            self.lift()

    def hurry(self) -> None:
        self.hide()
        self.shell.device.voice.hush()
        self.send(Hurry(len(self.client.log)))

    def dismiss_moment(self) -> None:
        self.moments.pop(0)
        if not self.moments and self.can.pace_bots and self.waiting_for_bots:
            self.hurry()

    def undo(self) -> None:
        self._settle()
        self.send(Undo(self.client.latest.prompt))

    def take_seat(self, seat: Seat) -> None:
        if (first := self.selection.outranked_by(self.client, seat)) is not None:
            self.shell.notify(Notice("table.priority", {"name": self.name(first)}))
        else:
            self.selection.claim(None if seat == self.selection.claimant else seat)

    def show_hand(self, seat: Seat) -> None:
        self.shell.close()
        self.selection.claim(seat)
        self.lift()

    def lift(self) -> None:
        self.selection.lifted_for = self.holder

    def hide(self) -> None:
        self.selection.claim(None)

    def enlarge(self, card: Excuse) -> None:
        self.shell.open(partial(enlarged, card=card))

    def next_starter(self) -> None:
        first = int(self.shell.device.entropy()[:4], 16)
        self.starter = first if self.starter is None else self.starter + 1

    def _play(self, moves: Mapping[Seat, Move]) -> None:
        self._settle()
        if self.send(Play(self.client.latest.prompt, moves)) and self.can.await_answers:
            self.shell.expect_answer()

    def _settle(self) -> None:
        self.hide()
        self.shell.close()
        self.shell.device.voice.hush()
        self.starter = None
