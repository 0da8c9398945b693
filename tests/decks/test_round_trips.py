import csv
import json
import re
from dataclasses import replace
from io import StringIO
from operator import attrgetter
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from game.decks.checking import finished
from game.decks.custom import Credit
from game.decks.documents import from_document
from game.decks.drafts import Draft, Drafts
from game.decks.links import pack, unpack
from game.decks.problems import Refused
from game.decks.reading import library_for, read
from game.decks.schema import SCHEMA
from game.decks.writing import to_csv, to_document, to_json
from game.model.cards import Phrase

VALIDATOR = Draft202012Validator(SCHEMA)
AWKWARD = [
    *(
        "=1+1",
        "'=1",
        "-",
        "+",
        "@a",
        ";=1",
        "; '-1",
        '"',
        "'",
        ",",
        "|",
        "||",
        " | en: a",
        "\t",
        "\n",
    ),
    *(
        "[[a|b]]",
        "'''a'''",
        "{|",
        "* a",
        "1. a",
        "# a",
        "Title",
        "Type",
        "Monsters",
        "Total",
        "n/a",
    ),
    *(
        "sep=;",
        "^",
        "  ",
        "007",
        "<html>",
        "\ufeff",
        "é",
        "a" * 50,
        "mission",
        "id",
        "deck",
        "text",
    ),
]
WORDS = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=4), max_size=3).map("".join)
TEXTS = st.dictionaries(st.sampled_from(["", "en", "es", "de", "id", "qaa"]), WORDS, min_size=1)
PHRASES = st.builds(
    Phrase, st.sampled_from(["en", "es", "de", "no"]), WORDS, st.booleans(), st.booleans()
)
LANGUAGE = attrgetter("language")
DRAFTS = st.builds(
    Draft,
    TEXTS,
    TEXTS,
    type=st.sampled_from(["", "wild", "mission"]),
    image=st.sampled_from(["", "https://a.example/a,b;=c.png", "data:image/png;base64,+A=="]),
    id=WORDS,
    phrases=st.lists(PHRASES, unique_by=LANGUAGE).map(
        lambda phrases: tuple(sorted(phrases, key=LANGUAGE))
    ),
)
CREDITS = st.none() | st.builds(Credit, WORDS, st.sampled_from(["", "https://a.example/"]), WORDS)


def deck_of(name, source, drafts):
    found = Drafts(name, source=source)
    for draft in [*drafts, Draft({"": "Zork"})]:
        found.add(draft)
    return finished(found).deck


DECKS = st.builds(deck_of, WORDS, CREDITS, st.lists(DRAFTS, max_size=4))
OURS = read((Path(__file__).parents[2] / "cards.json").read_bytes()).deck


@settings(max_examples=100)
@given(DECKS)
@example(OURS)
def test_all_that_we_export_we_import_exactly(deck):
    expected = to_document(deck)
    for text in (to_json(deck), to_csv(deck)):
        assert library_for(text.encode()) is None
        assert to_document(read(text.encode()).deck) == expected
    assert to_document(unpack(pack(deck)).deck) == expected
    assert to_document(from_document(expected)) == expected
    VALIDATOR.validate(json.loads(to_json(deck)))


@given(DECKS, st.sampled_from(",;"))
def test_no_exported_cell_is_a_formula_whichever_separator_a_spreadsheet_assumes(deck, separator):
    cells = [
        cell for row in csv.reader(StringIO(to_csv(deck)), delimiter=separator) for cell in row
    ]
    assert not [cell for cell in cells if cell.lstrip().startswith(("=", "+", "-", "@"))]


def test_an_export_reads_well_in_a_spreadsheet():
    deck = read("title,type,icon,text\n=Ñu,monster,goose,Hi\nWell?,mission", "Ours.csv").deck
    assert to_csv(deck).splitlines() == [
        "\ufefftitle,type,text,icon,image,id,deck",
        "'=Ñu,monster,Hi,goose,,nu,Ours",
        "Well?,mission,,,,well,",
    ]


def test_a_link_is_safe_in_an_address_and_knows_when_it_is_cut_short():
    packed = pack(replace(OURS, excuses=OURS.excuses[:9], missions=()))
    assert re.fullmatch(r"[A-Za-z0-9_-]+", packed)
    for damaged in (packed[:-8], packed[1:], "", "ñ"):
        with pytest.raises(Refused) as caught:
            unpack(damaged)
        assert caught.value.problem.code == "bad_link"


@pytest.mark.parametrize("name", ["deck-1.json", "deck-1.csv", "deck-1.link"])
def test_what_the_first_release_exported_still_imports(name):
    content = (Path(__file__).with_name("exports") / name).read_bytes()
    deck = (unpack(content.decode().strip()) if name.endswith("link") else read(content)).deck
    [card], [mission] = deck.excuses, deck.missions
    assert (deck.name, deck.source) == ("Ours", Credit("Al", "https://a.example/", "CC0"))
    assert (card.id, card.type, card.icon) == ("geese", "wild", "goose")
    assert (card.title, card.text["es"]) == ({"en": "Geese", "es": "Ocas"}, "=Honk")
    assert card.phrases == (Phrase("es", "las ocas", feminine=True, plural=True),)
    assert (card.image, mission.text["en"]) == ("https://a.example/g.png", "Well?")


def test_the_schema_is_sound_and_asks_only_for_titles():
    Draft202012Validator.check_schema(SCHEMA)
    VALIDATOR.validate({"excuses": [{"title": "Zork"}]})


@pytest.mark.parametrize(
    "card",
    [
        {},
        {"title": ""},
        {"title": {"en": "x" * 81}},
        {"title": "Zork", "type": "cheese"},
        {"title": "Zork", "image": "javascript:alert(1)"},
        {"title": "Zork", "image": "data:image/svg+xml;base64,AAAA"},
    ],
)
def test_the_schema_refuses_what_the_reader_would_have_to_mend(card):
    assert not VALIDATOR.is_valid({"excuses": [card]})
