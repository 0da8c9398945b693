"""The bar above the table: the menu, the mission, the story so far and undo."""

from functools import partial

from game.model.events import Moment, RoundBegan
from game.ui.core.frame import Sheet
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, box, html
from game.ui.core.pen import Pen
from game.ui.table.controller import TableController
from game.ui.table.menu import menu_sheet
from game.ui.table.speech import speak_button
from game.ui.table.story import open_story
from game.ui.table.undo import undo_label
from game.ui.widgets.cards import excuse_card


def top_bar(pen: Pen, controller: TableController) -> Html:
    shell = controller.shell
    words = html("<span>{words}</span>", words=mission_words(pen, controller))
    read_mission = partial(shell.open, partial(_mission_sheet, controller))
    return html(
        '<header class="bar">{menu}{mission}{corner}{speak}{story}{undo}</header>',
        menu=pen.tool(
            "menu",
            Icon.MENU,
            pen.text("menu.title"),
            partial(shell.open, partial(menu_sheet, controller)),
        ),
        mission=pen.button("mission", words, read_mission, "mission"),
        story=pen.tool(
            "story", Icon.STORY, pen.text("story.title"), partial(open_story, controller)
        ),
        corner=controller.mode.corner(pen),
        speak=speak_button(pen, controller),
        undo=undo_button(pen, controller),
    )


def undo_button(pen: Pen, controller: TableController) -> Html:
    if not controller.has_overlord:
        return NOTHING
    undo = controller.undo if controller.client.latest.can_undo else None
    return pen.tool("undo", Icon.UNDO, undo_label(pen, controller.client), undo)


def mission_words(pen: Pen, controller: TableController) -> Html:
    table = controller.table
    if controller.traits.plan_size:
        titles = " · ".join(pen.language.of(card.title) for card in table.plan)
        return pen.say("mission.plan", round=_round_on_show(controller), plan=titles)
    if table.mission:
        return pen.say("mission.quoted", mission=pen.quotable(table.mission.text))
    return pen.say("mission.own")


def _round_on_show(controller: TableController) -> int:
    """The next round has already begun behind the Look or the Mercy that ended this one."""
    marks = (e for e in reversed(controller.client.story) if isinstance(e, Moment | RoundBegan))
    ahead = bool(controller.moments) and isinstance(next(marks, None), RoundBegan)
    return controller.table.round - ahead


def _mission_sheet(controller: TableController, pen: Pen) -> Sheet:
    if controller.traits.plan_size:
        cards = (excuse_card(pen, card) for card in controller.table.plan)
        return Sheet(pen.say("mission.plan_title"), box("spread", *cards))
    words = html('<p class="scroll">{words}</p>', words=mission_words(pen, controller))
    return Sheet(pen.say("mission.title"), words)
