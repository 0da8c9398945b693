"""The room before a game: the ways in, the seats and the choice of rules."""

from functools import partial

from game.model.phases import Reacting
from game.model.players import MIN_PLAYERS
from game.session.room import REACTION_SECONDS
from game.session.room_messages import Start
from game.ui.core.frame import Screen, Sheet
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, box, html
from game.ui.core.pen import Pen
from game.ui.decks.choosing import deck_choices
from game.ui.room.controller import RoomController
from game.ui.room.exits import exit_buttons
from game.ui.room.invite import door_switches, invite_panel
from game.ui.table.roster import Roster
from game.ui.widgets import choices
from game.ui.widgets.common_buttons import language_buttons, sound_button
from game.ui.widgets.rulebook import open_rulebook


def lobby(pen: Pen, controller: RoomController, roster: Roster) -> Screen:
    shell = controller.shell
    menu = partial(shell.open, partial(_menu, controller))
    body = html(
        '<div id="lobby" class="setup lobby {role}">'
        '<header class="bar">{menu}<h1>{title}</h1>{rules}</header>'
        '<div class="setup-body"><section class="way-in">{invite}</section>'
        '<div class="setup-options"><section><h2>{who}</h2>{roster}</section>{options}</div></div>'
        "<footer>{start}</footer></div>",
        role="" if controller.seated or controller.hosting else "onlooking",
        menu=pen.tool("menu", Icon.MENU, pen.text("menu.title"), menu),
        title=pen.say("setup.title"),
        rules=pen.tool(
            "how-to", Icon.RULES, pen.text("rules.title"), partial(open_rulebook, shell, None)
        ),
        invite=invite_panel(pen, controller),
        who=pen.say("setup.players"),
        roster=roster.draw(pen, {}),
        options=_options(pen, controller),
        start=_start(pen, controller),
    )
    return Screen("lobby", body)


def timer_choices(pen: Pen, controller: RoomController) -> Html:
    chosen = controller.room.choices
    if not controller.hosting or Reacting not in chosen.rules.traits.phases:
        return NOTHING
    options = (
        pen.option(
            f"timer-{seconds}",
            pen.say("timer.seconds", count=seconds) if seconds else pen.say("timer.off"),
            partial(controller.choose, reaction_seconds=seconds),
            chosen=seconds == chosen.reaction_seconds,
        )
        for seconds in REACTION_SECONDS
    )
    return choices.group(pen.say("timer.title"), box("row", *options))


def _options(pen: Pen, controller: RoomController) -> Html:
    chosen = controller.room.choices
    if not controller.hosting:
        rules = html("<p>{rules}</p>", rules=choices.described(pen, f"rules.{chosen.rules}"))
        deck = html("<p>{deck}</p>", deck=pen.say("lobby.deck", name=chosen.deck.name))
        return choices.group(pen.say("setup.rules"), rules, deck if chosen.deck.id else NOTHING)
    return box(
        "setup-options",
        choices.rule_choices(pen, chosen.rules, controller.choose),
        choices.box_choices(
            pen, controller.shell.boxes, chosen, len(controller.room.members), controller.choose
        ),
        deck_choices(
            pen,
            controller.shell,
            chosen.deck,
            box=chosen.box,
            rules=chosen.rules,
            players=len(controller.room.members),
            change=lambda deck: controller.choose(deck=deck),
        ),
        choices.house_switches(pen, chosen.rules, chosen.house, controller.choose),
        timer_choices(pen, controller),
        door_switches(pen, controller),
    )


def _start(pen: Pen, controller: RoomController) -> Html:
    missing = MIN_PLAYERS - len(controller.room.members)
    if not controller.hosting:
        return html('<p class="caption" role="status">{words}</p>', words=pen.say("lobby.waiting"))
    words = pen.say("lobby.missing", count=missing) if missing > 0 else pen.say("setup.start")
    start = None if missing > 0 else partial(controller.send, Start())
    return pen.button("start", words, start, "button gold", play=True)


def _menu(controller: RoomController, pen: Pen) -> Sheet:
    shell = controller.shell
    buttons = (
        language_buttons(pen, shell, "button"),
        sound_button(pen, shell),
        exit_buttons(pen, controller),
    )
    return Sheet(pen.say("menu.title"), box("pairs", *buttons))
