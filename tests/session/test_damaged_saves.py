import json
from random import Random

import pytest
from hypothesis import given, settings

from game.session.codec import MAX_DEPTH, Malformed, parse
from game.session.documents import TooNew, open_document
from game.session.storage.save_store import read_label
from game.session.storage.saves import read_game
from tests.rules.random_play import play
from tests.rules.scenes import ana_and_ben_plead, ana_has_answered, ana_speaks
from tests.session.damage import changed, damaged_saves
from tests.session.games import a_save_from_every_phase, game_at, save_of

PLAYERS = ("state", "table", "players")


@settings(max_examples=400)
@given(damaged_saves())
def test_a_damaged_save_is_refused_or_plays_on_to_a_verdict(text):
    try:
        read_label(text)
        game = read_game(text)
    except (Malformed, TooNew):
        return
    for step in play(game.state, Random(0)):
        game.advance((step.after, step.events))
    assert read_game(save_of(game)).state == game.state


@pytest.mark.parametrize(
    "text",
    ["", "null", "[]", "{}", '{"format":true}', '{"format":0}', '{"format":1}', "9" * 5000],
    ids=lambda text: text[:20],
)
def test_text_that_is_no_save_is_malformed(text):
    with pytest.raises(Malformed):
        read_game(text)


@pytest.mark.parametrize("opening", ["[", '{"a":'])
def test_endless_nesting_is_malformed(opening):
    with pytest.raises(Malformed):
        read_label(opening * 100_000)


@pytest.mark.parametrize("before", ["", '"]]]",', '"\\"",', '"\\\\",'])
def test_nesting_is_refused_long_before_a_browsers_stack_would_overflow(before):
    deepest = "[" * (MAX_DEPTH - 1) + "]" * (MAX_DEPTH - 1)
    assert parse(f"[{before}{deepest}]")
    with pytest.raises(Malformed):
        parse(f"[{before}[{deepest}]]")


def test_brackets_in_a_name_are_not_nesting():
    names = ["\\", '"' + "[{" * MAX_DEPTH]
    assert parse(json.dumps(names)) == names


def test_a_save_cut_short_is_malformed():
    text = a_save_from_every_phase()[0]
    for length in range(0, len(text), 499):
        with pytest.raises(Malformed):
            read_game(text[:length])


@pytest.mark.parametrize(
    ("scene", "path", "value"),
    [
        (ana_speaks, (*PLAYERS, 2, "looks"), 3),
        (ana_has_answered, (*PLAYERS, 2, "looks"), 3),
        (ana_has_answered, (*PLAYERS, 1, "points"), []),
        (ana_has_answered, ("state", "table", "phase", "speaker"), 0),
        (ana_and_ben_plead, (*PLAYERS, 3, "looks"), 3),
        (ana_and_ben_plead, ("state", "table", "phase", "pleading"), [1, 2, 1]),
        (ana_speaks, ("state", "table", "phase", "speaker"), 0),
        (ana_speaks, ("state", "hands", 1, 1, "excuses"), [0, 0, 0]),
        (ana_speaks, ("log",), []),
    ],
)
def test_a_position_that_the_rules_cannot_reach_is_malformed(scene, path, value):
    with pytest.raises(Malformed):
        read_game(changed(save_of(game_at(scene().state)), path, value))


def test_a_newer_format_is_not_called_damaged():
    with pytest.raises(TooNew):
        read_game('{"format": 99, "state": "of a shape not yet invented"}')


def test_a_document_goes_through_only_the_migrations_that_it_lacks():
    migrations = [lambda old: old | {"second": True}, lambda old: old | {"third": True}]
    assert set(open_document('{"format": 1}', migrations)) == {"format", "second", "third"}
    assert set(open_document('{"format": 2}', migrations)) == {"format", "third"}
