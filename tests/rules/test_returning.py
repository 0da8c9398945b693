"""Somebody who leaves and comes back."""

from tests.rules.scenes import ana_pleads
from tests.rules.tables import classic_table, names, scored_table


def test_a_returning_minion_has_their_place_and_their_looks():
    table = classic_table(5)
    table.ana.has_looks(2)
    table.ana.leaves()
    table.ana.joins()
    table.olga.looks_at("Ben")
    assert names(table.public.seats) == ["Olga", "Ana", "Ben", "Cy", "Dee"]
    assert table.public.player(1).looks == 2
    assert table.public.absentees == ()


def test_one_who_left_with_no_looks_is_given_none():
    table = classic_table(4)
    table.ben.has_looks(1)
    table.cy.has_looks(1)
    table.ana.leaves()
    table.ana.joins()
    table.olga.looks_at("Ben")
    assert table.public.player(1).looks == 0


def test_the_place_is_found_even_if_the_neighbour_has_left_too():
    table = classic_table(6)
    table.ben.leaves()
    table.ana.leaves()
    table.ben.joins()
    assert [player.name for player in table.public.everyone][:3] == ["Olga", "Ben", "Cy"]


def test_points_come_back_out_of_the_discards():
    table = scored_table(3)
    table.ana.has_points(2)
    points = table.public.player(1).points
    table.ana.leaves()
    assert table.public.discards.issuperset(points)
    table.ana.joins()
    assert table.public.player(1).points == points
    assert table.public.discards.isdisjoint(points)


def test_one_who_left_during_their_plea_returns_with_two_looks():
    table = ana_pleads()
    table.ana.leaves()
    table.ana.joins()
    assert table.public.player(1).looks == 2
