import re
from collections import Counter
from random import Random

import pytest

from game.model.table import RuleSet
from game.ui.core.icons import ICONS
from game.ui.core.languages import LANGUAGES
from game.ui.decks.deck_store import deck_store
from tests.rules.random_play import BOXES
from tests.rules.scenes import ana_speaks
from tests.rules.tables import classic_table
from tests.ui.driver import Tab, game_url, tab_at

WORDS = ("", " ", "Ana", "ana", "Max", "Zed", "Kim", "<b>&\"'{x}", "שרה", "x" * 30, "\ud800")
PICTURES = ICONS | {card.icon for deck in BOXES.values() for card in deck.excuses}


def assert_well_formed(tab):
    assert [name for name, times in Counter(tab.ids).items() if times > 1] == []
    assert set(tab.onward) <= set(tab.controls)
    # A deck's own pictures are fetched when they are needed.
    if "#decks" not in tab.url and not deck_store(tab.app.shell).summaries():
        assert set(re.findall(r'href="#i-([^"]+)"', tab.html)) <= PICTURES
    assert tab.controls


def fidget(tab, chance):
    """Anything at all that a person can do."""
    tab.settle()
    device, luck = tab.device, chance.random()
    if luck < 0.005:
        tab.reload()
    elif luck < 0.01 and device.entries.position:
        tab.back()
    elif luck < 0.03:
        chance.choice((tab.app.escape, tab.app.hidden, lambda: tab.wait(6)))()
    elif luck < 0.3 and tab.fields:
        tab.type(chance.choice(list(tab.fields)), chance.choice(WORDS), enter=luck < 0.15)
    elif luck < 0.6 and tab.onward:
        tab.tap(chance.choice(tab.onward))
    else:
        tab.tap(chance.choice(tab.controls))


@pytest.mark.parametrize("rules", RuleSet)
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("players", [3, 4, 8, 16])
@pytest.mark.parametrize("hands", ["hidden", "open"])
def test_random_taps_on_data_play_reach_the_verdict(rules, language, players, hands):
    tab = Tab(game_url(rules, players, lang=language, hands=hands))
    taps = tab.play_out(Random(f"{language} {hands}"))
    assert not {"undo", "menu", "home"} & set(taps)
    assert tab.table.phase.culprits
    assert tab.moves == tab.game.state.table.moves > 0


@pytest.mark.parametrize("rules", RuleSet)
@pytest.mark.parametrize("seed", range(8))
def test_random_use_of_every_control_never_breaks_or_strands_a_game(rules, seed):
    chance = Random(seed)
    for players in (3, 5, 16):
        tab = Tab(game_url(rules, players, hands=chance.choice(("hidden", "open"))), seed=seed)
        for _ in range(200):
            fidget(tab, chance)
            assert_well_formed(tab)
            if "coached" in tab.ids and "sheet" not in tab.ids:  # a one-device game is on show
                assert tab.onward, tab.text


def test_the_menu_of_a_table_that_is_too_small_repeats_no_id():
    table = classic_table(3)
    table.ben.leaves()
    tab = tab_at(table)
    tab.tap("menu")
    assert_well_formed(tab)


def test_a_card_that_comes_round_again_repeats_no_id():
    table = ana_speaks(ana="1 excuse, 3 either")
    card = table.ana.excuse()
    table.pile_holds(type(card), "")
    table.ana.tells_and_blames("Ben")  # and draws the same card from the reshuffled discards
    table.ana.cuts_in()
    assert [shown.excuse for shown in table.public.story] == [card, card]
    assert_well_formed(tab_at(table))
