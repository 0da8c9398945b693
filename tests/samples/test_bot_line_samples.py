"""A solo game and its chronicle from a device that had only Spanish."""

import json

from game.chronicle.record import Deed, read_chronicle
from game.model.events import Quipped
from game.session.storage import saves
from tests.samples.test_samples import sample

SPANISH = "El fantasma. Claro. Siempre el fantasma."


def test_a_saved_line_keeps_its_words_and_is_worded_in_english():
    text = sample("bot-lines-save-1.json")
    assert "the ghost" not in json.dumps(json.loads(text)["log"])
    lines = [event for event in saves.read_game(text).log if isinstance(event, Quipped)]
    assert lines[1].text["es"] == SPANISH
    assert "ghost" in lines[1].text["en"]


def test_so_is_a_line_of_a_chronicle():
    chronicle = read_chronicle(sample("bot-lines-chronicle-1.json"))
    opening, remark, *_ = said = [chronicle.words(entry) for entry in chronicle.of(Deed.SAID)]
    assert remark["es"] == SPANISH
    assert "the ghost" in remark["en"].lower()
    assert "pluck a hair from the wizard’s beard" in opening["en"]
    assert all(words.keys() == {"en", "es"} for words in said)
