"""The middle of the table: the cards on show, the headline and the fuse."""

import re
from functools import partial

from game.model.cards import CardType, Excuse
from game.model.moves import ChangeMission
from game.model.phases import Questioning, Turn
from game.rules.floor import speaker
from game.rules.referee import legal_moves
from game.ui.core.icons import Icon, icon
from game.ui.core.markup import NOTHING, Html, box, html, join, tag
from game.ui.core.pen import Pen
from game.ui.table.bar import mission_scroll
from game.ui.table.bubble import spoken_words
from game.ui.table.controller import TableController
from game.ui.table.missions import missions_sheet
from game.ui.table.prompts import prompt
from game.ui.table.reactions import heckles, open_heckle
from game.ui.widgets.cards import excuse_card
from game.ui.widgets.people import portrait

_CARDS_ON_SHOW = 3
# A name that can be abridged is a box, and a line may break between a box and its comma.
_PUNCTUATED_NAME = re.compile(r"<bdi>[^<]*</bdi>[,.:?!]")


def stage(pen: Pen, controller: TableController) -> Html:
    headline, next_step = prompt(pen, controller)
    if controller.starter is not None:
        starters = pen.language.choices("starters")
        next_step = tag("q", starters[controller.starter % len(starters)])
    (shape, show), words = _show(pen, controller), spoken_words(pen, controller)
    # Where room is short the hint gives way to the words, unless the player cannot do without it.
    needed = controller.starter is not None or controller.writer is not None
    turn = controller.table.phase
    to_lay = isinstance(turn, Turn) and not turn.told and turn.speaker == controller.holder
    needed |= controller.hand_showing and (to_lay or "type-badge" in next_step)
    return html(
        '<div class="stage"><div class="stage-inner {shape}{worded}">{show}'
        '<div class="stage-words"><h1>{headline}</h1><p class="hint{needed}">{next_step}</p>'
        "{words}{heckles}{fuse}</div></div></div>",
        shape=shape,
        worded=" worded" if words else "",
        needed=" needed" if needed else "",
        show=show,
        headline=Html(_PUNCTUATED_NAME.sub(r'<span class="punctuated">\g<0></span>', headline)),
        next_step=next_step,
        words=words,
        heckles=heckles(pen, controller.audience),
        fuse=_fuse(pen, controller),
    )


def _show(pen: Pen, controller: TableController) -> tuple[str, Html]:
    """What is `narrow` can stand beside the words, and what is `broad` cannot."""
    table = controller.table
    if table.story:
        # A reshuffle can bring a card straight back, and then only its latest telling shows.
        latest = {shown.excuse: shown.type for shown in reversed(table.story[-_CARDS_ON_SHOW:])}
        return "narrow", _fan(pen, controller, list(reversed(latest.items())), "fan")
    if (seat := speaker(table)) is not None:
        return "narrow", box("show spotlight", portrait(table.player(seat).avatar))
    if controller.traits.plan_size:
        plan = [(card, card.type) for card in table.plan]
        return "broad", _fan(pen, controller, plan, "fan plan")
    if isinstance(table.phase, Questioning) and table.phase.opening:
        scroll = mission_scroll(pen, controller)
        return "broad", box("show briefing", scroll, _mission_buttons(pen, controller))
    return "narrow", box("show throne", icon(Icon.OVERLORD))


def _fan(
    pen: Pen, controller: TableController, cards: list[tuple[Excuse, CardType]], look: str
) -> Html:
    buttons = (
        pen.button(
            f"shown-{card.id}",
            excuse_card(pen, card, kind),
            partial(controller.enlarge, card),
            "bare",
        )
        for card, kind in cards
    )
    template = '<div class="show {look}" style="--cards:{count}">{cards}</div>'
    return html(template, look=look, count=len(cards), cards=join(buttons))


def _mission_buttons(pen: Pen, controller: TableController) -> Html:
    overlord = controller.table.overlord
    moves = legal_moves(controller.client.view(overlord)) if controller.has_overlord else ()
    buttons = (
        pen.button(
            f"mission-{name}",
            pen.say(f"mission.{name}"),
            partial(controller.play, overlord, move),
            "link",
            picture=picture,
        )
        for name, move, picture in (
            ("redraw", ChangeMission(draw=True), Icon.LOT),
            ("invent", ChangeMission(draw=False), Icon.INVENT),
        )
        if move in moves
    )
    typing = controller.has_overlord and controller.table.mission is None
    write = partial(open_heckle, controller.audience, overlord)
    words = pen.say("mission.type")
    type_it = (
        pen.button("mission-type", words, write, "link", picture=Icon.INVENT) if typing else ""
    )
    choose = partial(controller.shell.open, partial(missions_sheet, controller))
    pick = pen.button("mission-pick", pen.say("mission.pick"), choose, "link", picture=Icon.STORY)
    return box("row", pick if ChangeMission(draw=True) in moves else "", *buttons, type_it)


def _fuse(pen: Pen, controller: TableController) -> Html:
    fuse = controller.client.countdown
    if fuse is None or pen.paused:
        return NOTHING
    if controller.fuse_burnt and isinstance(controller.table.phase, Turn):
        return tag("p", pen.say("fuse.out"), classes="fuse-out", role="status")
    key = "fuse.burning" if controller.traits.has_fuse else "timer.running"
    return html(
        '<div id="fuse-{serial}-burning" class="fuse" role="timer" aria-label="{label}">'
        '<i style="--seconds:{seconds};animation-delay:{delay}ms"></i></div>',
        serial=fuse.serial,
        label=pen.text(key, count=fuse.seconds),
        seconds=fuse.seconds,
        delay=fuse.left_ms - 1000 * fuse.seconds,
    )
