"""Runs every seed of a case, in batches spread over processes."""

import traceback
from collections import Counter
from collections.abc import Callable, Mapping
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from math import ceil
from pathlib import Path
from time import process_time

from tests.soak.caps import OutOfTime, capped

_BATCHES_A_JOB = 16


@dataclass(frozen=True)
class Case:
    """`run(seed)` raises if anything is wrong, and returns counts of what it saw."""

    name: str
    run: Callable[[int], Mapping[str, float]]
    seeds: int = 1
    seconds: float = 60  # of CPU time, for each seed
    megabytes: int | None = 512


@dataclass(frozen=True)
class Failure:
    seed: int
    error: str
    place: str


@dataclass
class Result:
    seen: Counter = field(default_factory=Counter)
    failures: list[Failure] = field(default_factory=list)
    seconds: float = 0


def scaled(full, scale, least=1):
    return max(least, round(full * scale))


def trial(case, seed):
    with capped(case.seconds, case.megabytes):
        return case.run(seed)


def run_batch(case, seeds):
    result, began = Result(), process_time()
    for seed in seeds:
        try:
            result.seen.update(trial(case, seed))
        except (Exception, OutOfTime) as error:  # noqa: BLE001
            frame = traceback.extract_tb(error.__traceback__)[-1]
            place = f"{Path(frame.filename).name}:{frame.lineno}"
            result.failures.append(Failure(seed, repr(error)[:300], place))
    result.seconds = process_time() - began
    return result


def results(cases, jobs):
    """Each case with its result, in order. One job means this process alone."""
    with ProcessPoolExecutor(jobs) as pool:
        spread = pool.map if jobs > 1 else map
        started = [(c, spread(partial(run_batch, c), _batches(c.seeds, jobs))) for c in cases]
        for case, batches in started:
            total = Result()
            for batch in batches:
                total.seen.update(batch.seen)
                total.failures += batch.failures
                total.seconds += batch.seconds
            yield case, total


def _batches(seeds, jobs):
    size = ceil(seeds / (jobs * _BATCHES_A_JOB))
    return [range(seeds)[start : start + size] for start in range(0, seeds, size)]
