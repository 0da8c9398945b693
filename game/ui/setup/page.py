"""Setting up a game on one device."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.decks.choice import DeckChoice
from game.model.avatars import free_avatar
from game.model.faults import Fault
from game.model.names import undirected
from game.model.players import MAX_PLAYERS, MIN_PLAYERS
from game.ui.core.address import SETUP
from game.ui.core.drafts import FormDraft
from game.ui.core.frame import Notice, Screen
from game.ui.core.icons import Icon
from game.ui.core.markup import Html, box, join, tag
from game.ui.core.party import Party, PartyMember
from game.ui.core.pen import Pen, TextField, field_error
from game.ui.core.shell import Page, Shell
from game.ui.decks.choosing import game_choices
from game.ui.setup.games import start_game
from game.ui.widgets import choices
from game.ui.widgets.common_buttons import home_bar
from game.ui.widgets.layout import aside, group
from game.ui.widgets.people import portrait


def setup_draft(shell: Shell) -> FormDraft[Party]:
    """js/early reads this one too."""
    return shell.drafts.open(SETUP, shell.settings.party)


class SetupPage(Page):
    def __init__(
        self, shell: Shell, party: Party, draft: FormDraft[Party], *, checked: bool = False
    ) -> None:
        self._shell = shell
        self._draft = draft
        self._party = party
        self._checked = checked  # names are marked only once somebody has tried to start
        self._spare: int | None = None  # a row that Enter added, which may stay empty

    @property
    def deck(self) -> DeckChoice:
        return self._party.deck

    def draw(self, pen: Pen) -> Screen:
        party, shell = self._party, self._shell
        flip_hands = partial(self._choose, open_hands=not party.open_hands)
        options = box(
            "setup-options",
            game_choices(pen, shell, party, len(party.members), self._choose),
            choices.switch(pen, "open_hands", flip_hands, on=party.open_hands),
            choices.house_switches(pen, party.rules, party.house, self._choose),
        )
        bar = home_bar(pen, shell, pen.say("setup.title"))
        body = box("setup-body", self._players(pen), options)
        start = pen.button("start", pen.say("setup.start"), self._start, "button gold", play=True)
        return Screen("setup", box("setup", bar, body, tag("footer", start)))

    def _players(self, pen: Pen) -> Html:
        party = self._party
        faults = party.name_faults() if self._checked else {}
        rows = join(self._row(pen, place, faults.get(place)) for place in range(len(party.members)))
        add = self._add if len(party.members) < MAX_PLAYERS else None
        person, bot = pen.stepper("add-player"), pen.stepper("add-bot")
        return group(
            pen.say("setup.players"),
            tag("ol", rows, classes="members"),
            box(
                "row",
                pen.button(person, pen.say("setup.add"), add, picture=Icon.ENTER),
                pen.button(bot, pen.say("bot.add"), add and self._add_bot, picture=Icon.BOT),
            ),
            aside(pen.say("setup.by_lot" if party.overlord is None else "setup.by_choice")),
        )

    def _row(self, pen: Pen, place: int, fault: Fault | None) -> Html:
        party, control = self._party, f"name-{place}"
        member, crowned = party.members[place], party.overlord == place
        error = pen.text(f"fault.{fault}") if fault else ""
        field = TextField(partial(self._rename, place), partial(self._next_name, place))
        label = partial(pen.text, number=place + 1)
        remove = partial(self._remove, place)
        vacate = partial(self._vacate, place)
        parts = (
            pen.button(
                pen.stepper(f"avatar-{place}"),
                portrait(member.avatar, bot=bool(member.bot)),
                partial(self._next_avatar, place),
                "bare",
                label=label("setup.avatar"),
            ),
            pen.field(control, member.name, label("setup.name"), field, error),
            choices.crown_button(pen, place, label("setup.crown"), self._choose, crowned=crowned),
            pen.tool(f"up-{place}", Icon.ARROW, label("setup.up"), partial(self._move_up, place)),
            pen.tool(
                f"remove-{place}",
                Icon.CLOSE,
                label("setup.remove"),
                remove if len(party.members) > MIN_PLAYERS else vacate if member.bot else None,
            ),
        )
        return tag("li", box("row", *parts), field_error(control, error))

    def _change(self, party: Party) -> None:
        self._party = party.with_usual_box()
        self._draft.set(self._party)

    def _choose(self, **choices: Any) -> None:
        self._change(replace(self._party, **choices))

    def _rearrange(self, how: Callable[[Party, int], Party], place: int) -> None:
        self._change(how(self._party, place))
        self._spare = None
        self._shell.focus = "add-player"

    def _remove(self, place: int) -> None:
        member, crowned = self._party.members[place], self._party.overlord == place

        def put_back() -> None:
            if len(self._party.members) < MAX_PLAYERS:
                self._change(self._party.with_seat(place, member, crowned=crowned))
                self._shell.focus, self._spare = f"remove-{place}", None

        self._rearrange(Party.without, place)
        if member.name.strip():
            self._shell.notify(Notice("setup.removed", {"name": member.name}, undo=put_back))

    def _move_up(self, place: int) -> None:
        self._rearrange(Party.moved_up, place)
        self._shell.focus = f"up-{(place - 1) % len(self._party.members)}"

    def _rename(self, place: int, name: str) -> None:
        member = replace(self._party.members[place], name=undirected(name))
        self._change(self._party.with_member(place, member))

    def _next_avatar(self, place: int) -> None:
        members = self._party.members
        avatar = free_avatar((member.avatar for member in members), after=members[place].avatar)
        self._change(self._party.with_member(place, replace(members[place], avatar=avatar)))

    def _add(self) -> None:
        self._shell.focus = f"name-{len(self._party.members)}"
        self._change(self._party.with_newcomer())

    def _add_bot(self) -> None:
        self._change(self._party.with_bot())

    def _vacate(self, place: int) -> None:
        self._change(
            self._party.with_member(place, PartyMember("", self._party.members[place].avatar))
        )
        self._shell.focus = f"name-{place}"

    def _next_name(self, place: int) -> None:
        members = self._party.members
        if place + 1 < len(members):
            self._shell.focus = f"name-{place + 1}"
        elif members[place].name.strip() and len(members) < MAX_PLAYERS:
            self._add()
            self._spare = place + 1
        else:
            self._shell.focus = "start"

    def _start(self) -> None:
        if self._spare is not None and not self._party.members[self._spare].name.strip():
            self._party, self._spare = self._party.without(self._spare), None
        self._checked = True
        if start_game(self._shell, self._party, seed=None):
            self._shell.remember(party=self._party)
            self._draft.discard()
        elif faults := self._party.name_faults():
            self._shell.focus = f"name-{min(faults)}"
        else:
            self._shell.focus = "top-up"
