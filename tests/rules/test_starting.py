"""Who may sit down, what each deck can deal, and the deal itself."""

from dataclasses import replace

import pytest

from game.decks.boxes import Box
from game.model.cards import Action, Excuse
from game.model.events import Crowned, Joined, MissionSet, PlanSet, RoundBegan
from game.model.faults import Fault
from game.model.moves import ChangeMission, Question
from game.model.players import Player
from game.model.table import RuleSet
from game.rules import referee
from game.rules.chance import next_seed, roll
from game.rules.seating import capacity, crowds_one_box
from tests.rules.random_play import BOXES, new_game, player
from tests.rules.tables import classic_table, dealt_table, refused

CLASSIC, SCORED = RuleSet.CLASSIC, RuleSet.SCORED
both_rule_sets = pytest.mark.parametrize("rules", RuleSet)


def start(rules, *players, overlord=None):
    return referee.start(BOXES[Box.RED], referee.Setup(rules, players, overlord), "test")[0]


def ids(cards):
    return [card.id for card in cards]


def test_a_box_holds_121_excuses_and_37_actions_and_both_hold_them_all():
    red, green, both = (BOXES[box] for box in (Box.RED, Box.GREEN, Box.BOTH))
    assert [(len(box.excuses), len(box.actions)) for box in (red, green)] == [(121, 37)] * 2
    assert len(set(both.cards)) == 316
    assert set(both.cards) == {*red.cards, *green.cards}


@both_rule_sets
@pytest.mark.parametrize("players", [3, 16])
def test_three_to_sixteen_play(rules, players):
    assert len(new_game(rules, players=players).table.players) == players


@both_rule_sets
def test_two_are_too_few(rules):
    with refused(Fault.TOO_FEW_PLAYERS):
        new_game(rules, players=2)


@both_rule_sets
def test_seventeen_are_too_many(rules):
    with refused(Fault.TOO_MANY_PLAYERS):
        new_game(rules, players=17)


@pytest.mark.parametrize("box", [Box.RED, Box.GREEN])
@pytest.mark.parametrize(("rules", "most"), [(CLASSIC, 13), (SCORED, 12)])
def test_one_box_deals_to_thirteen_in_classic_and_twelve_in_scored(box, rules, most):
    table = new_game(rules, box, most).table
    assert {table.player(seat).actions for seat in table.minions} == {3}
    with refused(Fault.DECK_TOO_SMALL):
        new_game(rules, box, most + 1)


@pytest.mark.parametrize(
    ("rules", "excuses", "most"),
    [(CLASSIC, 9, 4), (CLASSIC, 8, 3), (SCORED, 23, 4), (SCORED, 22, 3)],
)
def test_a_deck_with_few_excuses_seats_those_it_can_deal_to(rules, excuses, most):
    red = BOXES[Box.RED]
    assert capacity(replace(red, excuses=red.excuses[:excuses]), rules) == most


def test_both_boxes_are_proposed_from_eleven_in_classic_and_eight_in_scored():
    assert [crowds_one_box(CLASSIC, players) for players in (10, 11)] == [False, True]
    assert [crowds_one_box(SCORED, players) for players in (7, 8)] == [False, True]


@both_rule_sets
def test_the_table_may_choose_its_overlord(rules):
    assert dealt_table(rules, overlord=2).overlord.name == "Ben"


@both_rule_sets
def test_the_lot_can_fall_on_anyone(rules):
    assert {new_game(rules, seed=str(seed)).table.overlord for seed in range(30)} == {0, 1, 2, 3}


@both_rule_sets
def test_the_overlord_must_be_one_of_the_players(rules):
    with refused(Fault.NOT_YOUR_SEAT):
        start(rules, player(0), player(1), player(2), overlord=7)


def test_two_players_cannot_share_a_seat():
    with refused(Fault.NOT_YOUR_SEAT):
        start(CLASSIC, player(0), player(1), Player(1, "Ben"))


def test_two_players_cannot_share_a_name():
    with refused(Fault.NAME_TAKEN):
        start(CLASSIC, Player(0, "Ana"), Player(1, "Ben"), Player(2, "ana"))


