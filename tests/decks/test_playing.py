from collections import Counter
from pathlib import Path

import pytest

from game.decks.boxes import Box, read_boxes
from game.decks.playing import OWN, lacking, playable, topped_up
from game.decks.reading import read
from game.model.players import MAX_PLAYERS, MIN_PLAYERS
from game.model.table import RuleSet
from game.rules.seating import capacity

OURS = (Path(__file__).parents[2] / "cards.json").read_text(encoding="utf-8")
BOXES = read_boxes(OURS)
RED, BOTH = BOXES[Box.RED], BOXES[Box.BOTH]


def people(count):
    return read("People:\n" + "".join(f"Zork {n}\n" for n in range(count))).deck


def test_alone_a_deck_takes_only_the_actions_and_missions_of_a_box():
    deck = playable(people(3), RED)
    assert (len(deck.excuses), deck.actions, deck.missions) == (3, RED.actions, RED.missions)


def test_its_own_missions_replace_the_boxs_unless_it_is_mixed():
    custom = read("Zork\nMission: Well?").deck
    assert [mission.text["en"] for mission in playable(custom, RED).missions] == ["Well?"]
    assert len(playable(custom, RED, mixed=True).missions) == len(RED.missions) + 1


def test_even_a_copy_of_the_boxes_mixes_with_them():
    deck = playable(read(OURS).deck, BOTH, mixed=True)
    assert len(deck.positions) == 2 * len(BOTH.excuses) + len(BOTH.actions)
    assert not [each for each in BOTH.cards + BOTH.missions if each.id.startswith(OWN)]


@pytest.mark.parametrize("rules", RuleSet)
@pytest.mark.parametrize("players", [MIN_PLAYERS, 7, MAX_PLAYERS])
def test_a_deck_lacks_exactly_what_the_rules_need_and_can_be_topped_up(rules, players):
    missing = lacking(playable(people(2), BOTH), rules, players)
    assert capacity(playable(people(2 + missing), BOTH), rules) >= players
    assert capacity(playable(people(1 + missing), BOTH), rules) < players
    full = topped_up(playable(people(2), RED), BOTH, rules, players)
    assert capacity(full, rules) >= players
    assert lacking(full, rules, players) == 0
    assert len(full.positions) == len(full.cards)


def test_topping_up_brings_the_types_that_are_scarce():
    deck = playable(people(10), RED)
    added = topped_up(deck, BOTH, RuleSet.SCORED, 4).excuses[10:]
    assert Counter(card.type for card in added) == dict.fromkeys(
        ["object", "place", "monster", "event", "wild"], 5
    )


def test_a_big_deck_is_not_topped_up():
    deck = playable(people(60), RED)
    assert topped_up(deck, BOTH, RuleSet.CLASSIC, 4) == deck
