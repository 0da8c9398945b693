"""A career after one mission of the day, the lines that it heard, and a game with marks."""

from game.chronicle.career import CAREER, career_document
from game.model.events import Quipped
from game.session.storage.heard import HEARD, HeardLines
from game.session.storage.saves import read_game
from tests.samples.test_samples import sample
from tests.ui.fakes import FakeStorage


def test_the_career_opens_whole():
    career = career_document(FakeStorage({CAREER: sample("career-1.json")})).value
    assert (career.games, career.best.merit, len(career.recent)) == (1, 5, 1)
    assert [it.performance.grades for it in career.dailies] == [("praised",)]


def test_the_lines_heard_keep_their_order():
    heard = HeardLines(FakeStorage({HEARD: sample("lines-heard-1.json")})).patterns
    assert next(iter(heard)).startswith("overlord.")
    assert list(heard.values()) == list(range(len(heard)))


def test_a_save_keeps_its_marks():
    log = read_game(sample("marks-save-1.json")).log
    [marking] = [event.marking for event in log if isinstance(event, Quipped) and event.marking]
    assert (marking.marks, marking.merit) == ({"card", "manners", "mission"}, 5)
