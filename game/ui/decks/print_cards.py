"""The cards that exist only on paper: Actions at full size, Looks, missions and backs."""

from enum import StrEnum

from game.model.cards import Action, Mission
from game.ui.core.icons import LOOK_FACES, USE_ICONS, Icon, icon
from game.ui.core.markup import Html, html, join
from game.ui.core.pen import Pen
from game.ui.widgets.cards import action_name, card_face, corner, skull_mark


class CardKind(StrEnum):
    EXCUSES = "excuses"
    ACTIONS = "actions"
    LOOKS = "looks"
    MISSIONS = "missions"


_BACK_ICONS = {
    CardKind.EXCUSES: Icon.OVERLORD,
    CardKind.ACTIONS: Icon.BLAME,
    CardKind.LOOKS: Icon.LOOK,
    CardKind.MISSIONS: Icon.STORY,
}


def action_face(pen: Pen, card: Action) -> Html:
    art = join(icon(USE_ICONS[use]) for use in card.plays)
    rule = pen.text(f"decks.rule.{card.plays[0] if len(card.plays) == 1 else 'either'}")
    marks = join((corner(pen, card.type), skull_mark(pen, card)))
    name = action_name(pen, card, typed=False)
    return card_face(f"action-face type-{card.type}", art, name, rule, marks)


def look_face(pen: Pen, level: int) -> Html:
    title, rule = pen.text(f"moment.look.{level}"), pen.text(f"decks.rule.look.{level}")
    return card_face(f"look-face level-{level}", icon(LOOK_FACES[level - 1]), title, rule)


def mission_face(pen: Pen, mission: Mission) -> Html:
    words = pen.language.of(mission.text)
    return card_face("mission-face", icon(Icon.STORY), pen.text("decks.mission"), words)


def back(pen: Pen, kind: CardKind) -> Html:
    return html(
        '<span class="card-back back-{kind}"><b>{title}</b>{icon}<span>{name}</span></span>',
        kind=kind,
        title=pen.say("title"),
        icon=icon(_BACK_ICONS[kind]),
        name=pen.say(f"decks.back.{kind}"),
    )
