"""How fairly the default bot Overlord takes stories and pleas that it was never tuned on."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from game.model.marks import Grade
from tools import judge
from tools.bench import phone
from tools.bench.bench import Bench, Row, p95
from tools.bench.tapping import timed_page, timed_turns
from tools.judge.judging import marking_of
from tools.site.project import ROOT

HELD_OUT = sorted(Path(judge.__file__).parent.glob("held-out-*.json"))
_IN_THE_PAGE = """async ([source, cards, items]) => {
  const {interpreter} = await (await darkness.importFile("pyscript/core.js")).whenDefined("py");
  return interpreter.runPython(source)(cards, items).toJs();
}"""
_TIMING = """
import json, time
from game.bots.marks import mark_story
from game.bots.word_table import TABLES
from game.decks.boxes import read_boxes
from game.model.events import Questioned, Said, Told
from game.model.phases import Questioning
from game.model.players import Player
from game.model.table import RuleSet, Table

def times(cards, items):
    assert "en" in TABLES.loaded
    cards = {card.id: card for card in read_boxes(cards)["both"].excuses}
    table = Table(RuleSet.CLASSIC, (Player(0, "A"), Player(1, "B")), 0, Questioning())
    for item in filter(lambda item: "card" in item, json.loads(items)):
        start = time.perf_counter()
        mark_story(table, (Questioned(1), Told(1, cards[item["card"]])), Said(1, item["text"]))
        yield 1000 * (time.perf_counter() - start)

lambda *given: list(times(*given))
"""


def measure(bench: Bench) -> Iterator[Row]:
    for path in HELD_OUT:
        yield from fairness(path)
    yield speed(bench)


def speed(bench: Bench) -> Row:
    """In one slowed page, against the taps of a solo game."""
    given = [path.read_text(encoding="utf-8") for path in (ROOT / "cards.json", HELD_OUT[0])]
    with ExitStack() as stack:
        page = timed_page(bench, stack, bench.site, "solo&seed=1")
        turns = timed_turns(page)
        tap = median(it.painted_ms for _ in range(bench.runs) for it in next(turns))
        phone.slow_down(page.context, page)
        times: list[float] = page.evaluate(_IN_THE_PAGE, [_TIMING, *given])
    result = f"{median(times) / tap:.2f}× the median tap; {p95(times) / tap:.2f}× at p95"
    return Row(f"Judging a story, median of {len(times)}", result, "1×", p95(times) < tap)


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
