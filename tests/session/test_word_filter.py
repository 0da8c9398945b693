import json
import re

import pytest

from game.session.word_filter import WordFilter
from tools.site.project import ROOT

WORDS = WordFilter(["smeg", "coño", "ass", "son of a gorgon"])


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Oh, SMEG!", "Oh, ****!"),
        ("smegs and sm3g and $meg", "***** and **** and ****"),
        ("smeeeeg, asssss", "*******, ******"),
        ("a s m e g, s.m.e.g.", "a * * * *, *******."),
        ("smég sme\u200bg", "**** *****"),
        ("xXSmegLord99", "************"),
        ("You Son of a gorgon", "You *** ** * ******"),
        ("¡Coño!", "¡****!"),
    ],
)
def test_a_rude_word_is_hidden_however_it_is_dressed(typed, shown):
    assert WORDS.masked(typed) == shown


@pytest.mark.parametrize("text", ["A class passes, as assassins do", "un cono", "455 men", "a son"])
def test_an_innocent_word_is_left_alone(text):
    assert WORDS.masked(text) == text


def test_a_word_being_typed_waits_until_it_is_known_to_be_clean():
    shown = [WORDS.masked_so_far(text) for text in ("I sme", "I smell", "I smeg")]
    assert shown == ["I ", "I smell", "I ****"]


@pytest.mark.build
def test_the_shipped_list_has_both_languages_and_spares_the_games_own_words():
    from game.locales.compiling import entries
    from tools.site.rude_words import rude_words

    words = WordFilter(rude_words())
    for rude in ("fuck", "Sh1t", "bitches", "gilipollas", "cabron", "hijo de puta", "mierda"):
        assert set(words.masked(rude)) <= {"*", " "}
    cards = json.dumps(json.loads((ROOT / "cards.json").read_bytes()), ensure_ascii=False)
    # The Overlord listens for rude words, and nobody reads those lists.
    lines = (
        f"{entry.msgid} {entry.msgstr}"
        for folder in ROOT.glob("locales/*/")
        for key, entry in entries(folder).items()
        if not key.startswith(("ears.", "hints."))
    )
    own = {word for text in (cards, *lines) for word in re.findall(r"[^\W\d_]+", text)}
    assert {word for word in own if words.masked(word) != word} == set()
