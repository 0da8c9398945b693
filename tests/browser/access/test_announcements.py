from itertools import islice
from random import Random

import pytest

from game.model.table import RuleSet
from game.ui.core.languages import LANGUAGES
from game.ui.core.pen import Pen
from game.ui.table.narration import sentence
from tests.browser.tapping import painted, tap
from tests.ui.driver import Tab, game_url
from tests.ui.rooms.phones import playing, random_taps

LISTEN = """() => {
  window.heard = [];
  new MutationObserver(changes => {
    for (const change of changes) heard.push(...[...change.addedNodes].map(it => it.textContent));
  }).observe(document.querySelector("[aria-live]"), {childList: true, subtree: true});
}"""


def test_the_page_tells_events_new_screens_and_a_sentence_that_repeats(open_page):
    page = open_page(game_url())
    page.evaluate(LISTEN)
    for control in ("question-1", "fuse", "look", "undo", "undo"):
        tap(page, control)
        painted(page)
    heard = page.evaluate("heard")
    undone = "The Overlord takes back the last move."
    assert heard[0] == "The Overlord turns to Ana."
    assert any("8 seconds" in words for words in heard)
    assert heard.count(undone) == 2
    assert heard[heard.index(undone) + 1] == "Explain yourself, Ana"


@pytest.mark.parametrize("rules", RuleSet)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_event_is_told_once_and_in_order(rules, language):
    tab, pen = Tab(game_url(rules, lang=language)), Pen(LANGUAGES[language])
    guest = tab.client
    before = len(guest.log)
    tab.device.announcements.clear()
    tab.play_out(Random(1))
    keys = [sentence(pen, guest, event) for event in guest.log[before:]]
    assert len(keys) > 10
    told = " ".join(filter(None, tab.device.announcements))
    assert told == " ".join(pen.text(key, **values) for key, values in keys)


@pytest.mark.parametrize("rules", RuleSet)
def test_no_hidden_card_is_told_or_left_in_the_page_of_a_shared_device(rules):
    tab = Tab(game_url(rules))
    for _ in tab.random_taps(Random(2)):
        hidden = [hand for seat, hand in tab.hands.items() if f"hand-{seat}" not in tab.ids]
        assert_unseen(hidden, tab)


@pytest.mark.parametrize("rules", RuleSet)
def test_no_card_of_another_phone_is_told_or_in_the_page(rules):
    olga, ana, *_ = phones = playing(rules)
    for _ in islice(random_taps(phones, Random(2)), 80):
        assert_unseen(ana.client.latest.hands.values(), olga)


def assert_unseen(hands, tab):
    said = " ".join(tab.device.announcements)
    tab.device.announcements.clear()
    for card in (card for hand in hands for card in hand.excuses):
        assert card.title["en"] not in said + tab.text