@both_rule_sets
def test_a_rematch_carries_over_no_looks_points_or_cards(rules):
    points = BOXES[Box.RED].excuses[:2]
    veterans = [replace(player(seat), looks=2, excuses=1, points=points) for seat in range(3)]
    assert start(rules, *veterans) == start(rules, *map(player, range(3)))


def test_a_classic_overlord_holds_no_cards_and_each_minion_three_and_three():
    table = dealt_table(CLASSIC)
    assert table.olga.hand == (0, 0)
    assert table.ana.hand == table.ben.hand == table.cy.hand == (3, 3)


def test_a_classic_overlord_begins_by_questioning_any_minion():
    table = dealt_table(CLASSIC)
    assert table.awaited == ["Olga"]
    assert table.olga.targets(Question) == ["Ana", "Ben", "Cy"]


def test_a_classic_game_announces_its_players_overlord_and_mission():
    table = dealt_table(CLASSIC, 3)
    arrivals = Joined(0, "Olga", 0), Joined(1, "Ana", 0), Joined(2, "Ben", 0)
    assert table.public.mission in table.state.deck.missions
    assert table.news == (*arrivals, Crowned(0), MissionSet(table.public.mission))


def test_a_redrawn_mission_is_always_a_different_one():
    table = classic_table()
    for _ in range(200):
        before = table.public.mission
        table.olga.plays(ChangeMission(draw=True))
        assert table.public.mission not in (before, None)


def test_the_overlord_may_put_the_mission_away_and_invent_one():
    table = classic_table()
    table.olga.plays(ChangeMission(draw=False))
    assert table.public.mission is None


def test_a_mission_cannot_be_put_away_twice():
    table = classic_table()
    table.olga.plays(ChangeMission(draw=False))
    with refused():
        table.olga.plays(ChangeMission(draw=False))


def test_the_mission_is_fixed_once_play_has_begun():
    table = classic_table()
    table.olga.questions("Ana")
    table.olga.looks_at("Ana")
    assert ChangeMission not in table.olga.choices


def test_in_scored_play_everyone_holds_five_and_three_the_overlord_too():
    table = dealt_table(SCORED)
    assert table.olga.hand == table.ana.hand == table.ben.hand == table.cy.hand == (5, 3)


def test_the_plan_is_three_excuses_from_the_pile_that_score_for_nobody():
    table = dealt_table(SCORED, box=Box.RED)
    assert len(table.public.plan) == 3
    assert table.news[-2:] == (PlanSet(table.public.plan), RoundBegan(1, 0))
    assert (len(table.pile(Excuse)), len(table.pile(Action))) == (121 - 20 - 3, 37 - 12)
    assert table.points == {}


@both_rule_sets
def test_a_seed_always_deals_the_same_game_and_another_seed_another(rules):
    assert new_game(rules, seed="1") == new_game(rules, seed="1")
    assert new_game(rules, seed="1").hands != new_game(rules, seed="2").hands


def test_a_seed_deals_the_same_cards_on_every_python():
    """Shared links and saves rely on it. The deck is numbered, so the cards may be rewritten."""
    red = BOXES[Box.RED]
    deck = replace(
        red,
        excuses=tuple(replace(card, id=f"e{n}") for n, card in enumerate(red.excuses)),
        actions=tuple(replace(card, id=f"a{n}") for n, card in enumerate(red.actions)),
    )
    state, _ = referee.start(deck, referee.Setup(SCORED, tuple(map(player, range(3)))), "1")
    deal = [" ".join(ids(state.hands[seat].cards)) for seat in range(3)]
    assert (state.table.overlord, ids(state.table.plan)) == (1, ["e99", "e97", "e39"])
    assert deal == [
        "e28 e10 e0 e92 e82 a13 a27 a17",
        "e72 e55 e98 e116 e57 a9 a26 a33",
        "e47 e77 e49 e78 e44 a20 a10 a35",
    ]


def test_rolls_and_new_seeds_are_the_same_on_every_python():
    assert [roll("1", draw, 100) for draw in range(5)] == [13, 56, 14, 57, 24]
    assert next_seed("1") == "1172f112787562f16314b3ce8c17d772"
