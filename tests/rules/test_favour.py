"""How often a table's own cards and missions come up in a mix, over many seeded deals."""

from dataclasses import replace

import pytest

from game.decks.boxes import Box
from game.decks.custom import CustomDeck, in_every_language
from game.decks.playing import OWN, playable
from game.model.cards import PLAIN_TYPES, Excuse, Mission
from game.model.events import Told
from game.model.players import Player
from game.model.table import RuleSet
from game.rules import referee
from tests.bots.court import Court
from tests.rules.random_play import BOXES

SEEDS = 400
GAMES = 20
PLAYERS = tuple(Player(seat, f"Player {seat}", seat) for seat in range(4))


def mix(cards=0, missions=0):
    words = in_every_language("Pete")
    excuses = tuple(Excuse(f"c{n}", PLAIN_TYPES[n % 5], "", words, words) for n in range(cards))
    own = CustomDeck("Ours", excuses, tuple(Mission(f"m{n}", words) for n in range(missions)))
    return playable(own, BOXES[Box.RED], mixed=True)


def deals(deck, rules=RuleSet.CLASSIC):
    setup = referee.Setup(rules, PLAYERS, 0)
    return [referee.start(deck, setup, str(seed))[0] for seed in range(SEEDS)]


def own_share(things):
    return sum(thing.id.startswith(OWN) for thing in things) / len(things)


@pytest.mark.parametrize(("count", "share"), [(1, 0.5), (3, 0.75), (20, 0.75)])
def test_own_missions_open_most_games(count, share):
    missions = [state.table.mission for state in deals(mix(missions=count))]
    assert own_share(missions) == pytest.approx(share, abs=0.07)


@pytest.mark.parametrize("rules", RuleSet)
@pytest.mark.parametrize(("count", "low", "high"), [(3, 0.12, 0.3), (20, 0.45, 0.55)])
def test_own_cards_fill_much_of_the_first_hands(rules, count, low, high):
    hands = [hand for state in deals(mix(count), rules) for hand in state.hands.values()]
    assert low < own_share([card for hand in hands for card in hand.excuses]) < high


def test_a_deck_bigger_than_the_box_is_dealt_as_if_it_had_no_favour():
    deck = mix(200)
    plain = replace(deck, favoured=())
    setup = referee.Setup(RuleSet.CLASSIC, PLAYERS, 0)
    assert referee.start(deck, setup, "1")[0].hands == referee.start(plain, setup, "1")[0].hands


def test_a_seed_with_no_mix_deals_what_it_always_did():
    state = referee.start(BOXES[Box.RED], referee.Setup(RuleSet.CLASSIC, PLAYERS, 0), "1")[0]
    assert [state.table.mission.id, *(card.id for card in state.hands[3].excuses)] == [
        "mission-candy",
        "two-guards",
        "docks",
        "your-sworn-enemy",
    ]


@pytest.mark.parametrize(("count", "least"), [(3, 0.06), (10, 0.2), (30, 0.4)])
def test_own_cards_are_told_more_often_in_whole_games(count, least):
    """With `-s`, it prints the figures that the manual gives."""
    shares = []
    for deck in (mix(count), replace(mix(count), favoured=())):
        logs = (Court(RuleSet.CLASSIC, 5, seed, deck).play().log for seed in range(GAMES))
        shares.append(own_share([e.excuse for log in logs for e in log if isinstance(e, Told)]))
    print(f"{count} own cards: {shares[0]:.0%} of those told, and {shares[1]:.0%} with no favour")
    assert shares[0] > max(least, 1.2 * shares[1])
