"""The chronicle as one picture, laid out from the top down."""

from collections.abc import Iterator
from math import cos, pi, sin, sqrt

from game.chronicle.record import Deed, Prop
from game.model.cards import CardType
from game.ui.chronicle import web
from game.ui.chronicle.awards import WordedAward, awards
from game.ui.chronicle.drawing import (
    BONE,
    CELL,
    DIM,
    EDGE,
    EMBER,
    GOLD,
    INK,
    NIGHT,
    STONE,
    bold,
    circle,
    gothic,
    italic,
    panel,
    wrapped,
)
from game.ui.chronicle.retelling import Retelling, fate, headline, victory
from game.ui.core.icons import TYPE_ICONS, Icon
from game.ui.core.ports.sharing import (
    Drawable,
    Drawing,
    Font,
    Glow,
    Glyph,
    Inset,
    Measure,
    PathShape,
    TextLine,
)
from game.ui.widgets.people import avatar_icon

WIDTH = 1080
_MIDDLE, _MARGIN, _GAP = WIDTH / 2, 60, 20
_INSIDE = WIDTH - 2 * _MARGIN
_CARD_WIDTH, _CARD_HEIGHT = 210, 290
_CARD_COLOURS = dict(
    zip(CardType, ("#1f5c99", "#8a5a10", "#27693f", "#9c2230", "#6a3aa0", "#0d6b70"), strict=True)
)


def poster(telling: Retelling, site: str, measure: Measure) -> Drawing:
    return _Poster(telling, measure).picture(site)


class _Poster:
    def __init__(self, telling: Retelling, measure: Measure) -> None:
        self._telling, self._pen, self._measure = telling, telling.pen, measure
        self._shapes: list[Drawable | Glow | Inset] = []
        self._y = 44.0

    def picture(self, site: str) -> Drawing:
        pen, outcome = self._pen, self._telling.outcome
        self._write(pen.text("title"), gothic(64), BONE)
        self._write(self._telling.dateline, Font(28), DIM, after=24)
        if best := self._telling.best_excuse():
            self._write(pen.text("award.best"), gothic(48), GOLD, after=10)
            self._scroll(best, lines=9)
        self._scroll(self._telling.task()[1])
        spotlight = self._y + _CARD_HEIGHT / 2
        self._dock()
        self._write(headline(pen, outcome), gothic(84), EMBER, lines=3)
        self._write(self._charges(), Font(32), DIM, lines=2)
        self._write(fate(pen, outcome), italic(36), BONE, lines=2)
        self._write(victory(pen, outcome), gothic(56), GOLD, lines=2)
        self._y += 30
        self._quote()
        self._web()
        self._awards()
        self._write(site.rsplit("://", maxsplit=1)[-1].rstrip("/"), bold(28), GOLD)
        self._write(pen.text("share.credit"), Font(20), DIM)
        height = round(self._y + 48)
        return Drawing(WIDTH, height, [*_backdrop(height, spotlight), *self._shapes])

    def _write(self, text: str, font: Font, colour: str, lines: int = 1, after: int = 0) -> None:
        for line in wrapped(text, font, _INSIDE - 60, self._measure, lines):
            self._y += 1.15 * font.size
            self._shapes.append(TextLine(line, _MIDDLE, self._y - 0.25 * font.size, font, colour))
        self._y += after

    def _scroll(self, words: str, lines: int = 4) -> None:
        top, under = self._y, len(self._shapes)
        self._y += 20
        self._write(words, italic(36), INK, lines, after=20)
        self._shapes.insert(under, PathShape(panel(_MARGIN, top, _INSIDE, self._y - top, 18), BONE))
        self._y += 36

    def _dock(self) -> None:
        """The culprits behind bars, between the first card of the game and the last."""
        chronicle, y = self._telling.chronicle, self._y + _CARD_HEIGHT / 2
        laid = chronicle.of(Deed.TOLD, Deed.BLAMED, Deed.INTERRUPTED, Deed.CONTRADICTED)
        if cards := [chronicle.props[card] for entry in laid for card in entry.cards]:
            self._shapes += self._card(cards[0], _MARGIN, "first")
            self._shapes += self._card(cards[-1], WIDTH - _MARGIN - _CARD_WIDTH, "last")
        culprits = chronicle.outcome.culprits[:4]
        radius = min(135, 245 / max(len(culprits), 1))
        for at, culprit in enumerate(culprits):
            x = _MIDDLE + radius * (2 * at + 1 - len(culprits))
            self._shapes += _behind_bars(avatar_icon(culprit.avatar), x, y, radius - 8)
        if not culprits:
            self._shapes.append(Glyph(Icon.OVERLORD, _MIDDLE, y, 260, EMBER))
        self._y += _CARD_HEIGHT + 50

    def _card(self, prop: Prop, left: float, which: str) -> Iterator[Drawable]:
        x, top, colour = left + _CARD_WIDTH / 2, self._y, _CARD_COLOURS[prop.type]
        yield PathShape(panel(left, top, _CARD_WIDTH, _CARD_HEIGHT, 18), colour)
        yield PathShape(panel(left + 6, top + 172, _CARD_WIDTH - 12, _CARD_HEIGHT - 178, 13), BONE)
        yield Glyph(prop.icon, x, top + 88, 140, BONE, spare=TYPE_ICONS[prop.type])
        title, font = self._telling.words(prop.title), gothic(29)
        lines = wrapped(title, font, _CARD_WIDTH - 28, self._measure, 3)
        for at, line in enumerate(lines):
            yield TextLine(line, x, top + 237 + 31 * (at - (len(lines) - 1) / 2), font, INK)
        yield TextLine(self._pen.text(f"share.{which}"), x, top + _CARD_HEIGHT + 30, Font(24), DIM)

    def _charges(self) -> str:
        pen, people = self._pen, self._telling.people
        looks = (e for e in self._telling.chronicle.of(Deed.WITHERED) if people[e.seat].culprit)
        reasons = [pen.text(f"because.{r}") for r in dict.fromkeys(look.reason for look in looks)]
        return pen.text("share.charges", reasons=pen.listing(reasons)) if reasons else ""

    def _quote(self) -> None:
        """A culprit's last words or, failing those, anybody's."""
        said = self._telling.chronicle.of(Deed.SAID)
        guilty = [entry for entry in said if self._telling.people[entry.seat].culprit]
        for entry in (guilty or said)[-1:]:
            self._scroll(self._telling.sentence(entry))

    def _web(self) -> None:
        if not self._telling.blames:
            return
        ring, top, under = web.Web(self._telling), self._y, len(self._shapes)
        scale = min(2.1, max(1.75, 620 / ring.height))
        self._y += 20
        self._write(self._pen.text("chronicle.web"), gothic(44), GOLD, after=10)
        left = _MIDDLE - scale * web.WIDTH / 2
        self._shapes.append(Inset(left, self._y, scale, ring.marks(self._measure)))
        self._y += scale * ring.height + 10
        frame = PathShape(panel(_MARGIN, top, _INSIDE, self._y - top, 24), f"{NIGHT}d9", EDGE, 2)
        self._shapes.insert(under, frame)
        self._y += _GAP

    def _awards(self) -> None:
        given = awards(self._telling.chronicle, self._pen)
        width, height = (_INSIDE - _GAP) / 2, 140
        for row in (given[at : at + 2] for at in range(0, len(given), 2)):
            left = _MARGIN if len(row) == 2 else _MIDDLE - width / 2
            for at, award in enumerate(row):
                x = left + at * (width + _GAP)
                self._shapes.append(PathShape(panel(x, self._y, width, height, 20), STONE, EDGE, 2))
                self._shapes += self._award(award, x, width - 135)
            self._y += height + _GAP
        self._y += 8

    def _award(self, award: WordedAward, left: float, room: float) -> Iterator[Drawable]:
        pen, who = self._pen, award.names
        if len(award.holders) > 1 and self._measure(who, bold(34)) > room:
            first = self._telling.name(award.holders[0].seat)
            rest = pen.text("award.others", count=len(award.holders) - 1)
            short = wrapped(first, bold(34), room / 2, self._measure)
            who = pen.listing([*short, rest])
        yield Glyph(award.icon, left + 62, self._y + 70, 80, GOLD)
        rows = (
            (award.title, gothic(32), GOLD, 44),
            (who, bold(34), BONE, 84),
            (award.why, Font(23), DIM, 116),
        )
        for text, font, colour, down in rows:
            for line in wrapped(text, font, room, self._measure):
                yield TextLine(line, left + 120, self._y + down, font, colour, centred=False)


