"""The room before a game: the hall that people arrive in, the ways in and the host's choices."""

from functools import partial

from game.model.phases import Reacting
from game.model.players import MIN_PLAYERS
from game.session.options import TalkMode
from game.session.room import REACTION_SECONDS, Member
from game.session.room_messages import Start
from game.ui.core.frame import Screen, Sheet
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, box, html, isolated, join, tag
from game.ui.core.pen import Pen
from game.ui.core.ports.staging import Music
from game.ui.decks.choosing import game_choices
from game.ui.room.controller import RoomController
from game.ui.room.exits import exit_buttons
from game.ui.room.guest_cards import GuestCards
from game.ui.room.invite import door_switches, invite_panel
from game.ui.room.moderating import lines_button
from game.ui.room.voice_chat import VoiceChat
from game.ui.table.audience import Audience
from game.ui.table.reactions import heckles, reaction_row
from game.ui.table.roster import Roster
from game.ui.widgets import choices
from game.ui.widgets.common_buttons import language_buttons, music_button, sound_button
from game.ui.widgets.layout import caption, described, group, header_bar
from game.ui.widgets.people import portrait
from game.ui.widgets.rulebook import open_rulebook


def lobby(
    pen: Pen,
    controller: RoomController,
    roster: Roster,
    audience: Audience,
    voice: VoiceChat,
    cards: GuestCards,
) -> Screen:
    shell, onlooking = controller.shell, not (controller.seated or controller.manages)

    def players_sheet(pen: Pen) -> Sheet | None:
        seated = controller.seated or controller.manages  # and then the lobby itself has them
        return None if seated else Sheet(pen.say("company.title"), roster.draw(pen, {}))

    show_players = partial(shell.open, players_sheet)
    menu = partial(shell.open, partial(_menu, controller, audience))
    rules = partial(open_rulebook, shell, None)
    bar = header_bar(
        pen.tool("menu", Icon.MENU, pen.text("menu.title"), menu),
        tag("h1", pen.say("setup.title")),
        pen.tool("company", Icon.PLAYERS, pen.text("company.title"), show_players)
        if onlooking
        else NOTHING,
        pen.tool("how-to", Icon.RULES, pen.text("rules.title"), rules),
    )
    way_in = tag("section", invite_panel(pen, controller), classes="way-in")
    players = NOTHING if onlooking else group(pen.say("setup.players"), roster.draw(pen, {}))
    talk = box("row", voice.control(pen, worded=True), voice.settings_button(pen))
    footer = heckles(pen, audience), talk, reaction_row(pen, audience), _start(pen, controller)
    hall = box("hall", way_in, _arrivals(pen, controller))
    # A guest has nothing else to do here, so for them it comes first.
    first = (players, cards.section(pen)) if controller.manages else (cards.section(pen), players)
    options = box("setup-options", *first, _options(pen, controller))
    body = html(
        '<div id="lobby" class="setup lobby {role}">{bar}{body}<footer>{footer}</footer></div>',
        role="onlooking" if onlooking else "",
        bar=bar,
        body=box("setup-body", hall, options),
        footer=join(footer),
    )
    return Screen("lobby", body, music=Music(0) if audience.audible else None)


def _arrivals(pen: Pen, controller: RoomController) -> Html:
    """The throne is empty until the host has crowned somebody."""
    room = controller.room

    def figure(member: Member) -> Html:
        crowned = member.seat == room.choices.overlord
        return html(
            '<li id="seat-{seat}" class="seat{look}">{face}{name}</li>',
            seat=member.seat,
            look=" enthroned" * crowned + " away" * (member.device in room.away),
            face=portrait(member.avatar, overlord=crowned, bot=bool(member.bot)),
            name=tag("span", isolated(member.name), classes="seat-name"),
        )

    vacant = tag("li", tag("span", pen.say("lobby.by_lot")), classes="seat enthroned vacant")
    crowned = any(member.seat == room.choices.overlord for member in room.members)
    return html(
        '<ol class="seats arrivals" style="--seats:{count}">{figures}{vacant}</ol>',
        count=len(room.members) + (not crowned),
        figures=join(map(figure, room.members)),
        vacant=NOTHING if crowned else vacant,
    )


def talk_choices(pen: Pen, controller: RoomController) -> Html:
    if not controller.manages:
        return NOTHING
    labels = {mode: described(pen, f"talk.{mode}") for mode in TalkMode}
    chosen = controller.room.choices.talk
    options = pen.options("talk", labels, chosen, lambda mode: controller.choose(talk=mode))
    return group(pen.say("talk"), box("row", options))


def timer_choices(pen: Pen, controller: RoomController) -> Html:
    chosen = controller.room.choices
    if not controller.manages or Reacting not in chosen.rules.traits.phases:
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
    shell, chosen, players = controller.shell, controller.room.choices, len(controller.room.members)
    if not controller.manages:
        rules = tag("p", described(pen, f"rules.{chosen.rules}"))
        deck = tag("p", pen.say("lobby.deck", name=chosen.deck.name))
        talk = tag("p", described(pen, f"talk.{chosen.talk}"))
        return group(pen.say("setup.rules"), rules, talk, deck if chosen.deck.id else NOTHING)
    return box(
        "setup-options",
        talk_choices(pen, controller),
        # A deck is dealt from the host's own storage.
        game_choices(pen, shell, chosen, players, controller.choose, decks=controller.hosting),
        choices.house_switches(pen, chosen.rules, chosen.house, controller.choose),
        timer_choices(pen, controller),
        door_switches(pen, controller),
    )


def _start(pen: Pen, controller: RoomController) -> Html:
    room = controller.room
    missing = MIN_PLAYERS - len(room.members)
    if not controller.manages:
        starter = room.name_of(room.remote)
        key = "lobby.waiting.named" if starter else "lobby.waiting"
        return caption(pen.say(key, name=starter), role="status")
    words = pen.say("lobby.missing", count=missing) if missing > 0 else pen.say("setup.start")
    start = None if missing > 0 else partial(controller.send, Start())
    return pen.button("start", words, start, "button gold", play=True)


def _menu(controller: RoomController, audience: Audience, pen: Pen) -> Sheet:
    shell = controller.shell
    common = (
        language_buttons(pen, shell, "button"),
        sound_button(pen, shell),
        music_button(pen, shell),
        lines_button(pen, audience),
    )
    return Sheet(pen.say("menu.title"), box("pairs", *common, *exit_buttons(pen, controller)))
