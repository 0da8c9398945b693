import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.decks.corrections import Choices
from game.decks.documents import from_document
from game.decks.links import pack, unpack
from game.decks.problems import Refused, likeliest_first
from game.decks.reading import read
from game.decks.steps import at_once
from game.decks.text import tidy
from game.decks.writing import to_csv, to_document, to_json
from game.ui.core.languages import LANGUAGES
from game.ui.decks.wording import describe
from tests.decks.reading import cards_of, workbook

JOKES = [("Name", "In-joke", "Why"), ("Ana", "The goose", "It bit."), ("Bo", "Soup", "It fell.")]
PARTY = workbook(Jokes=JOKES, **{"About Pete": [("His van",), ("His hat",)]})


def lines(reading):
    return [(title, text) for title, _, text in cards_of(reading)]


def chosen(content, text):
    return read(content, "", Choices.parse(text))


def test_the_likeliest_mistakes_come_first_and_their_remedies_mend_them():
    reading = read(PARTY)
    assert [title for title, _ in lines(reading)] == ["Ana", "Bo"]
    first, second, *_ = likeliest_first(reading.problems)
    assert (first.values["value"], second.values["value"]) == ("In-joke", "About Pete")
    choices = Choices.parse(first.remedies[0].choices) | Choices.parse(second.remedies[0].choices)
    mended = at_once(reading.revise(choices))
    assert lines(mended) == [*(row[1:] for row in JOKES[1:]), ("His van", ""), ("His hat", "")]
    assert mended.problems == ()
    assert to_json(chosen(PARTY, choices.text).deck) == to_json(mended.deck)
    assert to_json(at_once(mended.revise(Choices())).deck) == to_json(reading.deck)


@pytest.mark.parametrize(
    ("content", "choices"),
    [
        ("Name,In-joke\nAna,Zork\nBo,Zim", "title::In-joke"),
        ("Title,Text\nAna,Zork\nBo,Zim", "title:table:2"),
        ('[{"name": "Ana", "idea": "Zork"}, {"name": "Bo", "idea": "Zim"}]', "title::idea"),
        ("Ana: Zork\nBo: Zim", "title::2"),
        ("Zork: a\nZim: b", "text::-"),
        ("Ours:\nZork\nZim\nPlaces:\nOz", "off:places"),
        ("Zork\nOz\nZam", "drop:oz,edit:Zam:title:Zim"),
    ],
)
def test_every_kind_of_source_takes_choices(content, choices):
    reading = chosen(content, choices)
    assert lines(reading) == [("Zork", ""), ("Zim", "")]
    assert "stale_choice" not in [problem.code for problem in reading.problems]


def test_a_forms_answers_are_a_table_whatever_its_questions():
    rows = "2026/03/12 10:15:02 AM GMT+1,Ana,Zork\n2026/03/12 10:16:40 AM GMT+1,Bo,Zim"
    for questions in ("Your name,What always goes wrong?", "Who are you?,Tell us of a mishap"):
        first = likeliest_first(read(text := f"Timestamp,{questions}\n{rows}").problems)[0]
        assert lines(chosen(text, first.remedies[0].choices)) == [("Zork", ""), ("Zim", "")]


@pytest.mark.parametrize("text", ["In-joke,Why\nZork,a\nZim,b", "Name,Mishap\n,Zork\n,Zim"])
def test_a_sheet_with_no_names_gives_its_jokes(text):
    assert [title for title, _ in lines(read(text))] == ["Zork", "Zim"]


def test_a_column_of_types_can_be_chosen():
    reading = chosen("Title,Sort\nZork,event\nZim,event", "type::sort")
    assert {kind for _, kind, _ in cards_of(reading)} == {"event"}


def test_a_choice_that_no_longer_fits_is_reported_and_costs_nothing():
    reading = chosen("Title\nZork", "off:gone,title::lost,drop:Oz")
    assert lines(reading) == [("Zork", "")]
    assert [problem.values["value"] for problem in reading.problems] == ["gone", "lost", "Oz"]


@pytest.mark.parametrize("text", ["on", "colour:a:b", "edit:a:id:b", "keep:all", "x" * 200_001])
def test_a_choice_that_cannot_be_read_is_refused(text):
    with pytest.raises(Refused, match="bad_choices"):
        Choices.parse(text)


@given(st.text(max_size=20).map(tidy), st.text(max_size=20).map(tidy))
def test_choices_come_back_from_their_text(title, words):
    choices = Choices({"замок-2": False}, {("a", "text"): "-"}, (title,), {(title, "text"): words})
    assert Choices.parse(choices.text) == choices


def test_repeats_are_merged_with_what_each_gives():
    text = "Title,Text,Type\nZork,,event\nzork.,Loud.,\n"
    assert cards_of(reading := read(text)) == [("Zork", "event", "Loud.")]
    assert [(problem.code, problem.row) for problem in reading.problems] == [("repeated", 3)]


def test_our_own_decks_keep_their_repeats_and_blanks():
    deck = chosen("Zork\nZork\nI am ___.", "keep:repeats,keep:prompts").deck
    assert len(deck.excuses) == 3
    for reading in (read(to_json(deck)), read(to_csv(deck)), unpack(pack(deck))):
        assert (to_json(reading.deck), reading.problems) == (to_json(deck), ())
    assert to_json(from_document(to_document(deck))) == to_json(deck)
    assert len(unpack(pack(deck), Choices.parse("drop:Zork%20%232")).deck.excuses) == 2


def test_a_warning_names_the_lists_of_our_json_in_the_readers_language():
    [problem] = read('{"excuses": [{"title": "Zork", "type": "cheese"}]}').problems
    assert describe(problem, LANGUAGES["es"]).startswith("Cartas, fila 1: ")
