import re
from pkgutil import iter_modules
from random import Random
from string import Formatter
from typing import get_args

import pytest

from game.decks.boxes import Box
from game.decks.problems import Code
from game.model.cards import CardType, Use
from game.model.events import Event
from game.model.faults import Fault
from game.model.reasons import OVERLORD_REASONS, Reason
from game.model.table import RuleSet
from game.session.storage import Trouble
from game.ui.languages import LANGUAGES, Language, en
from game.ui.pen import Pen
from game.ui.rulebook import PARTS
from tests.session.games import random_game
from tests.ui.driver import Tab, game_url, tab_at

ENGLISH = LANGUAGES["en"].catalogue
FAMILIES = {
    "fault": Fault,
    "because": Reason,
    "reason": OVERLORD_REASONS,
    "type": CardType,
    "wanted": CardType,
    "use": Use,
    "box": Box,
    "rules": RuleSet,
    "storage": Trouble,
    "rule": [part for parts in PARTS.values() for part in parts],
    "event": [re.sub(r"\B([A-Z])", r"_\1", kind.__name__).lower() for kind in get_args(Event)],
}


def shape(entry):
    """The placeholders of each sentence."""
    sentences = [entry] if isinstance(entry, str) else entry
    return [{name for _, name, _, _ in Formatter().parse(one) if name} for one in sentences]


def shapes(language):
    """Sentences for one exact number are each language's own affair."""
    return {key: shape(entry) for key, entry in language.catalogue.items() if "=" not in key}


@pytest.mark.parametrize("code", sorted(LANGUAGES.keys() - {"en"}))
@pytest.mark.parametrize("part", [module.name for module in iter_modules(en.__path__)])
def test_every_file_has_the_keys_and_placeholders_of_the_english(code, part):
    assert shapes(LANGUAGES[code].part(part)) == shapes(LANGUAGES["en"].part(part))


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_a_sentence_for_an_exact_number_fits_its_pair(language):
    for key in filter(lambda key: "=" in key, language.catalogue):
        _, any_number = shape(language.catalogue[key.partition("=")[0]])
        assert shape(language.catalogue[key])[0] <= any_number


def test_english_counts_once_twice_and_then_in_times():
    pen = Pen(LANGUAGES["en"])
    said = [pen.text("award.spared.why", count=count) for count in (1, 2, 3)]
    assert said == ["Spared once", "Spared twice", "Spared 3 times"]
    assert not [key for key in ENGLISH if "{count} times" in pen.language.pattern(key, 2)]


def test_every_problem_of_a_deck_has_its_words():
    assert set(Code) <= LANGUAGES["en"].part("deck_problems").catalogue.keys()


@pytest.mark.parametrize("family", FAMILIES)
def test_every_code_has_its_words(family):
    without_variants = {".".join(key.split(".")[:2]) for key in ENGLISH}
    assert {f"{family}.{code}" for code in FAMILIES[family]} <= without_variants


@pytest.mark.parametrize("rules", RuleSet)
@pytest.mark.parametrize("code", LANGUAGES)
def test_the_story_of_any_game_can_be_told(rules, code):
    for seed in range(4):
        *_, game = random_game(rules, seed, players=5, churn=0.03)
        tab = tab_at(game, languages=[code])
        tab.tap("story")
        assert "story-end" in tab.ids
        assert not re.search(r"[{}]|None|\(id=", tab.text)


@pytest.mark.parametrize(
    ("url", "browser", "spoken"),
    [
        ("", ["es-MX", "en"], "es"),
        ("", ["fr", "ES"], "es"),
        ("", ["fr"], "en"),
        ("", [], "en"),
        ("lang=en", ["es"], "en"),
        ("lang=klingon", ["es"], "es"),
    ],
)
def test_the_language_is_the_links_or_else_the_browsers(url, browser, spoken):
    assert Tab(url, languages=browser).device.language == spoken


@pytest.mark.parametrize("url", [game_url(), game_url(lang="en")])
def test_switching_language_keeps_the_game_and_outlasts_a_reload(url):
    tab = Tab(url)
    tab.tap("question-1", "menu", "language-es", "close-sheet")
    spanish = tab.text
    assert "Explain yourself" not in spanish
    tab.reload()
    assert (tab.text, tab.device.language, tab.moves) == (spanish, "es", 1)


def test_in_a_new_language_cards_and_bots_fall_back_to_english(monkeypatch):
    monkeypatch.setitem(LANGUAGES, "eo", Language("eo", ENGLISH | {"hearing.hurry": "Daŭrigu"}))
    tab = Tab("solo&seed=1", languages=["eo"])
    assert "Daŭrigu" in tab.text
    assert tab.table.mission.text["en"] in tab.text
    tab.play_out(Random(0))
    tab.tap("menu", "home", "cards")
    assert (tab.device.language, tab.screen) == ("eo", "decks")


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_prompt_puts_a_name_in_brackets(language):
    """A name on the stage is a box of its own, so a line may break between it and a bracket."""
    catalogue = LANGUAGES[language].catalogue
    prompts = [str(words) for key, words in catalogue.items() if key.startswith("prompt.")]
    assert prompts
    assert [words for words in prompts if "({" in words or "})" in words] == []
