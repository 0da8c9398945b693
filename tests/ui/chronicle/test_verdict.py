"""The first screen of a scored verdict explains its winner."""

import re

import pytest

from game.chronicle.record import GameResult, Person
from game.model.table import RuleSet
from game.ui.chronicle.view import sentence_html
from game.ui.core.languages import LANGUAGES
from game.ui.core.pen import Pen


@pytest.mark.parametrize(
    ("ben", "cy", "why"),
    [
        (3, 1, ""),
        (4, 1, "Tied with Ben on 4 points. Ana was Overlord more recently."),
        (3, 6, "Cy had the points, but the guilty cannot win."),
    ],
)
def test_the_points_come_with_whatever_they_do_not_explain(ben, cy, why):
    people = (
        Person(0, "Ben", points=ben),
        Person(1, "Ana", points=4, winner=True),
        Person(2, "Cy", points=cy, culprit=True),
    )
    page = sentence_html(Pen(LANGUAGES["en"]), GameResult("one", 0, RuleSet.SCORED, people))
    podium = re.sub("<[^>]*>", "", page.partition('class="podium">')[2])
    rows = [f"{p.name} {p.points} point{'s' * (p.points > 1)}" for p in people]
    order = (2, 1, 0) if cy == 6 else (1, 0, 2)
    assert podium == why + "".join(rows[place] for place in order)
