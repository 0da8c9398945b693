"""Whatever comes in, a sound deck or a worded refusal comes out."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from game.decks.images import is_safe_image
from game.decks.limits import MAX_TITLE
from game.decks.pictures import NAMES
from game.decks.problems import Code, Refused
from game.decks.reading import library_for, read
from game.decks.writing import to_json
from game.ui.core.languages import LANGUAGES
from game.ui.decks.wording import describe
from tests.decks.bombs import CLEAN
from tests.decks.reading import cards_of, table

SIGNS = "[[ ]] {{ }} {| |} |- |+ || !! ! | * # : ; , \" ' '' ''' == - = ( ) [ ] { } ^ <ref> </ref>"
NAMED = "title type text id deck Monsters event mission Zork File:a.png rowspan=2 colspan=2 sep= 1."
MORE = [
    "\n",
    "\n",
    "\n",
    "\r",
    " ",
    "\t",
    "\0",
    "\x02",
    "\x0c",
    "\ud800",
    "<gallery>",
    "<b>",
    "<!--",
    "-->",
    "&#0;",
]
SOUP = st.lists(st.sampled_from([*SIGNS.split(), *NAMED.split(), *MORE]), max_size=40).map("".join)
KEYS = [
    "excuses",
    "missions",
    "title",
    "text",
    "type",
    "en",
    "source",
    "name",
    "phrase",
    "feminine",
    "boxes",
    "format",
    "deck",
    "image",
]
JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | st.sampled_from([*KEYS, "", "\ud800"]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=3)
    ),
    max_leaves=12,
)
FILE_NAMES = st.sampled_from(["", "a.csv", "a.wiki", "a.json"])


def check(content, name=""):
    library_for(content, name)
    try:
        reading = read(content, name)
    except Refused as refused:
        found = [refused.problem]
    else:
        found, cards = reading.problems, reading.deck.excuses
        assert len({card.id for card in cards}) == len(cards)
        assert all(0 < len(title) <= MAX_TITLE for card in cards for title in card.title.values())
        assert all(card.icon in NAMES for card in cards)
        assert all(is_safe_image(card.image) for card in cards if card.image)
        assert to_json(read(to_json(reading.deck).encode()).deck) == to_json(reading.deck)
    assert all(describe(problem, one).encode() for problem in found for one in LANGUAGES.values())


@settings(max_examples=500)
@given(SOUP, FILE_NAMES)
def test_any_markup(text, name):
    check(text, name)


TAGS = "table tr td th ul li dl dt dd h2 p div a b img br caption figure"
PIECES = [form.format(tag) for tag in TAGS.split() for form in ("<{}>", "</{}>", "<{} class=x>")]
PIECES += ["Zork", "Name", "Monsters:", " ", "<td rowspan=2 colspan=2>", "<![", "<!--", "&#x", "<"]


@settings(max_examples=200)
@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_any_html(text):
    check(f"<html>{text}")


@given(st.binary(max_size=60), FILE_NAMES)
def test_any_bytes(content, name):
    check(content, name)


@settings(max_examples=200)
@given(JSON)
def test_any_json(value):
    check(json.dumps(value), "a.json")


@settings(max_examples=60)
@given(st.integers(0, len(CLEAN) - 1), st.binary(min_size=1, max_size=4))
def test_any_damage_to_a_workbook(at, noise):
    check(CLEAN[:at] + noise + CLEAN[at + len(noise) :])


CELLS = st.sampled_from(["", "", "Zork", "Monsters", "event", "Total", "# a", "1", "a, b", "Card"])


@settings(max_examples=200)
@given(st.lists(st.tuples(CELLS, CELLS, CELLS), max_size=6), st.sampled_from(",;\t"))
def test_every_row_is_a_card_or_is_reported(rows, separator):
    reading = read(table([("title", "type", "text"), ("Al", "wild", ""), *rows], separator))
    left_out = (Code.NO_TITLE, Code.NOT_A_CARD, Code.TAKEN_AS_HEADING, Code.REPEATED)
    reported = [problem for problem in reading.problems if problem.code in left_out]
    assert len(cards_of(reading)) + len(reported) == 1 + sum(map(any, rows))
