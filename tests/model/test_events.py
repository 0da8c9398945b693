"""Which events of a log still stand after undoing."""

from game.model.events import Questioned, Undone, standing

A, B, C, D = map(Questioned, range(4))


def test_with_no_undo_every_event_stands():
    assert standing([A, B, C]) == [A, B, C]


def test_an_undo_takes_back_everything_from_its_position_onward():
    assert standing([A, B, C, Undone(since=1)]) == [A]


def test_events_after_an_undo_stand():
    assert standing([A, B, Undone(since=1), C]) == [A, C]


def test_positions_count_undone_events_and_the_undos_themselves():
    assert standing([A, B, Undone(since=1), C, D, Undone(since=4)]) == [A, C]


def test_a_second_undo_may_reach_back_past_the_first():
    assert standing([A, B, C, Undone(since=2), Undone(since=0), D]) == [D]


def test_undoing_a_move_that_caused_no_event_takes_nothing_back():
    assert standing([A, Undone(since=1)]) == [A]
