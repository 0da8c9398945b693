"""What the table's screens can see and do on this device."""

from collections.abc import Mapping
from functools import cached_property, partial

from game.model.cards import Excuse
from game.model.events import Moment
from game.model.moves import Move, OwnUp, Pass
from game.model.names import tidy
from game.model.phases import Begging
from game.model.players import Seat
from game.model.table import Table
from game.model.traits import Traits
from game.rules.floor import awaited
from game.session.client import Client
from game.session.messages import Hurry, Play, Request, Undo
from game.session.session import Session
from game.session.storytelling import open_poll, story_owed
from game.ui.core.drafts import FormDraft
from game.ui.core.frame import Notice
from game.ui.core.markup import NOTHING, Html
from game.ui.core.pen import Pen
from game.ui.core.shell import Shell
from game.ui.table.abilities import Abilities
from game.ui.table.hand_selection import HandSelection
from game.ui.table.narration import name_of
from game.ui.table.roster import Roster
from game.ui.widgets.cards import enlarged


class TableMode:
    """What differs between one shared device and a room."""

    abilities: Abilities

    def roster(self) -> Roster:
        raise NotImplementedError

    def set_up_again(self) -> None:
        raise NotImplementedError

    def menu_buttons(self, pen: Pen) -> Html:
        return NOTHING

    def menu_settings(self, pen: Pen) -> Html:
        return NOTHING

    def corner(self, pen: Pen) -> Html:
        return NOTHING


class TableController:
    def __init__(self, shell: Shell, session: Session, mode: TableMode) -> None:
        self.mode = mode
        self.can = mode.abilities
        self.said_at: float | None = None  # when the draft went to the host, if it has
        self.draft_refused = False
        self.shell = shell
        self.session = session
        self.selection = HandSelection()
        self.moments: list[Moment] = []  # waiting to fill the screen, oldest first
        self.starter: int | None = None  # which story starter is showing

    @cached_property
    def draft(self) -> FormDraft[str]:
        """What is typed and not yet heard by the host. Each game or room has its own."""
        asked = self.shell.device.address().asked
        return self.shell.drafts.open(f"speech:{asked('game') or asked('me')}", "")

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
    def curtained(self) -> bool:
        return len(self.client.seats) > 1 and not self.session.open_hands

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
        return [seat for seat in awaited(self.table) if seat in self.client.seats]

    @property
    def owing(self) -> Seat | None:
        """The seat at this device that a bot Overlord is waiting to hear."""
        seat = story_owed(self.table, self.client.log)
        return seat if seat in self.client.seats else None

    @property
    def waiting_for_bots(self) -> bool:
        table, log = self.table, self.client.log
        seats = set(awaited(table))
        hearing = story_owed(table, log) is not None or open_poll(table, log)
        return bool(seats) and seats <= set(table.bots) and not hearing

    @property
    def fuse_burnt(self) -> bool:
        return bool(self.client.countdown) and self.shell.device.now() >= self.client.countdown_ends

    def away(self, seat: Seat) -> bool:
        room = self.client.room
        return bool(room and room.away and room.device_of(seat) in room.away)

    def name(self, seat: Seat) -> str:
        return name_of(self.client, seat)

    def send(self, request: Request) -> bool:
        return self.session.send(request, self.shell.device.now())

    def play(self, seat: Seat, move: Move) -> None:
        lifted_for = self.selection.lifted_for
        self._play({seat: move})
        if isinstance(move, OwnUp) and Begging in self.traits.phases:  # the same hand may now beg
            self.selection.lifted_for = lifted_for

    def pass_for_all(self) -> None:
        self._play(dict.fromkeys(self.awaited_here, Pass()))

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

    def lift(self) -> None:
        self.selection.lifted_for = self.holder

    def hide(self) -> None:
        self.selection.claim(None)

    def enlarge(self, card: Excuse) -> None:
        self.shell.open(partial(enlarged, card=card))

    def heard(self, text: str) -> None:
        self.said_at = None
        if text == tidy(self.draft.value):
            self.draft.discard()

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
        self.starter, self.draft_refused = None, False
