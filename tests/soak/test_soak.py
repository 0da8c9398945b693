"""The soak runs, at a tiny scale, and each of its checks catches a fault planted for it."""

from contextlib import suppress
from dataclasses import replace
from itertools import count

import pytest

from game.decks import reading
from game.model.events import Told
from game.rules import classic, scored
from game.session.rooms import link_codec, succession
from game.session.server.bot_scheduler import BotScheduler
from game.session.server.server import Server
from game.ui.core import markup
from tests.soak import growth, rooms
from tests.soak.__main__ import cases_named, main
from tests.soak.caps import CAPS_MEMORY
from tests.soak.mishaps import the_host_hands_over
from tests.soak.mutations import MARKUP
from tests.soak.poking import check_page
from tests.soak.running import Case, run_batch
from tests.ui.decks.decking import with_deck

TINY = 0.0002


def errors(name, seeds=range(6)):
    [case] = cases_named(name, TINY)
    return " ".join(failure.error for failure in run_batch(case, seeds).failures)


@pytest.fixture
def steady_clock(monkeypatch):
    """Every piece of work takes a second, so that no test depends on the machine's speed."""
    monkeypatch.setattr(growth, "thread_time", count().__next__)
    monkeypatch.setattr(growth, "TRIES", 1)


@pytest.fixture
def small_room(monkeypatch):
    monkeypatch.setattr(rooms, "DEVICES", 6)


@pytest.mark.usefixtures("steady_clock", "small_room")
@pytest.mark.parametrize("part", ["games", "rooms", "fuzzing", "growth"])
def test_a_part_passes(part, capsys):
    assert main([part, f"--scale={TINY}", "--jobs=1"]) == 0, capsys.readouterr().out


def test_a_failure_names_a_seed_that_repeats_it(monkeypatch, capsys):
    monkeypatch.setattr(scored, "moves", lambda _: ())
    assert main(["games/random", f"--scale={TINY}", "--jobs=1"]) == 1
    command = next(line for line in capsys.readouterr().out.splitlines() if "--seed" in line)
    with pytest.raises(AssertionError, match="awaited and stuck"):
        main(command.split()[3:])


def after_each_move(monkeypatch, spoil):
    play = classic.play
    monkeypatch.setattr(classic, "play", lambda *move: spoil(play(*move)))


def with_first_hand(state, change):
    seat = state.table.minions[0]
    hand = state.hands[seat]
    return state.with_hand(seat, replace(hand, excuses=change(hand.excuses)))


def reveal(state):
    seat = state.table.minions[0]
    return state.announce(*(Told(seat, card) for card in state.hands[seat].excuses))


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda state: with_first_hand(state, lambda cards: cards[1:]), "lost one of"),
        (lambda state: with_first_hand(state, lambda cards: cards[:1] * 3), "in two places"),
        (reveal, "an event revealed"),
    ],
)
def test_a_rule_that_mislays_or_shows_a_card_is_caught(monkeypatch, spoil, complaint):
    after_each_move(monkeypatch, spoil)
    assert complaint in errors("games/random", [0])


def test_a_host_that_sends_every_hand_is_caught(monkeypatch):
    monkeypatch.setattr(Server, "_seats_of", lambda _, game, __: list(game.state.hands))
    assert "a hand was leaked" in errors("games/random", [0])


def test_bots_that_never_move_are_caught(monkeypatch):
    monkeypatch.setattr(BotScheduler, "_next_due", lambda _: None)
    assert "the bots have stalled" in errors("games/bots", [0])


@pytest.mark.usefixtures("small_room")
def test_a_hand_over_that_redeals_is_caught(monkeypatch):
    restore = succession.restore
    monkeypatch.setattr(succession, "restore", lambda d, t, _, seed: restore(d, t, {}, seed))
    with pytest.raises(AssertionError, match="hands of"):
        rooms.endure(0, 1, mishaps=[the_host_hands_over])


def test_a_reader_that_raises_anything_but_its_refusal_is_caught(monkeypatch):
    monkeypatch.setattr(reading, "_read_wikitext", lambda *_: {}["title"])
    assert "KeyError" in errors("fuzzing/decks/wiki")


@pytest.mark.parametrize("side", ["host", "guest"])
def test_a_device_that_trusts_its_peers_is_caught(monkeypatch, side):
    monkeypatch.setattr(link_codec, "Malformed", ())
    assert "Malformed" in errors(f"fuzzing/messages-to-{side}", range(2))


def test_a_screen_that_does_not_escape_is_caught(monkeypatch):
    tab = with_deck(name=f"{MARKUP}.txt")
    check_page(tab)
    monkeypatch.setattr(markup, "escape", str)
    tab.reload()
    with pytest.raises(AssertionError, match="became markup"):
        check_page(tab)


def spin(_):
    while True:
        with suppress(Exception):
            sum(range(100))


def test_an_input_that_takes_too_long_is_caught():
    [failure] = run_batch(Case("spin", spin, seconds=0.02), [7]).failures
    assert (failure.seed, failure.error) == (7, "OutOfTime()")


def test_an_input_that_takes_too_much_memory_is_caught_where_it_can_be_capped():
    greedy = Case("greedy", lambda size: {"bytes": len(bytes(size))}, megabytes=50)
    failures = run_batch(greedy, [2**20, 2**30]).failures
    assert [(f.seed, f.error) for f in failures] == [(2**30, "MemoryError()")] * CAPS_MEMORY


@pytest.mark.parametrize(("seconds", "size"), [(100, 10), (10, 100)], ids=["time", "memory"])
def test_work_that_grows_with_the_square_is_caught(monkeypatch, seconds, size):
    spent = []
    monkeypatch.setattr(growth, "thread_time", lambda: sum(spent))
    monkeypatch.setattr(growth, "TRIES", 1)

    def work(seconds, size):
        return lambda: lambda: (spent.append(seconds), bytes(size * 100_000))

    assert growth.compare(work(1, 1), work(10, 10)) == {"time": 10, "memory": 10}
    with pytest.raises(AssertionError, match="cost"):
        growth.compare(work(1, 1), work(seconds, size))
