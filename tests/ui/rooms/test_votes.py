from random import Random

import pytest

from game.model.events import Tallied
from tests.ui.rooms.phones import gathered, play_until


@pytest.mark.parametrize("change", ["joins", "leaves"])
def test_a_vote_goes_on_when_somebody_comes_or_goes(change):
    olga, *_ = phones = gathered(4)
    olga.tap("add-bot", "crown-4", "start")
    play_until(phones, Random(1), lambda: any("call-vote" in p.controls for p in phones))
    [speaker] = [phone for phone in phones if "call-vote" in phone.controls]
    speaker.tap("call-vote")
    first, second, last = (phone for phone in phones if phone is not speaker)
    first.tap("aye")
    if change == "joins":
        olga.invites("Dee")
        last.tap("aye")
    else:
        last.tap("menu", "leave-room", "confirm-yes")
    second.tap("aye")
    [tally] = [e for e in olga.client.log if isinstance(e, Tallied)]
    assert (tally.ayes, tally.noes) == (3 if change == "joins" else 2, 0)
