"""A chronicle on the page: the sentence, and under it all that led there."""

from game.chronicle.archive import Archive
from game.chronicle.record import Chronicle, ChronicleEntry, Deed, GameResult, Person, Prop
from game.ui.chronicle import retelling, web
from game.ui.chronicle.awards import WordedAward, awards
from game.ui.chronicle.drawing import estimate
from game.ui.chronicle.retelling import Retelling, fenced
from game.ui.chronicle.svg import svg
from game.ui.core.icons import Icon, icon
from game.ui.core.markup import NOTHING, Html, box, html, isolated, join, tag
from game.ui.core.pen import Pen
from game.ui.widgets.layout import caption, group, warning
from game.ui.widgets.people import look_pips, portrait

_ON_THE_PODIUM = 4
_PICTURES = {
    Deed.JOINED: Icon.ENTER,
    Deed.LEFT: Icon.LEAVE,
    Deed.CROWNED: Icon.CROWN,
    Deed.ROUND_BEGAN: Icon.CROWN,
    Deed.BLAMED: Icon.BLAME,
    Deed.INTERRUPTED: Icon.INTERRUPT,
    Deed.SWAPPED: Icon.SWAP,
    Deed.CHALLENGED: Icon.CHALLENGE,
    Deed.SILENCED: Icon.SILENCE,
    Deed.WITHERED: Icon.LOOK,
    Deed.BEGGED: Icon.MERCY,
    Deed.MERCY_DENIED: Icon.NO_MERCY,
    Deed.MERCY_STOOD: Icon.AYE,
    Deed.SPARED: Icon.AYE,
    Deed.VOTED: Icon.PLAYERS,
    Deed.BOT_IN: Icon.BOT,
    Deed.BOT_OUT: Icon.ENTER,
    Deed.SKULL: Icon.SKULL,
    Deed.REFUSED: Icon.NO_MERCY,
}


def section(classes: str, title: str, *parts: Html) -> Html:
    return group(title, *parts, classes=f"leaf {classes}")


def scrolling_body(label: str, *parts: Html, name: str = "annals") -> Html:
    tags = '<div class="{name}-body" role="region" tabindex="0" aria-label="{label}">{parts}</div>'
    return html(tags, name=name, label=label, parts=join(parts))


def unsaved_warning(pen: Pen, archive: Archive, name: str) -> Html:
    unsaved = archive.documents.unsaved(name)
    return warning(pen.say("archive.unsaved"), role="") if unsaved else NOTHING


def sentence_html(pen: Pen, outcome: GameResult) -> Html:
    faces = [portrait(person.avatar) for person in outcome.culprits] or [portrait(0, overlord=True)]
    fate, victory = retelling.fate(pen, outcome), retelling.victory(pen, outcome)
    return box(
        "sentence",
        box("culprits", *faces),
        tag("h1", retelling.headline(pen, outcome)),
        fate and tag("p", fate),
        victory and html("<h2>{cup}<span>{won}</span></h2>", cup=icon(Icon.WINNER), won=victory),
        _points(pen, outcome) if outcome.rules.traits.has_points else NOTHING,
    )


def _points(pen: Pen, outcome: GameResult) -> Html:
    present = sorted(
        (p for p in outcome.people if not p.left), key=lambda p: (-p.points, -p.winner)
    )
    rows = (
        html(
            "<li>{face}<bdi>{name}</bdi> <b>{points}</b></li>",
            face=portrait(person.avatar),
            name=fenced(pen, person.name),
            points=pen.say("count.points", count=person.points),
        )
        for person in present[:_ON_THE_PODIUM]
    )
    why = retelling.why_they_won(pen, outcome)
    return box("podium", why and tag("p", why), tag("ol", *rows))


class ChronicleView:
    """It holds no controls, so it is written once in each language."""

    def __init__(self, chronicle: Chronicle) -> None:
        self.chronicle = chronicle
        self._written: dict[str, tuple[Html, Html]] = {}

    def html(self, pen: Pen, *extras: Html) -> Html:
        """`extras` go after the summary, and before the story, which is long."""
        if pen.language.code not in self._written:
            telling = Retelling(pen, self.chronicle)
            summary = join((_awards(telling), _web(telling), _standings(telling)))
            self._written[pen.language.code] = summary, _story(telling)
        summary, story = self._written[pen.language.code]
        return box("chronicle", summary, *extras, story)


def _awards(telling: Retelling) -> Html:
    pen = telling.pen
    rows = join(_award(telling, award) for award in awards(telling.chronicle, pen))
    return section("awards", pen.text("chronicle.awards"), tag("ul", rows))


def _award(telling: Retelling, award: WordedAward) -> Html:
    return html(
        '<li data-award="{kind}">{icon}<h3>{title}</h3><b>{names}</b><small>{why}</small></li>',
        kind=award.kind,
        icon=icon(award.icon),
        title=award.title,
        names=telling.best_excuse() if award.kind == "best" else award.names,
        why=award.why,
    )


def _web(telling: Retelling) -> Html:
    pen, journey = telling.pen, telling.journey()
    if not telling.blames:
        return section("journey", pen.text("chronicle.web"), tag("p", journey[0]))
    ring = web.Web(telling)
    lines = tag("ul", *(tag("li", line) for line in journey))
    return section(
        "journey",
        pen.text("chronicle.web"),
        svg(ring.marks(estimate), web.WIDTH, ring.height, f"{journey[0]} {journey[-1]}"),
        caption(pen.say("chronicle.web.key")),
        tag("details", tag("summary", pen.say("chronicle.web.words")), lines),
    )


def _standings(telling: Retelling) -> Html:
    rows = join(_standing(telling, person) for person in retelling.ranked(telling.outcome))
    people = tag("ol", rows, classes="people")
    return section("standings", telling.pen.text("verdict.standings"), people)


def _standing(telling: Retelling, person: Person) -> Html:
    pen = telling.pen
    points = tag("b", pen.say("count.points", count=person.points))
    return html(
        '<li class="row">{face}<p>{name}<small>{note}</small></p>{points}{pips}</li>',
        face=portrait(person.avatar, overlord=person.overlord),
        name=isolated(fenced(pen, person.name)),
        note=retelling.note(pen, person),
        points=points if telling.traits.has_points and not person.left else NOTHING,
        pips=NOTHING if person.overlord else look_pips(pen, person.looks),
    )


def _story(telling: Retelling) -> Html:
    heading, task = telling.task()
    opening = box("task", tag("h3", heading), tag("p", task))
    chapters = (_chapter(telling, chapter) for chapter in telling.chapters())
    return section("tale", telling.pen.text("chronicle.story"), opening, *chapters)


def _chapter(telling: Retelling, chapter: retelling.Chapter) -> Html:
    rows = (_entry(telling, entry) for entry in chapter.entries)
    return join((tag("h3", chapter.title), tag("ol", *rows)))


def _entry(telling: Retelling, entry: ChronicleEntry) -> Html:
    if entry.deed is Deed.SAID:
        person = telling.people[entry.seat]
        picture = portrait(person.avatar, overlord=person.overlord)
    elif entry.cards:
        picture = _token(telling.chronicle.props[entry.cards[-1]])
    else:
        picture = icon(_PICTURES.get(entry.deed, Icon.OVERLORD))
    return tag("li", picture, tag("p", telling.sentence(entry)), classes=f"deed-{entry.deed}")


def _token(prop: Prop) -> Html:
    template = '<span class="token type-{kind}"><span class="card-art">{art}</span></span>'
    return html(template, kind=prop.type, art=icon(prop.icon))
