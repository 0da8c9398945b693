"""The moulds, and the grammar that fills them."""

import re

import pytest

from game.bots.book import pool
from game.bots.dice import LoadedDice
from game.bots.grammar import Filler, can_fill, fill
from game.bots.names import bot_name
from game.bots.tastes import TASTES
from game.bots.topics import filler
from game.bots.voice import Voice
from game.bots.wording import LONGEST_LINE
from game.decks.boxes import Box
from game.locales import INDEX
from game.model.bots import Personality
from game.model.marks import Mark
from game.model.names import name_fault
from game.model.players import MAX_PLAYERS
from tests.bots.catalogues import POOLS, moulds, tales
from tests.rules.random_play import BOXES

CARDS = {card.id: card for card in BOXES[Box.BOTH].excuses}
NOUN_SLOTS = ("card", "prev", "twist", "first", "second", "third")


def slots(mould):
    return set(re.findall(r"\{(\w+)", mould))


def spanish(mould, card):
    return fill(mould, {"card": filler("card", CARDS[card], "es")}, "es")


@pytest.mark.parametrize("language", INDEX)
def test_a_mould_uses_only_slots_that_its_pool_has_and_a_frame_has_its_tale(language):
    for name in POOLS:
        english = [slots(mould) for mould in pool("en", name)]
        for mould in pool(language, name):
            assert english[0] & {"tale"} <= slots(mould) <= set().union(*english), mould


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_card_has_two_tales_and_each_is_a_clause(language):
    assert tales(language).keys() == {f"tale.{card}#{n}" for card in CARDS for n in range(2)}
    assert [t for t in tales(language).values() if t[-1] in ".?!" or len(t) > 110] == []


@pytest.mark.parametrize("language", ["en", "es"])
def test_no_line_is_written_twice_or_with_straight_quotes(language):
    lines = [*moulds(language).values(), *tales(language).values()]
    assert len(set(lines)) == len(lines)
    assert [line for line in lines if re.search("['\"]|  ", line)] == []


@pytest.mark.parametrize("language", INDEX)
@pytest.mark.parametrize("card", ["an-accordion", "banana-skin", "wet-socks", "ten-million-ants"])
def test_every_mould_can_be_filled_and_fits(language, card):
    others = dict.fromkeys(("tale", "goal", "why", "type", "mission", "word"), Filler("algo"))
    names = dict.fromkeys(("name", "other"), Filler("Ana", verbatim=True))
    fillers = others | names | dict.fromkeys(NOUN_SLOTS, filler("card", CARDS[card], language))
    for mould in moulds(language).values():
        line = fill(mould, fillers, language)
        assert len(line) <= LONGEST_LINE + 10 * ("{third}" in mould), line
        assert not re.search(r"[{}]|\b(?:[aA]|[dD]e) el\b|\b(?:a|the) the\b", line), line


def test_spanish_opens_what_it_closes():
    for line in [*moulds("es").values(), *tales("es").values()]:
        assert [line.count(mark) for mark in "¿¡«"] == [line.count(mark) for mark in "?!»"], line


def test_no_spanish_y_or_o_comes_before_words_that_could_make_it_e_or_u():
    risky = r"\b[yoYO] \{(?:tale|goal|why|mission)|\b[yYoO] \{(?:name|other)"
    assert [mould for mould in moulds("es").values() if re.search(risky, mould)] == []


@pytest.mark.parametrize(
    ("mould", "card", "expected"),
    [
        ("Culpo a {card}.", "an-accordion", "Culpo al acordeón."),
        ("De {card} no se habla.", "an-accordion", "Del acordeón no se habla."),
        ("Lo de {card}.", "banana-skin", "Lo de la cáscara de plátano."),
        ("Iba hacia {card}.", "docks", "Iba hacia el puerto."),
        ("Ya. ¿{card}?", "wet-socks", "Ya. ¿Los calcetines mojados?"),
        ("{card} {card:es/son}", "ten-million-ants", "Las hormigas son"),
        ("roj{card:o/a/os/as}", "ten-million-ants", "rojas"),
        ("roj{card:o/a/os/as}", "wet-socks", "rojos"),
        ("roj{card:o/a/os/as}", "sister-agatha", "roja"),
    ],
)
def test_spanish_contracts_and_agrees(mould, card, expected):
    assert spanish(mould, card) == expected


def test_number_may_differ_between_languages():
    docks = {code: filler("card", CARDS["docks"], code) for code in INDEX}
    assert (docks["en"].plural, docks["es"].plural) == (True, False)


@pytest.mark.parametrize("name", ["el Cid", "ana", "{card}", "<b>\\1"])
def test_a_name_is_left_as_it_is(name):
    fillers = {"name": Filler(name, verbatim=True)}
    assert fill("{name} culpa a {name}.", fillers, "es") == f"{name} culpa a {name}."


def test_nothing_agrees_with_a_title_of_unknown_number():
    fillers = {"card": Filler("«Abejas»", verbatim=True)}
    assert can_fill("lo de {card}", fillers)
    assert not can_fill("{card} {card:es/son}", fillers)


def test_every_fault_can_be_named_when_its_own_lines_run_out():
    faults = [mark for mark in Mark for taste in TASTES if taste.worth(mark) < 0]
    assert all(filler("why", mark, "es").words for mark in faults)


def test_a_pool_is_used_up_and_then_goes_round_again_oldest_first():
    log, pleas = [], pool("en", "toady.plea")
    for _ in range(2 * len(pleas)):
        log.append(Voice(0, log, "same dice").say("toady.plea"))
    said = [line.text["en"] for line in log]
    assert sorted(said[: len(pleas)]) == sorted(pleas)
    assert said[len(pleas) :] == said[: len(pleas)]
    assert Voice(0, log, "same dice").aside("toady.plea") is None


def test_what_a_device_heard_in_other_games_comes_last():
    patterns = [f"toady.plea#{n}" for n in range(len(pool("en", "toady.plea")))]
    for heard, expected in ((patterns[1:], patterns[0]), (patterns[::-1], patterns[-1])):
        dice = LoadedDice("any", {pattern: at for at, pattern in enumerate(heard)})
        assert Voice(0, [], dice).say("toady.plea").patterns == (expected,)


@pytest.mark.parametrize("personality", Personality)
def test_one_personality_has_names_for_a_whole_table(personality):
    taken = [bot_name(personality, ()).upper()]
    for _ in range(MAX_PLAYERS):
        name = bot_name(personality, taken)
        assert name_fault(name, taken) is None
        taken.append(name)
