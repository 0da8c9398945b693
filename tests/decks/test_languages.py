"""A deck keeps whatever languages it is given."""

import json

import pytest

from game.decks.problems import Code
from game.decks.reading import read

GOOSE = {"en": "Goose", "es": "Goose"}


@pytest.mark.parametrize(
    ("heading", "code"),
    [("title_fr", "fr"), ("Title DE", "de"), ("Name (fil)", "fil"), ("title (id)", "id")],
)
def test_a_column_names_its_language_by_code(heading, code):
    [card] = read(f"title,{heading},type\nGoose,Oie,monster").deck.excuses
    assert card.title == GOOSE | {code: "Oie"}


@pytest.mark.parametrize("heading", ["text_id", "text_len", "Name no"])
def test_other_short_words_are_not_languages(heading):
    [card] = read(f"title,{heading},type\nGoose,7,monster").deck.excuses
    assert (card.title, card.text) == (GOOSE, {"en": "", "es": ""})


def test_json_keeps_a_code_and_names_what_is_not_one():
    title = {"en": "Goose", "fr-CA": "Oie", "Deutsch": "Gans"}
    reading = read(json.dumps({"excuses": [{"title": title}], "missions": [{"fr": "Alors ?"}]}))
    assert reading.deck.excuses[0].title == GOOSE | {"fr": "Oie"}
    assert reading.deck.missions[0].text["fr"] == "Alors ?"
    assert [(it.code, it.values) for it in reading.problems] == [
        (Code.UNKNOWN_LANGUAGE, {"value": "Deutsch"})
    ]
