"""The public packages still offer what a released version did. Never edit the list: add one."""

import ast
from inspect import signature
from pathlib import Path
from pkgutil import resolve_name

import pytest

LINES = [
    line
    for path in sorted(Path(__file__).parent.glob("python-names-*.txt"))
    for line in path.read_text(encoding="utf-8").splitlines()
]


def check_calls(function, parameters):
    """By position, by keyword, and with every default left out."""
    old = ast.parse(f"def old({parameters}: ...").body[0].args
    positional, keywords = [a.arg for a in old.args], [a.arg for a in old.kwonlyargs]
    required = positional[: len(positional) - len(old.defaults)]
    required += [
        name for name, default in zip(keywords, old.kw_defaults, strict=True) if not default
    ]
    now = signature(function)
    rest = ["one", "more"] if old.vararg else []
    by_position = now.bind(*positional, *rest, **{name: name for name in keywords}).arguments
    assert [by_position.get(name) for name in positional] == positional
    now.bind(**dict.fromkeys(positional + keywords))
    now.bind(**dict.fromkeys(required))


@pytest.mark.parametrize("package", ["model", "rules", "decks", "bots"])
def test_every_public_name_still_imports_and_takes_the_same_parameters(package):
    lines = [line for line in LINES if line.startswith(f"game.{package}.")]
    assert lines
    broken = {}
    for line in lines:
        name, _, parameters = line.partition("(")
        try:
            found = resolve_name(name)
            if parameters:
                check_calls(found, parameters)
        except (ImportError, AttributeError, TypeError, AssertionError) as error:
            broken[line] = error
    assert not broken


@pytest.mark.parametrize(
    "changed",
    [
        lambda b, a=0, *, c=0: None,
        lambda a, renamed=0, *, c=0: None,
        lambda a, b, *, c=0: None,
        lambda a, b=0: None,
        lambda a, b=0, *, c=0, new: None,
        lambda a, /, b=0, *, c=0: None,
    ],
)
def test_a_change_that_would_break_a_caller_is_noticed(changed):
    check_calls(lambda a, b=0, new=0, *, c=0: None, "a, b=..., *, c=...)")
    with pytest.raises((TypeError, AssertionError)):
        check_calls(changed, "a, b=..., *, c=...)")
