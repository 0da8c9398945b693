"""Which names are accepted."""

import pytest

from game.model.faults import Fault
from game.model.names import clean_name, name_fault, tidy

FAMILY = "👨\u200d👩\u200d👧"


@pytest.mark.parametrize(
    "name", ["Ana", "José", "李", "مريم", "שרה", "अनु", "🦇", "❤\ufe0f", FAMILY, "<b>Bo</b>", "0"]
)
def test_accents_emoji_any_script_and_markup_are_kept_as_typed(name):
    assert (tidy(name), name_fault(name, ["Olga"])) == (name, None)


@pytest.mark.parametrize(
    ("typed", "tidied"),
    [
        ("  Ana   María ", "Ana María"),
        ("Ana\tMaría\n", "Ana María"),
        ("Ana\u00a0María", "Ana María"),
        ("A\x00na\ud800", "Ana"),
        ("Ana \x07 María", "Ana María"),
    ],
)
def test_tidying_leaves_single_spaces_and_no_control_characters(typed, tidied):
    assert tidy(typed) == tidied


@pytest.mark.parametrize(
    "name", ["", "   ", "\u200b", "\u200d \u202e", "\ufe0f", "\u0301", "\u3164", "\u2800"]
)
def test_a_name_that_shows_nothing_is_empty(name):
    assert name_fault(name, []) == Fault.NAME_EMPTY


@pytest.mark.parametrize(
    "character", ["a", "é", "e\u0301", "👍🏽", "🇪🇸", "❤\ufe0f", FAMILY, "\u1112\u1161\u11ab"]
)
def test_a_name_has_at_most_24_characters_as_people_count_them(character):
    assert name_fault(character * 24, []) is None
    assert name_fault(character * 25, []) == Fault.NAME_TOO_LONG


def test_joiners_between_letters_do_not_make_a_name_shorter():
    assert name_fault("\u200d".join("a" * 25), []) == Fault.NAME_TOO_LONG


def test_half_a_flag_takes_the_room_of_a_character():
    assert name_fault("a" * 24 + "\U0001f1ea", []) == Fault.NAME_TOO_LONG


def test_a_heap_of_accents_is_too_long():
    assert name_fault("a" + "\u0301" * 1000, []) == Fault.NAME_TOO_LONG


@pytest.mark.parametrize(
    "name",
    ["José", "JOSÉ", " josé ", "Jose\u0301", "Ｊosé", "Jo\u200bsé", "José\ufe0f", "José\u3164"],
)
def test_a_name_that_reads_the_same_as_another_is_taken(name):
    assert name_fault(name, ["Ana", "José"]) == Fault.NAME_TAKEN


def test_an_accent_makes_a_different_name():
    assert name_fault("Jose", ["José"]) is None


@pytest.mark.parametrize("unseen", "\u202e\u202d\u2067\u200f\u200b\u00ad\u034f\u3164\U000e0100")
def test_a_name_is_cleaned_of_what_cannot_be_seen(unseen):
    assert clean_name(f" B{unseen}en{unseen} ") == "Ben"


@pytest.mark.parametrize(
    "name",
    [
        "שרה",
        "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627",
        "👩\u200d🚀",
        "❤\ufe0f",
        "🏴\U000e0067\U000e007f",
    ],
)
def test_a_name_keeps_what_its_script_needs(name):
    assert clean_name(name) == name
