import json
from pathlib import Path

import pytest

from game.decks.boxes import Box, read_boxes
from game.decks.custom import CustomDeck
from game.decks.documents import from_document
from game.decks.limits import MAX_JSON5
from game.decks.problems import Refused
from game.decks.reading import library_for, read
from game.decks.writing import to_document
from game.ui.decks.wording import describe
from tests.decks.reading import CARDS, HEADER, cards, lines, missions, problems, refusal, titles

ENTRIES = [dict(zip(HEADER, card, strict=True)) for card in CARDS]
CLEAN = json.dumps({"format": 1, "excuses": ENTRIES}, indent=1)


def test_the_games_own_cards_are_a_deck():
    text = (Path(__file__).parents[2] / "cards.json").read_text(encoding="utf-8")
    box, reading = read_boxes(text)[Box.BOTH], read(text)
    assert to_document(reading.deck) == to_document(CustomDeck("", box.excuses, box.missions))
    assert reading.problems == ()


@pytest.mark.parametrize(
    "form",
    [
        CLEAN,
        CLEAN.encode("utf-16"),
        json.dumps(ENTRIES),
        json.dumps([{"excuses": ENTRIES}]),
        json.dumps({"Cartas": [{"Título": a, "TIPO": b, "texto": c, "x": 1} for a, b, c in CARDS]}),
        json.dumps({"deck": {"name": "Ours", "cards": ENTRIES}}),
        json.dumps({"whatever": ENTRIES, "tags": ["fun"]}),
        json.dumps({kind + "s": [{"name": title, "line": text}] for title, kind, text in CARDS}),
        json.dumps({title: {"type": kind, "text": text} for title, kind, text in CARDS}),
        json.dumps([HEADER, *CARDS]),
        "\n".join(map(json.dumps, ENTRIES)),
        "// ours\n" + CLEAN.replace("}\n ]", "}, /* more\nsoon */\n ],"),
        f"```json\n{CLEAN}\n```",
        f'{{"excuses": {json.dumps(ENTRIES[:1])}, "excuses": {json.dumps(ENTRIES[1:])}}}',
    ],
)
def test_other_shapes_give_the_same_cards(form):
    assert cards(form) == CARDS


def test_json5_is_read_and_only_it_needs_the_library():
    text = "// For Friday\n{name: 'Office', responses: ['Soup \\ud83c\\udf72', {title: 0x1F},],}"
    assert (read(text).deck.name, titles(text)) == ("Office", ["Soup 🍲", "0x1F"])
    assert (library_for(text), library_for(CLEAN)) == ("json5", None)


def test_json5_has_a_cap_that_its_refusal_names():
    text = '["Bob",]'
    assert titles(text.ljust(MAX_JSON5)) == titles('["Bob"]'.ljust(MAX_JSON5 + 1)) == ["Bob"]
    with pytest.raises(Refused) as caught:
        read(text.ljust(MAX_JSON5 + 1))
    assert describe(caught.value.problem).endswith("JSON5 are read only up to 150 KB.")


def test_a_title_is_enough():
    assert titles('["Bob", {"title": 1984}, {"title": {"fr": "Oie"}}]') == ["Bob", "1984", "Oie"]
    assert titles('{"title": "Bob"}') == ["Bob"]
    assert lines('{"Bob": "Slow.", "Al": null}') == [("Bob", "Slow."), ("Al", "")]


def test_missions_are_words_or_objects():
    text = '{"excuses": [], "missions": ["Go: now.", {"text": {"en": "Well?"}}, {"en": "So?"}]}'
    assert missions(text) == ["Go: now.", "Well?", "So?"]


def test_a_bad_entry_is_reported_by_its_place_and_costs_no_other():
    text = '{"excuses": [null, {"text": "x"}, {"title": "Bob", "type": ["a"]}, {"title": [1]}]}'
    assert titles(text) == ["Bob"]
    assert problems(text) == [
        ("not_a_card", 1),
        ("no_title", 2),
        ("bad_value", 3),
        ("bad_value", 4),
        ("no_title", 4),
    ]


def test_broken_json_is_refused_with_its_line():
    with pytest.raises(Refused) as caught:
        read('{"excuses": [\n{"title": "Bob"}\n{"title": "Al"}]}')
    assert describe(caught.value.problem).startswith("Row 3: The JSON is broken at character 1,")


@pytest.mark.parametrize("version", ["2", "10", '"2"', "2.0"])
def test_a_later_format_is_not_guessed_at(version):
    assert refusal(f'{{"excuses": ["Bob"], "format": {version}}}') == "too_new"


@pytest.mark.parametrize(
    "text", ["{}", "[]", '{"excuses": []}', '{"name": "Ours", "excuses": null}']
)
def test_json_with_no_cards_is_refused(text):
    assert refusal(text, "a.json") == "no_cards"


def test_a_stored_deck_may_be_empty_but_must_be_a_deck():
    assert from_document(to_document(CustomDeck("Soon"))) == CustomDeck("Soon")
    with pytest.raises(Refused):
        from_document({"name": "Soon"})
