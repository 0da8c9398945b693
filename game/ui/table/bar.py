"""The bar above the table: the menu, the mission, the story so far and undo."""

from functools import partial

from game.model.events import Moment, RoundBegan, typed_mission
from game.ui.core.frame import Sheet
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, box, tag
from game.ui.core.pen import Pen
from game.ui.table.controller import TableController
from game.ui.table.menu import menu_sheet
from game.ui.table.reactions import open_heckle
from game.ui.table.story import open_story
from game.ui.table.undo import undo_label
from game.ui.widgets.cards import excuse_card
from game.ui.widgets.layout import header_bar


def top_bar(pen: Pen, controller: TableController) -> Html:
    open_menu = partial(controller.shell.open, partial(menu_sheet, controller))
    read_mission = partial(controller.shell.open, partial(_mission_sheet, controller))
    return header_bar(
        pen.tool("menu", Icon.MENU, pen.text("menu.title"), open_menu),
        pen.button(
            "mission", tag("span", _mission_words(pen, controller)), read_mission, "mission"
        ),
        controller.mode.corner(pen),
        _speak_button(pen, controller),
        pen.tool("story", Icon.STORY, pen.text("story.title"), partial(open_story, controller)),
        _undo_button(pen, controller),
    )


def _speak_button(pen: Pen, controller: TableController) -> Html:
    audience = controller.audience
    if not (audience.named and (controller.can.chat or controller.table.bots)):
        return NOTHING
    return pen.tool("speak", Icon.HECKLE, pen.text("speech.title"), partial(open_heckle, audience))


def _undo_button(pen: Pen, controller: TableController) -> Html:
    if not controller.has_overlord:
        return NOTHING
    undo = controller.undo if controller.client.latest.can_undo else None
    return pen.tool("undo", Icon.UNDO, undo_label(pen, controller.client), undo)


def mission_scroll(pen: Pen, controller: TableController) -> Html:
    return tag("p", _mission_words(pen, controller), classes="scroll")


def _mission_words(pen: Pen, controller: TableController) -> Html:
    table = controller.table
    if controller.traits.plan_size:
        titles = " · ".join(pen.language.of(card.title) for card in table.plan)
        return pen.say("mission.plan", round=_round_on_show(controller), plan=titles)
    typed = None if table.mission else typed_mission(controller.client.story)
    if text := table.mission.text if table.mission else typed and {"": typed}:
        return pen.say("mission.quoted", mission=pen.quotable(text))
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
    return Sheet(pen.say("mission.title"), mission_scroll(pen, controller))
