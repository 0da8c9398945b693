"""The room before a game: the ways in, the seats and the choice of rules."""

from functools import partial

from game.model.phases import Reacting
from game.model.players import MIN_PLAYERS
from game.session.room import REACTION_SECONDS
from game.session.room_messages import Start
from game.ui.core.frame import Screen, Sheet
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, box, html, tag
from game.ui.core.pen import Pen
from game.ui.decks.choosing import game_choices
from game.ui.room.controller import RoomController
from game.ui.room.exits import exit_buttons
from game.ui.room.invite import door_switches, invite_panel
from game.ui.table.roster import Roster
from game.ui.widgets import choices
from game.ui.widgets.common_buttons import language_buttons, sound_button
from game.ui.widgets.layout import caption, described, group, header_bar
from game.ui.widgets.rulebook import open_rulebook


def lobby(pen: Pen, controller: RoomController, roster: Roster) -> Screen:
    shell = controller.shell
    menu = partial(shell.open, partial(_menu, controller))
    rules = partial(open_rulebook, shell, None)
    bar = header_bar(
        pen.tool("menu", Icon.MENU, pen.text("menu.title"), menu),
        tag("h1", pen.say("setup.title")),
        pen.tool("how-to", Icon.RULES, pen.text("rules.title"), rules),
    )
    way_in = tag("section", invite_panel(pen, controller), classes="way-in")
    players = group(pen.say("setup.players"), roster.draw(pen, {}))
    body = html(
        '<div id="lobby" class="setup lobby {role}">{bar}{body}<footer>{start}</footer></div>',
        role="" if controller.seated or controller.hosting else "onlooking",
        bar=bar,
        body=box("setup-body", way_in, box("setup-options", players, _options(pen, controller))),
        start=_start(pen, controller),
    )
    return Screen("lobby", body)


def timer_choices(pen: Pen, controller: RoomController) -> Html:
    chosen = controller.room.choices
    if not controller.hosting or Reacting not in chosen.rules.traits.phases:
        return NOTHING
    labels = {
        n: pen.say("timer.seconds", count=n) if n else pen.say("timer.off")
        for n in REACTION_SECONDS
    }
    options = pen.options(
        "timer", labels, chosen.reaction_seconds, lambda n: controller.choose(reaction_seconds=n)
    )
    return group(pen.say("timer.title"), box("row", options))


def _options(pen: Pen, controller: RoomController) -> Html:
    chosen, players = controller.room.choices, len(controller.room.members)
    if not controller.hosting:
        rules = tag("p", described(pen, f"rules.{chosen.rules}"))
        deck = tag("p", pen.say("lobby.deck", name=chosen.deck.name))
        return group(pen.say("setup.rules"), rules, deck if chosen.deck.id else NOTHING)
    return box(
        "setup-options",
        game_choices(pen, controller.shell, chosen, players, controller.choose),
        choices.house_switches(pen, chosen.rules, chosen.house, controller.choose),
        timer_choices(pen, controller),
        door_switches(pen, controller),
    )


def _start(pen: Pen, controller: RoomController) -> Html:
    missing = MIN_PLAYERS - len(controller.room.members)
    if not controller.hosting:
        return caption(pen.say("lobby.waiting"), role="status")
    words = pen.say("lobby.missing", count=missing) if missing > 0 else pen.say("setup.start")
    start = None if missing > 0 else partial(controller.send, Start())
    return pen.button("start", words, start, "button gold", play=True)


def _menu(controller: RoomController, pen: Pen) -> Sheet:
    shell = controller.shell
    common = language_buttons(pen, shell, "button"), sound_button(pen, shell)
    return Sheet(pen.say("menu.title"), box("pairs", *common, *exit_buttons(pen, controller)))
