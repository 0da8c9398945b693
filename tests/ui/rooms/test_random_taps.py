"""Whatever happens to the devices, taps on `data-play` alone reach a verdict on all that remain."""

from itertools import islice
from random import Random

import pytest

from game.model.table import RuleSet
from tests.ui.rooms.phones import gathered, play_out, random_taps


@pytest.mark.parametrize("rules", RuleSet)
@pytest.mark.parametrize("language", ["en", "es"])
def test_from_the_lobby_with_a_shared_phone_and_a_screen(rules, language):
    host, ana = gathered(2, f"rules={rules}&lang={language}")
    ana.type("newcomer", "Ben", enter=True)
    phones = [host, ana, host.invites("Cy", languages=[language]), host.invites_a_screen()]
    for _ in random_taps(phones, Random(language)):
        assert all(len(phone.ids) == len(set(phone.ids)) for phone in phones)
    assert len({phone.moves for phone in phones}) == 1


@pytest.mark.parametrize("rules", RuleSet)
@pytest.mark.parametrize("count", [3, 4])
@pytest.mark.parametrize("leaver", [0, 1], ids=["host", "guest"])
def test_when_a_device_vanishes(rules, count, leaver):
    chance = Random(f"{rules}{count}{leaver}")
    phones = gathered(count, f"rules={rules}")
    assert len(list(islice(random_taps(phones, chance), 8))) == 8
    phones.pop(leaver).sleep()
    assert play_out(phones, chance)
    assert len({phone.moves for phone in phones}) == 1
