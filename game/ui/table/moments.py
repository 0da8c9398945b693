"""The big moments, which fill the screen: a Look, a plea and its outcome."""

from functools import partial

from game.model.events import MercyStood, Moment, PleaJudged, Withered
from game.model.moves import JudgePlea
from game.model.phases import Plea
from game.model.players import FATAL_LOOKS
from game.model.reasons import Reason
from game.ui.core.frame import Screen
from game.ui.core.icons import LOOK_FACES, Icon, icon
from game.ui.core.markup import NOTHING, Html, box, html, join, tag
from game.ui.core.pen import Pen
from game.ui.table.bar import top_bar
from game.ui.table.bubble import bubble
from game.ui.table.controller import TableController
from game.ui.table.story_controls import hearing, hurry_button
from game.ui.widgets.cards import action_card
from game.ui.widgets.people import look_pips


def moment_screen(pen: Pen, controller: TableController, moment: Moment) -> Screen:
    onward = pen.button(
        "onward", pen.say("move.onward"), controller.dismiss_moment, "button gold", play=True
    )
    onward = NOTHING if controller.spectating else onward
    name = controller.name(moment.seat)
    match moment:
        case Withered(looks=looks):
            after = "" if controller.traits.has_rounds else pen.say("moment.fresh_hand")
            scene = _look(pen, controller, moment, after)
            return _screen(pen, controller, "look", f"look-{looks}", scene, onward)
        case PleaJudged(spared=spared, card=card):
            key = "spared" if spared else "skull" if card else "refused"
            picture = action_card(pen, card, typed=False) if card else icon(Icon.NO_MERCY)
        case MercyStood():
            spared, key, picture = True, "mercy", icon(Icon.MERCY)
    scene = _scene(picture, pen.say(f"moment.{key}"), pen.say(f"moment.{key}.next", name=name))
    return _screen(pen, controller, "fate", "spared" if spared else "doomed", scene, onward)


def plea_screen(pen: Pen, controller: TableController, plea: Plea) -> Screen:
    seat, overlord = plea.pleading[0], controller.table.overlord
    looks = (
        e for e in reversed(controller.client.log) if isinstance(e, Withered) and e.seat == seat
    )
    look = next(looks, Withered(seat, Reason.NONE, FATAL_LOOKS))
    answers = join(
        pen.button(
            key,
            pen.say(f"plea.{key}"),
            partial(controller.play, overlord, JudgePlea(moved=moved)),
            "button gold" if moved else "button",
            play=True,
        )
        for key, moved in (("moved", True), ("unmoved", False))
    )
    invitation = pen.say("plea.beg", overlord=controller.name(overlord))
    scene = _look(pen, controller, look, "" if seat in controller.table.bots else invitation)
    if not controller.has_overlord:
        answers = hearing(pen, controller) or hurry_button(pen, controller)
    return _screen(pen, controller, "plea", f"look-{FATAL_LOOKS}", scene, answers)


def _look(pen: Pen, controller: TableController, look: Withered, after: str) -> Html:
    level = max(1, min(look.looks, FATAL_LOOKS))
    key = "moment.look_plain" if look.reason is Reason.NONE else "moment.look"
    who = pen.say(key, name=controller.name(look.seat), reason=pen.say(f"because.{look.reason}"))
    words = html("<b>{who}</b> {after}", who=who, after=after)
    scene = _scene(icon(LOOK_FACES[level - 1]), pen.say(f"moment.look.{level}"), words)
    return join((scene, look_pips(pen, level)))


def _scene(picture: Html, title: Html, words: Html) -> Html:
    return join((box("moment-picture", picture), tag("h1", title), tag("p", words)))


def _screen(
    pen: Pen, controller: TableController, name: str, mood: str, scene: Html, buttons: Html
) -> Screen:
    body = html(
        '<div id="moment-{moves}-{waiting}" class="moment {mood}">{bar}{scene}{buttons}</div>',
        moves=controller.table.moves,
        waiting=len(controller.moments),
        mood=mood,
        bar=top_bar(pen, controller),
        scene=box("moment-scene", scene, bubble(pen, controller)),
        buttons=box("moment-buttons", buttons),
    )
    return Screen(name, body, controller.table.moves)
