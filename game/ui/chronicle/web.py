"""How the blame travelled: the minions in a ring, and an arrow for each way that it went."""

from collections import Counter
from collections.abc import Iterator
from math import cos, pi, sin

from game.chronicle.record import Person
from game.ui.chronicle import drawing
from game.ui.chronicle.drawing import BONE, CELL, EDGE, EMBER, GOLD, NIGHT, STONE, bold, circle
from game.ui.chronicle.retelling import Retelling
from game.ui.core.icons import Icon
from game.ui.core.ports.sharing import Drawable, Glyph, Measure, PathShape, TextLine
from game.ui.widgets.people import avatar_icon

WIDTH = 400
MOST_FACES = 20  # only a game with many leavers has more, and the words name them all
_MARGIN = 32  # above and below the ring, for a name and its Looks


class Web:
    """Points are complex numbers: x + yj."""

    def __init__(self, telling: Retelling) -> None:
        self._telling = telling
        self._people = _faces(telling)
        count = len(self._people)
        self._radius = 30 if count <= 6 else 23 if count <= 10 else 17
        self._name_width = 104 if count <= 6 else 84 if count <= 10 else 62
        across, down = (WIDTH - self._name_width) / 2 - 6, min(max(28 * count, 110), 180)
        turn = -pi / 2 - (0 if count % 2 else pi / max(count, 1))  # so that the top is level
        angles = (turn + 2 * pi * at / count for at in range(count))
        across *= 1.3 if count == 4 else 1  # a square stands well inside its ring
        ring = [complex(across * cos(angle), down * sin(angle)) for angle in angles]
        top, bottom = min((p.imag for p in ring), default=0), max((p.imag for p in ring), default=0)
        edge = self._radius + _MARGIN + 6
        self.height = round(bottom - top + 2 * edge)
        self._centre = complex(WIDTH / 2, edge - top)
        self._spots = {p.seat: self._centre + at for p, at in zip(self._people, ring, strict=True)}

    def marks(self, measure: Measure) -> list[Drawable]:
        blames = [pair for pair in self._telling.blames if self._spots.keys() >= set(pair)]
        counts = Counter(pair for pair in blames if pair[0] != pair[1])
        last = self._telling.blames[-1:]
        order = sorted(counts, key=lambda pair: (pair in last, counts[pair]))
        arrows = [self._arrow(pair, counts[pair]) for pair in order]
        layers = (
            *(arrow for arrow, _ in arrows),
            *(badge for _, badge in arrows),
            *(self._face(person, measure) for person in self._people),
        )
        return [mark for layer in layers for mark in layer]

    def _curve(self, start: complex, end: complex, width: float) -> tuple[complex, ...]:
        """Its tail, bend, neck and tip. It keeps to one side, clear of any arrow coming back."""
        middle, way, count = (start + end) / 2, end - start, len(self._people)
        bend = middle + way / abs(way) * -1j * (70 if count == 2 else 1.1 * self._radius)
        bend += (self._centre - middle) * (0.35 if count > 6 else 0)  # clear of the neighbours
        out, back = ((bend - point) / abs(bend - point) for point in (start, end))
        tip = end + back * (self._radius + 3)
        return start + out * (self._radius + 4), bend, tip + back * (6 + 1.6 * width), tip

    def _arrow(self, pair: tuple[int, int], count: int) -> tuple[list[Drawable], list[Drawable]]:
        """The arrow, and the count that goes over every arrow."""
        colour = EMBER if pair == self._telling.blames[-1] else GOLD
        width = round(self._radius / 30 * (1.5 + 1.1 * min(count, 5)), 1)
        tail, bend, neck, tip = self._curve(self._spots[pair[0]], self._spots[pair[1]], width)
        barb = (neck - tip) / abs(neck - tip) * 1j * (2.5 + width)
        arrow: list[Drawable] = [
            PathShape(f"M{_xy(tail)}Q{_xy(bend)} {_xy(neck)}", stroke=f"{colour}cc", width=width),
            PathShape(f"M{_xy(tip)}L{_xy(neck + barb)}L{_xy(neck - barb)}Z", fill=colour),
        ]
        spot = 0.49 * tail + 0.42 * bend + 0.09 * neck  # 30% along, short of the busy middle
        x, y, size = spot.real, spot.imag, 5 + self._radius / 5
        badge: list[Drawable] = [
            PathShape(circle(x, y, size), NIGHT, colour, 1.5),
            TextLine(str(count), x, y + 0.42 * size, bold(round(1.35 * size)), BONE),
        ]
        return arrow, badge if count > 1 else []

    def _face(self, person: Person, measure: Measure) -> Iterator[Drawable]:
        spot, radius = self._spots[person.seat], self._radius
        x, y, font = spot.real, spot.imag, bold(round(9 + radius / 3.5))
        ring = EMBER if person.culprit else GOLD if person.winner else EDGE
        yield PathShape(circle(x, y, radius), CELL if person.culprit else STONE, ring, 2.5)
        face = Icon.OVERLORD if person.overlord else avatar_icon(person.avatar)
        yield Glyph(face, x, y, 1.4 * radius, EDGE if person.left else BONE)
        above = y < self._centre.imag - 1
        baseline = y - radius - 6 if above else y + radius + font.size
        for line in drawing.wrapped(
            self._telling.name(person.seat), font, self._name_width, measure
        ):
            yield TextLine(line, x, baseline, font, BONE, halo=NIGHT)
        flame = 0.85 * font.size
        level = baseline - 1.3 * font.size if above else baseline + 0.7 * font.size
        for look in range(person.looks):
            yield Glyph(Icon.LOOK, x + flame * (look - (person.looks - 1) / 2), level, flame, EMBER)


def _faces(telling: Retelling) -> list[Person]:
    involved = Counter(seat for pair in telling.blames for seat in pair)
    people = [p for p in telling.outcome.people if involved[p.seat] or not (p.overlord or p.left)]
    shown = sorted(people, key=lambda person: (person.left, -involved[person.seat]))[:MOST_FACES]
    return [person for person in people if person in shown]


def _xy(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"
