"""The big moments, which fill the screen: a Look, a plea and its outcome."""

from functools import partial

from game.model.events import MercyStood, Moment, PleaJudged, Withered
from game.model.moves import JudgePlea
from game.model.phases import Plea
from game.model.players import FATAL_LOOKS, Seat
from game.model.reasons import Reason
from game.session.signals import may_advise
from game.ui.core.frame import Screen
from game.ui.core.icons import LOOK_FACES, Icon, icon
from game.ui.core.markup import NOTHING, Html, box, html, join, tag
from game.ui.core.pen import Pen
from game.ui.table.bar import top_bar
from game.ui.table.bubble import spoken_words
from game.ui.table.controller import TableController
from game.ui.table.overlord import may_give_reason, reason_chips, reason_link
from game.ui.table.reactions import heckles, reaction_row, thumb_buttons, thumb_count
from game.ui.table.sharing_a_device import holder_line
from game.ui.table.story_controls import hearing, hurry_button
from game.ui.widgets.cards import action_card
from game.ui.widgets.layout import caption
from game.ui.widgets.people import look_pips


def moment_screen(pen: Pen, controller: TableController, moment: Moment) -> Screen:
    onward = pen.button(
        "onward", pen.say("move.onward"), controller.dismiss_moment, "button gold", play=True
    )
    onward = NOTHING if controller.spectating else onward
    name, mood, above = controller.name(moment.seat), "", holder_line(pen, controller, None)
    match moment:
        case Withered(looks=looks):
            own = controller.shared or moment.seat in controller.client.seats
            after = pen.say("moment.fresh_hand" if own else "moment.fresh_hand.watching")
            scene = _look(pen, controller, moment, "" if controller.traits.has_rounds else after)
            if may_give_reason(controller):
                asking = holder_line(pen, controller, controller.table.overlord, "reason")
                above = join(
                    (asking or caption(pen.say("look.why")), reason_chips(pen, controller))
                )
            return _screen(pen, controller, "look", f"look-{looks}", scene, join((above, onward)))
        case PleaJudged(spared=spared, card=card):
            key, picture = (
                "spared" if spared else "skull" if card else "refused",
                icon(Icon.NO_MERCY),
            )
            if card:
                back = tag("span", icon(Icon.OVERLORD), classes="face-down")
                mood, picture = " turning", join((action_card(pen, card, typed=False), back))
        case MercyStood():
            spared, key, picture = True, "mercy", icon(Icon.MERCY)
    scene = _scene(picture, pen.say(f"moment.{key}"), pen.say(f"moment.{key}.next", name=name))
    mood = ("spared" if spared else "doomed") + mood
    return _screen(pen, controller, "fate", mood, scene, join((above, onward)))


def plea_screen(pen: Pen, controller: TableController, plea: Plea) -> Screen:
    seat, overlord = plea.pleading[0], controller.table.overlord
    story, seats = controller.client.story, controller.client.seats
    looks = (e for e in reversed(story) if isinstance(e, Withered) and e.seat == seat)
    look = next(looks, Withered(seat, Reason.NONE, FATAL_LOOKS))
    reader = "own" if seats == (seat,) else "throne" if seats == (overlord,) else "told"
    stakes = pen.say(
        f"plea.{reader}", name=controller.name(seat), overlord=controller.name(overlord)
    )
    scene = join(
        (_look(pen, controller, look, stakes), thumb_count(pen, controller.audience, seat))
    )
    mood = f"look-{FATAL_LOOKS} pleading"
    return _screen(pen, controller, "plea", mood, scene, _plea_buttons(pen, controller, seat))


def _plea_buttons(pen: Pen, controller: TableController, seat: Seat) -> Html:
    table, audience = controller.table, controller.audience
    if writing := hearing(pen, controller):
        return join((holder_line(pen, controller, seat), writing))
    if not controller.has_overlord:
        advising = (
            controller.can.chat and audience.named and may_advise(table, controller.client.seats)
        )
        advice = (
            (reaction_row(pen, audience), thumb_buttons(pen, audience, seat)) if advising else ()
        )
        return join((*advice, hurry_button(pen, controller)))
    answers = (
        pen.button(
            key,
            tag("span", pen.say(f"plea.{key}"), tag("small", pen.say(f"plea.{key}.about"))),
            partial(controller.play, table.overlord, JudgePlea(moved=moved)),
            "button gold" if moved else "button",
            play=True,
        )
        for key, moved in (("moved", True), ("unmoved", False))
    )
    holder = holder_line(pen, controller, table.overlord, "judges")
    return join((reason_link(pen, controller), holder, *answers))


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
    words = spoken_words(pen, controller)
    body = html(
        '<div id="moment-{moves}-{waiting}" class="moment {mood}">{bar}{scene}{buttons}</div>',
        moves=controller.table.moves,
        waiting=len(controller.moments),
        mood=f"{mood} worded" if words else mood,
        bar=top_bar(pen, controller),
        scene=box("moment-scene", scene, words, heckles(pen, controller.audience)),
        buttons=box("moment-buttons", buttons),
    )
    return Screen(name, body, controller.table.moves)
