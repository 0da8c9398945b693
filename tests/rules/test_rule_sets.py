"""Every rule set is registered, and nothing else asks which one is in play."""

import ast
import re
from pathlib import Path
from typing import get_args

import pytest

from game.bots import turns
from game.decks.playing import lacking
from game.model.phases import Phase, Questioning, Verdict
from game.model.table import RuleSet
from game.model.traits import TRAITS
from game.rules import referee
from game.rules.floor import awaited
from game.rules.registry import RULES
from game.rules.seating import capacity
from game.session.validation import check_table
from game.ui.widgets import choices, rulebook
from tests.rules.random_play import new_game

ROOT = Path(__file__).parents[2]
REGISTRIES = {
    "traits": TRAITS,
    "rules": RULES,
    "tactics": turns.TACTICS,
    "emblems": choices.EMBLEMS,
    "rulebook": rulebook.PARTS,
    "rulebook's openings": rulebook.SHARED_PHASE_PARTS,
}
NAMES = "|".join(RuleSet)
NAMED = re.compile(rf"\bRuleSet\.({NAMES.upper()})\b|['\"]({NAMES})['\"]")
COMPARED_IN_JS = re.compile(
    rf"(==|!=|case|includes\()\s*['\"`]({NAMES})\b|\b({NAMES})['\"`]\s*[=!]="
)


@pytest.mark.parametrize("registry", REGISTRIES)
def test_every_rule_set_is_registered(registry):
    assert set(REGISTRIES[registry]) == set(RuleSet)


def test_every_phase_belongs_to_a_rule_set():
    claimed = {phase for rules in RuleSet for phase in rules.traits.phases}
    assert claimed | {Questioning, Verdict} == set(get_args(Phase))


@pytest.mark.parametrize("rules", RuleSet)
@pytest.mark.parametrize(
    ("registry", "use"),
    [
        ("traits", lambda state: capacity(state.deck, state.table.rules)),
        ("traits", lambda state: lacking(state.deck, state.table.rules, 4)),
        ("traits", lambda state: check_table(state.table)),
        ("rules", lambda state: new_game(state.table.rules, players=4, seed="1")),
        ("rules", lambda state: referee.legal_moves(state.view(state.table.overlord))),
        ("rules", lambda state: referee.leave(state, state.table.overlord)),
        ("rules", referee.adjourn),
        ("tactics", lambda state: turns.act(state.view(awaited(state.table)[0]), [], "dice")),
        ("rulebook's openings", lambda state: rulebook.part_in_play(state.table)),
    ],
)
def test_an_unregistered_rule_set_is_an_error(monkeypatch, rules, registry, use):
    state = new_game(rules, players=4, seed="1")
    use(state)
    monkeypatch.delitem(REGISTRIES[registry], rules)
    with pytest.raises(KeyError, match=rules):
        use(state)


def comparisons(source):
    tests = (n for n in ast.walk(ast.parse(source)) if isinstance(n, ast.Compare | ast.MatchValue))
    return [code for code in map(ast.unparse, tests) if NAMED.search(code)]


def sources(pattern):
    for folder in ("game", "tools"):
        for path in (ROOT / folder).rglob(pattern):
            yield str(path.relative_to(ROOT)), path.read_text(encoding="utf-8")


def test_no_code_asks_which_rule_set_is_in_play():
    found = {name: comparisons(source) for name, source in sources("*.py")}
    found |= {name: COMPARED_IN_JS.findall(source) for name, source in sources("*.js")}
    assert {Path(name).suffix for name in found} == {".py", ".js"}
    assert not {name: code for name, code in found.items() if code}, "ask `rules.traits` instead"


@pytest.mark.parametrize(
    "source",
    [
        "table.rules is RuleSet.CLASSIC",
        "RuleSet.SCORED != rules",
        "rules in (RuleSet.SCORED,)",
        "rules == 'scored'",
        "match rules:\n case RuleSet.CLASSIC: ...",
    ],
)
def test_a_comparison_is_found_however_it_is_written(source):
    assert comparisons(source)


@pytest.mark.parametrize("source", ['rules === "scored"', "'classic' !== rules", 'case "classic":'])
def test_a_comparison_is_found_in_javascript(source):
    assert COMPARED_IN_JS.search(source)
