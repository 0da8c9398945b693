"""Downloading a blank sheet to send round."""

from functools import partial

from game.decks.blank_sheet import Column, blank_csv, blank_workbook
from game.decks.steps import WORKBOOKS
from game.model.cards import CardType
from game.ui.core.frame import Sheet
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, tag
from game.ui.core.pen import Pen
from game.ui.core.shell import Shell
from game.ui.widgets.layout import aside, warning


def blank_button(pen: Pen, shell: Shell) -> Html:
    offer = partial(shell.open, partial(_sheet, shell))
    return pen.button("blank-sheet", pen.say("decks.blank"), offer, picture=Icon.DOWNLOAD)


def _sheet(shell: Shell, pen: Pen) -> Sheet:
    name, columns, state = (
        pen.text("decks.blank.file"),
        _columns(pen),
        shell.device.library(WORKBOOKS),
    )

    def workbook() -> None:
        shell.device.download(f"{name}.xlsx", blank_workbook(pen.text("home.cards"), columns))

    xlsx = workbook if state == "ready" else None
    plain = partial(shell.device.download, f"{name}.csv", blank_csv(columns))
    return Sheet(
        pen.say("decks.blank"),
        tag("p", pen.say("decks.blank.about")),
        pen.button("blank-xlsx", pen.say("decks.blank.xlsx"), xlsx, "button gold"),
        aside(pen.say("decks.blank.loading"), role="status") if state == "loading" else NOTHING,
        warning(pen.say("decks.blank.failed")) if state == "failed" else NOTHING,
        pen.button("blank-csv", pen.say("decks.blank.csv"), plain),
    )


def _columns(pen: Pen) -> list[Column]:
    kinds = [*(pen.text(f"type.{kind}") for kind in CardType), pen.text("decks.mission")]
    return [
        Column(pen.text(f"decks.blank.{key}"), pen.text(f"decks.blank.{key}.hint"), width, choices)
        for key, width, choices in (("title", 36, ()), ("text", 64, ()), ("type", 18, kinds))
    ]
