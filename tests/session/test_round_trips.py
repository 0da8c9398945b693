import pytest

from game.model.cards import Deck
from game.model.events import Event
from game.model.state import State
from game.model.table import RuleSet
from game.session.codec import decode, dumps, parse
from game.session.storage.save_store import read_label
from game.session.storage.saves import SaveWriter, read_game
from tests.rules.tables import classic_table
from tests.session.games import game_at, label_of, random_game, save_of, small_deck


def round_trip(value, kind, deck=None):
    return decode(parse(dumps(value, kind, deck)), kind, deck)


def test_a_deck_keeps_every_word_and_picture():
    deck = small_deck()
    # Cards are equal by id alone.
    assert [vars(card) for card in round_trip(deck, Deck).cards] == list(map(vars, deck.cards))


@pytest.mark.parametrize("rules", RuleSet)
@pytest.mark.parametrize("players", [3, 16])
def test_every_state_and_event_of_a_game_survives_the_codec(rules, players):
    for game in random_game(rules, seed=players, players=players, churn=0.03):
        assert round_trip(game.state, State, game.state.deck) == game.state
    for deck in (game.state.deck, None):
        assert [round_trip(event, Event, deck) for event in game.log] == game.log


@pytest.mark.parametrize("rules", RuleSet)
@pytest.mark.parametrize("seed", range(3))
def test_a_save_after_every_step_opens_as_the_same_game(rules, seed):
    writer = None
    for game in random_game(rules, seed, deck=small_deck(), churn=0.05):
        writer = writer or SaveWriter(game)
        text = writer.write(label_of(game))
        assert (read_game(text), read_label(text)) == (game, label_of(game))


def test_a_save_after_an_undo_opens_as_the_same_game():
    steps = random_game(RuleSet.CLASSIC, 1, deck=small_deck())
    game = [next(steps) for _ in range(4)][-1]
    writer = SaveWriter(game)
    writer.write(label_of(game))
    game.undo()
    assert read_game(writer.write(label_of(game))) == game


def test_a_classic_hand_that_has_grown_large_is_not_taken_for_damage():
    table = classic_table(5)
    for bystander in ("Cy", "Dee", "Cy"):  # each Look ends Ben's turn before he spends his Action
        table.olga.questions("Ana")
        table.ana.tells_and_blames("Ben")
        table.olga.looks_at(bystander)
    assert table.ben.actions == 6
    assert read_game(save_of(game_at(table.state))).state == table.state
