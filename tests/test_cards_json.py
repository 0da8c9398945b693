"""The shipped cards: the split the rules rely on, and text that fits a phone."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

CARDS = json.loads((Path(__file__).parents[1] / "cards.json").read_text(encoding="utf-8"))
BOXES = CARDS["boxes"]
EXCUSES = [card for box in BOXES.values() for card in box["excuses"]]
ACTIONS = [card for box in BOXES.values() for card in box["actions"]]
MISSIONS = CARDS["missions"]

TITLES = [card["title"] for card in EXCUSES]
LINES = [card["text"] for card in EXCUSES]
ORDERS = [mission["text"] for mission in MISSIONS]
PHRASES = [entry["phrase"] for entry in EXCUSES + MISSIONS]

LANGUAGES = ("en", "es")
PLAIN_TYPES = ("person", "object", "place", "monster", "event")
BLAME, INTERRUPT, EITHER = ("blame",), ("interrupt",), ("blame", "interrupt")


def in_every_language(texts: list[dict[str, str]]) -> list[str]:
    return [text[language] for text in texts for language in LANGUAGES]


def repeats(values: list[str]) -> list[str]:
    return [value for value, count in Counter(values).items() if count > 1]


def action_split(box: str) -> Counter[tuple[str, tuple[str, ...], bool]]:
    """Count a box's Actions by type, plays and skull."""
    return Counter(
        (card["type"], tuple(card["plays"]), card["skull"]) for card in BOXES[box]["actions"]
    )


def test_the_file_is_format_one_with_a_red_and_a_green_box() -> None:
    assert CARDS["format"] == 1
    assert list(BOXES) == ["red", "green"]


def test_every_card_has_exactly_the_documented_fields() -> None:
    required = {"id", "type", "icon", "title", "text", "phrase"}
    assert all(set(card) - {"feminine", "plural"} == required for card in EXCUSES)
    assert all(set(card) == {"id", "type", "skull", "plays"} for card in ACTIONS)
    assert all(set(mission) == {"id", "text", "phrase"} for mission in MISSIONS)


@pytest.mark.parametrize("box", BOXES)
def test_a_box_has_22_excuses_of_each_type_and_11_wild(box: str) -> None:
    types = Counter(card["type"] for card in BOXES[box]["excuses"])
    assert types == dict.fromkeys(PLAIN_TYPES, 22) | {"wild": 11}


@pytest.mark.parametrize("box", BOXES)
def test_a_box_has_37_actions_and_18_show_a_skull(box: str) -> None:
    assert Counter(card["skull"] for card in BOXES[box]["actions"]) == {True: 18, False: 19}


def test_the_red_box_has_a_pair_of_each_action_per_type_and_seven_wild() -> None:
    pairs = {
        (type_, plays, skull): 1
        for type_ in PLAIN_TYPES
        for plays in (BLAME, INTERRUPT, EITHER)
        for skull in (False, True)
    }
    wild = {
        ("wild", BLAME, False): 2,
        ("wild", BLAME, True): 1,
        ("wild", EITHER, False): 2,
        ("wild", EITHER, True): 2,
    }
    assert dict(action_split("red")) == {**pairs, **wild}


def test_the_green_box_replaces_five_interrupts_with_swap_and_no_way() -> None:
    red, green = action_split("red"), action_split("green")
    replaced = [
        ("person", "swap", False),
        ("place", "swap", False),
        ("event", "swap", False),
        ("object", "no_way", True),
        ("monster", "no_way", True),
    ]
    assert red - green == Counter((type_, INTERRUPT, skull) for type_, _, skull in replaced)
    assert green - red == Counter((type_, (play,), skull) for type_, play, skull in replaced)


def test_there_are_60_missions() -> None:
    assert len(MISSIONS) == 60


def test_ids_are_unique_slugs() -> None:
    ids = [card["id"] for card in EXCUSES + ACTIONS + MISSIONS]
    assert repeats(ids) == []
    assert [id_ for id_ in ids if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", id_)] == []


def test_every_excuse_has_its_own_picture() -> None:
    assert repeats([card["icon"] for card in EXCUSES]) == []


def test_no_id_is_also_the_name_of_a_picture() -> None:
    assert not {card["id"] for card in EXCUSES} & {card["icon"] for card in EXCUSES}


def test_everything_is_written_in_english_and_spanish() -> None:
    for text in TITLES + LINES + ORDERS:
        assert set(text) == set(LANGUAGES)
        assert all(words and words == words.strip() for words in text.values()), text
        assert text["en"] != text["es"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_title_line_or_mission_is_repeated(language: str) -> None:
    assert repeats([text[language].casefold() for text in TITLES + LINES + ORDERS]) == []


def test_every_phrase_is_in_both_languages_and_can_stand_inside_a_sentence() -> None:
    assert all(set(phrase) == set(LANGUAGES) for phrase in PHRASES)
    phrases = in_every_language(PHRASES)
    assert [words for words in phrases if not re.fullmatch(r"\w[\w’ -]{1,43}\w", words)] == []
    assert [words for words in phrases if re.match("(The|An?|El|La|Los|Las) ", words)] == []


def test_a_spanish_phrase_has_the_gender_and_number_of_its_article() -> None:
    for card in EXCUSES:
        article = card["phrase"]["es"].split()[0]
        assert ("es" in card.get("feminine", ())) == (article in ("la", "las", "sor")), card
        assert ("es" in card.get("plural", ())) == (article in ("los", "las")), card


def test_a_spanish_mission_phrase_starts_with_an_infinitive() -> None:
    phrases = [mission["phrase"]["es"] for mission in MISSIONS]
    assert [words for words in phrases if not re.match(r"\w+[aei]r(le)? ", words)] == []


def test_titles_have_at_most_26_characters() -> None:
    assert [title for title in in_every_language(TITLES) if len(title) > 26] == []


def test_no_word_in_a_title_has_more_than_12_characters() -> None:
    words = " ".join(in_every_language(TITLES)).split()
    assert [word for word in words if len(word) > 12] == []


def test_lines_have_at_most_60_characters() -> None:
    assert [line for line in in_every_language(LINES) if len(line) > 60] == []


def test_missions_have_at_most_110_characters() -> None:
    assert [order for order in in_every_language(ORDERS) if len(order) > 110] == []


def test_missions_have_no_surrounding_quotation_marks() -> None:
    assert [order for order in in_every_language(ORDERS) if re.fullmatch("[“«].*[”»]", order)] == []


def test_quotes_and_apostrophes_are_typographic() -> None:
    texts = in_every_language(TITLES + LINES + ORDERS + PHRASES)
    assert [text for text in texts if "'" in text or '"' in text] == []
