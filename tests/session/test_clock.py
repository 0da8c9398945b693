import pytest

from game.session.clock import SteadyClock


@pytest.mark.parametrize(
    ("ticks", "date", "passed"),
    [(2, 2, 2), (2, 2.004, 2), (2, 2 - 3600, 2), (2, 602, 602), (602, 602, 602)],
    ids=["plain", "rounding", "set back", "sleep that stops the ticks", "sleep that does not"],
)
def test_waits_count_sleep_but_not_a_clock_set_back(ticks, date, passed):
    clocks = [5, 1_800_000_000]
    clock = SteadyClock(lambda: clocks[0], lambda: clocks[1])
    start = clock.now()
    clocks[:] = clocks[0] + ticks, clocks[1] + date
    assert clock.now() - start == pytest.approx(passed, abs=1e-4)
    clocks[:] = clocks[0] + 1, clocks[1] + 31  # and a later sleep counts in full
    assert clock.now() - start == pytest.approx(passed + 31, abs=1e-4)
