"""Seeded games on a rough network, with something going wrong before every single move."""

import pytest

from game.model.table import RuleSet
from game.session.messages import RemovePlayer
from tests.session.rooms.company import ROUGH, playing

MAX_STEPS = 45  # a scored game takes hundreds, so its later moves are left in peace


def a_guest(room):
    return room.chance.choice([phone for phone in room.present if phone is not room.host])


def a_guest_reloads(room):
    a_guest(room).reload()


def the_host_reloads(room):
    room.host.reload()


def a_guest_sleeps(room):
    sleeper = a_guest(room)
    sleeper.vanish()
    room.run(room.chance.uniform(1, 25))
    sleeper.wake()


def the_host_is_replaced(room):
    old, heir = room.host, a_guest(room)
    kept = room.hands(old)
    old.vanish()
    room.hand_over(heir)
    room.chance.choice((old.wake, old.reload))()
    room.settle()
    assert room.host is heir
    assert room.hands(old) == kept


def somebody_goes_and_another_comes(room):
    leaver = room.chance.choice(room.present)
    seat, heir = leaver.seat, next(phone for phone in room.present if phone is not leaver)
    hosted = leaver is room.host
    room.chance.choice((leaver.leave, leaver.vanish))()
    if hosted:
        room.hand_over(heir)
    room.run(25, lambda: not heir.room.member(seat) or leaver.device in heir.room.overdue)
    leaver.port.unload()
    room.insist(heir, RemovePlayer(seat), lambda: not room.host.room.member(seat))
    room.join(f"Guest {len(room.phones)}")


@pytest.mark.parametrize("rules", RuleSet)
@pytest.mark.parametrize("mishap", [a_guest_reloads, the_host_reloads, a_guest_sleeps])
def test_nothing_is_lost_when_before_every_move(rules, mishap):
    room = playing(rules, seed=1, **ROUGH)
    while not room.over and room.table.moves < MAX_STEPS:
        state = room.game.state
        mishap(room)
        room.settle()
        assert room.game.state == state
        room.assert_sound()
        room.step()
    room.play_out()


@pytest.mark.parametrize("rules", RuleSet)
@pytest.mark.parametrize("mishap", [the_host_is_replaced, somebody_goes_and_another_comes])
def test_a_game_reaches_its_verdict_when_before_every_move(rules, mishap):
    room = playing(rules, seed=2, **ROUGH)
    while not room.over and room.table.moves < MAX_STEPS:
        mishap(room)
        room.assert_sound()
        if not room.over:
            room.step()
    room.play_out()


@pytest.mark.parametrize(("rules", "seed"), [(RuleSet.CLASSIC, 3), (RuleSet.SCORED, 4)])
def test_a_game_reaches_its_verdict_through_a_mixture_of_mishaps(rules, seed):
    room = playing(rules, players=5, seed=seed, **ROUGH)
    room.join("", label="TV")
    mishaps = (a_guest_reloads, the_host_reloads, a_guest_sleeps, the_host_is_replaced)
    while not room.over:
        if room.chance.random() < 0.1:
            room.chance.choice(mishaps)(room)
            room.settle()
            room.assert_sound()
        room.step()
    assert room.table.phase.culprits
    room.assert_sound()
