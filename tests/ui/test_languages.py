import re
from random import Random
from typing import get_args

import pytest

from game.decks.boxes import Box
from game.decks.problems import Code
from game.locales import LOADED, SOURCES
from game.locales.compiling import entries
from game.model.cards import CardType, Use
from game.model.events import Event
from game.model.faults import Fault
from game.model.reasons import OVERLORD_REASONS, Reason
from game.model.table import RuleSet
from game.session.storage.ports import StorageFailure
from game.ui.core.languages import LANGUAGES
from game.ui.core.pen import Pen
from game.ui.widgets.rulebook import PARTS
from tests.session.games import random_game
from tests.ui.driver import Tab, game_url, tab_at

ENGLISH = entries(SOURCES / "en")
FAMILIES = {
    "deck_problem": Code,
    "fault": Fault,
    "because": Reason,
    "reason": set(OVERLORD_REASONS) - {Reason.NONE},
    "type": CardType,
    "wanted": CardType,
    "use": Use,
    "box": Box,
    "rules": RuleSet,
    "storage": StorageFailure,
    "rule": [part for parts in PARTS.values() for part in parts],
    "event": [re.sub(r"\B([A-Z])", r"_\1", kind.__name__).lower() for kind in get_args(Event)],
}


def test_english_counts_once_twice_and_then_in_times():
    pen = Pen(LANGUAGES["en"])
    said = [pen.text("award.spared.why", count=count) for count in (1, 2, 3)]
    assert said == ["Spared once", "Spared twice", "Spared 3 times"]
    assert not [key for key in ENGLISH if "{count} times" in pen.language.pattern(key, 2)]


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


def arrives(tab, code, words):
    LOADED.update({code: words} if words else {})
    tab.device.languages_asked.pop(code)()
    tab.app.refresh()


def test_the_page_stays_in_its_language_until_the_next_has_arrived(monkeypatch):
    spanish = LOADED["es"]
    monkeypatch.delitem(LOADED, "es")
    tab = Tab()
    english = tab.text
    assert not tab.device.languages_asked
    tab.tap("language-es")
    assert tab.text == english
    arrives(tab, "es", None)
    assert "Could not download “Español”" in tab.text
    assert tab.app.shell.settings.language != "es"
    tab.tap("language-es")
    arrives(tab, "es", spanish)
    assert (tab.device.language, tab.app.shell.settings.language) == ("es", "es")


def test_a_slow_language_does_not_overtake_a_later_choice(made_up_language):
    slow = LOADED.pop("qaa")
    tab = Tab()
    tab.tap("language-qaa", "language-es")
    arrives(tab, "qaa", slow)
    assert tab.device.language == "es"


def test_a_language_counts_by_its_own_rule_and_what_it_lacks_by_the_english(made_up_language):
    pen = Pen(LANGUAGES["qaa"])
    said = [pen.text("count.excuses", count=count) for count in (1, 3, 5, 11, 21, 22)]
    assert said == ["1 snik", "3 snika", "5 snikov", "11 snikov", "21 snik", "22 snika"]
    said = [pen.text("award.spared.why", count=count) for count in (1, 2, 21)]
    assert said == ["Spared once", "Spared twice", "Spared 21 times"]


def test_in_a_new_language_cards_and_bots_fall_back_to_english(made_up_language):
    tab = Tab("solo&seed=1", languages=["qaa"])
    assert "Dabu" in tab.text
    assert tab.table.mission.text["en"] in tab.text
    tab.play_out(Random(0))
    tab.tap("menu", "home", "cards")
    assert (tab.device.language, tab.screen) == ("qaa", "decks")


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_prompt_puts_a_name_in_brackets(language):
    """A name on the stage is a box of its own, so a line may break between it and a bracket."""
    keys = [key for key in ENGLISH if key.startswith("prompt.")]
    prompts = [LANGUAGES[language].pattern(key, count) for key in keys for count in (1, 3)]
    assert prompts
    assert [words for words in prompts if "({" in words or "})" in words] == []