def _backdrop(height: int, y: float) -> Iterator[Drawable | Glow]:
    yield PathShape(panel(0, 0, WIDTH, height, 0), NIGHT)
    yield Glow(_MIDDLE, 0, 900, "#3f1c4a")
    yield Glow(_MIDDLE, y, 560, "#7a2413")
    angles = (pi * step / 24 for step in range(48))
    rim = [f"{_MIDDLE + 2 * height * cos(a):.0f} {y + 2 * height * sin(a):.0f}" for a in angles]
    rays = (f"M{_MIDDLE} {y}L{a}L{b}Z" for a, b in zip(rim[::2], rim[1::2], strict=True))
    yield PathShape("".join(rays), f"{EMBER}0a")
    yield PathShape(panel(18, 18, WIDTH - 36, height - 36, 26), stroke=f"{GOLD}80", width=3)


def _behind_bars(face: str, x: float, y: float, radius: float) -> Iterator[Drawable]:
    yield PathShape(circle(x, y, radius), CELL)
    yield Glyph(face, x, y, 1.45 * radius, BONE)
    for aside in (-0.72, -0.24, 0.24, 0.72):
        half = radius * sqrt(1 - aside**2) - 3
        bar = f"M{x + aside * radius:.0f} {y - half:.0f}v{2 * half:.0f}"
        yield PathShape(bar, stroke="#17101c", width=radius / 10)
        yield PathShape(bar, stroke="#6d6178", width=radius / 22)
    yield PathShape(circle(x, y, radius), stroke=EMBER, width=radius / 14)
