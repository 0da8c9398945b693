"""How fairly the default bot Overlord takes stories and pleas that it was never tuned on."""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from game.model.marks import Grade
from tools import judge
from tools.bench.bench import Bench, Row
from tools.judge.judging import marking_of

HELD_OUT = sorted(Path(judge.__file__).parent.glob("held-out-*.json"))


def measure(_: Bench) -> Iterator[Row]:
    for path in HELD_OUT:
        yield from fairness(path)


def fairness(path: Path) -> Iterator[Row]:
    items = json.loads(path.read_bytes())
    for kind, of_pleas in (("stories", False), ("pleas", True)):
        chosen = [item for item in items if bool(item.get("plea")) == of_pleas]
        good = Counter(marking_of(item).grade for item in chosen if item["good"])
        bad = Counter(marking_of(item).grade for item in chosen if not item["good"])
        praised, faulted = (good[it] / good.total() for it in (Grade.PRAISED, Grade.FAULTED))
        fooled = bad[Grade.PRAISED] / bad.total()
        yield Row(
            f"{path.stem}: {good.total()} good {kind} and {bad.total()} bad",
            f"good: {praised:.1%} praised, {faulted:.1%} faulted; bad: {fooled:.1%} praised",
            "80%, under 3%; under 15%",
            praised >= 0.8 and faulted < 0.03 and fooled < 0.15,
        )
