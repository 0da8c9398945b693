"""The illustrated rules, which open at the part in play."""

from dataclasses import dataclass
from functools import partial

from game.decks.boxes import Box
from game.model import phases
from game.model.cards import PLAIN_TYPES, Action, CardType, Use
from game.model.table import RuleSet, Table
from game.ui.core.frame import Sheet
from game.ui.core.icons import LOOK_FACES, Icon, icon
from game.ui.core.markup import NOTHING, Html, attributes, box, html, join
from game.ui.core.pen import Pen
from game.ui.core.shell import Shell
from game.ui.widgets.cards import action_card, excuse_card, type_badge


@dataclass(frozen=True)
class Excuses:
    """A picture of this many Excuses."""

    count: int


Illustration = str | Action | CardType | Excuses


def _action(*plays: Use, kind: CardType = CardType.MONSTER, skull: bool = False) -> Action:
    return Action("example", kind, skull, plays)


_BLAME, _INTERRUPT = _action(Use.BLAME), _action(Use.INTERRUPT)
_SKULLED = _action(Use.BLAME, Use.INTERRUPT, skull=True)

PARTS: dict[RuleSet, dict[str, tuple[Illustration, ...]]] = {
    RuleSet.CLASSIC: {
        "idea": (Icon.OVERLORD, Excuses(2)),
        "turn": (Excuses(1), _BLAME),
        "first_round": (Icon.BLAME, Icon.PLAYERS),
        "cutting_in": (_INTERRUPT, Excuses(1)),
        "green": (_action(Use.SWAP), _action(Use.NO_WAY)),
        "looks": LOOK_FACES,
        "ping_pong": (Icon.BLAME, Icon.PING_PONG),
        "plea": (Icon.MERCY, _SKULLED),
        "company": (Icon.ENTER, Icon.LEAVE),
    },
    RuleSet.SCORED: {
        "points": (Excuses(3),),
        "draw": (Icon.DISCARD, Icon.DRAW),
        "accuse": PLAIN_TYPES,
        "challenge": (Icon.OVERLORD, _BLAME),
        "interrupt": (_INTERRUPT, Icon.SILENCE),
        "blame": (_action(Use.BLAME, kind=CardType.PLACE), Excuses(1)),
        "mercy": (Icon.MERCY, Icon.NO_MERCY, _SKULLED),
        "end": (Icon.SKULL, Icon.WINNER),
        "company": (Icon.ENTER, Icon.LEAVE),
    },
}
# Every rule set has a first question, later ones and a verdict. Its other phases are its own.
SHARED_PHASE_PARTS = {
    RuleSet.CLASSIC: ("idea", "looks", "plea"),
    RuleSet.SCORED: ("accuse", "accuse", "end"),
}
_PHASE_PARTS = {
    phases.Turn: "turn",
    phases.Plea: "plea",
    phases.Discarding: "draw",
    phases.Answering: "accuse",
    phases.Reacting: "challenge",
    phases.Ruling: "interrupt",
    phases.Blaming: "blame",
    phases.Begging: "mercy",
}


def part_in_play(table: Table) -> str:
    first, later, verdict = SHARED_PHASE_PARTS[table.rules]
    match table.phase:
        case _ if table.short_handed:
            return "company"
        case phases.Questioning(opening=opening):
            return first if opening else later
        case phases.Verdict():
            return verdict
        case phases.Answering(cause=phases.Cause.CHALLENGED):
            return "challenge"
    return _PHASE_PARTS[type(table.phase)]


def open_rulebook(shell: Shell, table: Table | None) -> None:
    if table is None:
        _open(shell, RuleSet.CLASSIC)
    else:
        _open(shell, table.rules, part_in_play(table))


def _open(shell: Shell, rules: RuleSet, current: str | None = None) -> None:
    shell.open(partial(_sheet, shell, rules, current), f"rule-{current}" if current else "sheet")


def _sheet(shell: Shell, rules: RuleSet, current: str | None, pen: Pen) -> Sheet:
    labels = {other: pen.say(f"rules.{other}") for other in RuleSet}
    tabs = pen.options("rulebook", labels, rules, partial(_open, shell))
    parts = (_part(shell, pen, rules, part, current=part == current) for part in PARTS[rules])
    return Sheet(pen.say("rules.title"), box("row", tabs), *parts)


def _part(shell: Shell, pen: Pen, rules: RuleSet, part: str, *, current: bool) -> Html:
    key = f"rule.{part}"
    has_ruling = f"{key}.ruling" in pen.language
    ruling = '<p class="aside"><b>{label}</b> {words}</p>'
    return html(
        '<article id="rule-{part}" class="rule" tabindex="-1"{current}><h3>{title}</h3>'
        '<div class="rule-picture" aria-hidden="true">{pictures}</div><p>{words}</p>{ruling}'
        "</article>",
        part=part,
        current=attributes({"aria-current": current or None}),
        title=pen.say(key),
        pictures=join(_picture(shell, pen, rules, picture) for picture in PARTS[rules][part]),
        words=pen.say(f"{key}.text"),
        ruling=html(ruling, label=pen.say("rule.ruling"), words=pen.say(f"{key}.ruling"))
        if has_ruling
        else NOTHING,
    )


def _picture(shell: Shell, pen: Pen, rules: RuleSet, picture: Illustration) -> Html:
    match picture:
        case Action():
            return action_card(pen, picture, typed=rules.traits.has_types)
        case CardType():
            return type_badge(pen, picture)
        case Excuses(count):
            deck = shell.boxes[Box.GREEN].excuses
            kinds = (CardType.PLACE, CardType.PERSON, CardType.OBJECT)[:count]
            return join(excuse_card(pen, next(c for c in deck if c.type is t)) for t in kinds)
        case _:
            return icon(picture)
