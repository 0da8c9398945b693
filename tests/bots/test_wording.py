"""A line is chosen on one device and worded on each, with only its reader's language at hand."""

from dataclasses import replace

import pytest

from game.bots.voice import Voice
from game.bots.wording import worded
from game.decks.boxes import Box
from game.locales import LOADED
from game.model.events import Quipped
from game.model.table import RuleSet
from game.session.codec import decode, dumps, parse
from tests.bots.court import Court
from tests.made_up import only
from tests.rules.random_play import BOXES

BOX = BOXES[Box.BOTH]
UNPHRASED = replace(BOX, excuses=tuple(replace(card, phrases=()) for card in BOX.excuses))


def sent(line, deck=BOX):
    return decode(parse(dumps(line, Quipped, deck)), Quipped, deck)


@pytest.mark.parametrize("rules", RuleSet)
def test_a_line_is_written_in_one_language_and_read_back_in_all(rules):
    for line in Court(rules).play().lines:
        assert parse(dumps(line, Quipped, BOX))["text"] == [["en", line.text["en"]]]
        assert sent(line) == line


@pytest.mark.parametrize("deck", [BOX, UNPHRASED], ids=["box", "unphrased"])
@pytest.mark.parametrize(("host", "guest"), [("en", "es"), ("es", "qaa"), ("qaa", "en")])
def test_a_guest_can_word_all_that_a_host_of_another_language_chose(
    made_up_language, deck, host, guest
):
    with only(host):
        lines = Court(RuleSet.SCORED, deck=deck).play().lines
    with only(guest):
        assert {tuple(sent(line, deck).text) for line in lines} == {(host, guest)}


def test_a_short_pool_goes_round_for_as_long_as_the_english_lasts(made_up_language):
    def said(language):
        log = []
        with only(language):
            while line := Voice(0, log, "dice").aside("overlord.open.mission", name="Ana", goal=""):
                log.append(line)
        return [line.text[language] for line in log]

    assert len(said("qaa")) == len(set(said("en"))) == 14
    assert set(said("qaa")) == {"Grok dabuzug? Ana, zug!", "Ana, dabuzug nak?"}


@pytest.mark.parametrize(
    ("pattern", "slots"),
    [
        ("overlord.gone#1", {"name": "=Ana"}),
        ("tale#no-such-card", {}),
        ("overlord.open.quoted#1", {}),
        ("", {"": ""}),
    ],
)
def test_a_line_that_can_no_longer_be_worded_keeps_its_words(pattern, slots):
    with only("es"):
        line = Quipped(0, {"en": "Well?"}, (pattern,), (slots,))
        assert worded(line).text == {"en": "Well?"}


def test_a_line_whose_pool_has_shrunk_takes_another_of_that_pool():
    line = Quipped(0, {"en": "Well?"}, ("overlord.question#900",), ({"name": "=Ana"},))
    assert set(worded(line).text) == set(LOADED)
    assert "Ana" in worded(line).text["es"]
