"""The career's page: rank, name, Overlords, the best story and today's mission."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.bots.tastes import TASTES, Taste
from game.chronicle.career import Career, day_of
from game.model.faults import Fault
from game.model.names import clean_name, name_fault
from game.ui.career.parts import daily_result, rank_bar, rank_name
from game.ui.core.address import DAILY, HOME, SOLO, Address
from game.ui.core.frame import Screen
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, box, isolated, join, tag
from game.ui.core.pen import Pen, TextField, field_error
from game.ui.core.shell import Page, Shell
from game.ui.widgets.choices import rule_choices
from game.ui.widgets.layout import aside, group, titled_screen, two_lines

_NAME = "own-name"


class CareerPage(Page):
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._typed = shell.settings.name
        self._fault: Fault | None = None

    def draw(self, pen: Pen) -> Screen:
        shell, career = self._shell, self._shell.career.value
        record = pen.say("career.record", count=career.games, survived=career.survived)
        overlords = box("overlords", *(self._overlord(pen, career, it) for it in TASTES))
        play = pen.button(
            "solo", pen.say("home.solo"), partial(shell.go, SOLO), "button gold", play=True
        )
        return titled_screen(
            pen,
            "career",
            pen.say("career"),
            partial(shell.go, HOME),
            tag(
                "section",
                rank_bar(pen, career),
                aside(record if career.games else pen.say("career.about")),
            ),
            group(pen.say("entry.your_name"), self._name_field(pen)),
            group(pen.say("daily"), self._today(pen, career)),
            group(pen.say("career.overlords"), overlords),
            rule_choices(pen, shell.settings.party.rules, self._change_party),
            self._best_story(pen, career),
            footer=play,
        )

    def _name_field(self, pen: Pen) -> Html:
        error = pen.text(f"fault.{self._fault}") if self._fault else ""
        typing = TextField(self._rename, lambda: None, live=True)
        field = pen.field(_NAME, self._typed, pen.text("entry.your_name"), typing, error)
        return join((field, field_error(_NAME, error)))

    def _rename(self, typed: str) -> None:
        self._typed, name = typed, clean_name(typed)
        self._fault = name_fault(name, ()) if name else None
        if not self._fault:
            self._shell.remember(name=name)

    def _today(self, pen: Pen, career: Career) -> Html:
        shell, day = self._shell, day_of(self._shell.device.date())
        streak = (
            aside(pen.say("daily.streak", count=days)) if (days := career.streak(day)) else NOTHING
        )
        if result := career.daily(day):
            return join((daily_result(pen, shell, day, result), streak))
        play = partial(shell.go, f"{SOLO}={DAILY}")
        button = pen.button("daily", pen.say("daily.play"), play, picture=Icon.DAILY)
        return join((aside(pen.say("daily.about")), button, streak))

    def _overlord(self, pen: Pen, career: Career, taste: Taste) -> Html:
        name, control = taste.name, f"serve-{taste.name.lower()}"
        if taste not in career.overlords:
            locked = pen.say("career.locked", rank=rank_name(pen, TASTES.index(taste)))
            return pen.button(control, two_lines(name, locked), None, "option")
        about = pen.say(f"taste.{taste.loves}" + (".learnt" if name in career.learnt else ""))
        choose = partial(self._shell.career.keep, replace(career, chosen=name))
        return pen.option(control, two_lines(name, about), choose, chosen=taste == career.overlord)

    def _best_story(self, pen: Pen, career: Career) -> Html:
        if (best := career.best) is None:
            return NOTHING
        card = pen.language.of(best.card)
        credit = pen.say("career.best.about", card=card, count=best.merit, name=best.overlord)
        return group(
            pen.say("career.best"), tag("p", tag("q", isolated(best.words))), aside(credit)
        )

    def _change_party(self, **changes: Any) -> None:
        self._shell.remember(party=replace(self._shell.settings.party, **changes))


def page_at(shell: Shell, address: Address) -> Page | None:
    return CareerPage(shell)
