"""Alone with bots: marks, favour, the mission of the day, and bots who answer a person's throne."""

from random import Random

from game.bots.book import pool
from game.chronicle.career import CAREER, RANKS, SURVIVAL_FAVOUR, Career
from game.model.events import Quipped, Told, Withered
from game.model.players import FATAL_LOOKS
from game.session.storage.heard import HEARD
from tests.ui.chronicle.tales import adjourn, stored
from tests.ui.driver import Tab
from tests.ui.fakes import FakeStorage
from tests.ui.storage.test_backup import backup_of, restored
from tests.ui.test_solo import until, without_tips

DAY = 24 * 3600


def career(tab):
    return tab.app.shell.career.value


def last(tab, kind):
    return next(event for event in reversed(tab.client.story) if isinstance(event, kind))


def tell_well(tab):
    until(tab, "aloud")
    title = last(tab, Told).excuse.title["en"]
    tab.type("story-text", story := f"Your Darkness, {title} <b> pushed me in a pond", enter=True)
    return story


def patterns(tab):
    return {it for e in tab.client.log if isinstance(e, Quipped) for it in e.patterns}


def test_a_good_story_shows_its_marks_until_they_are_read_and_wins_favour_once():
    tab = without_tips()
    story = tell_well(tab)
    moves = tab.moves
    tab.wait(60)
    assert (tab.screen, tab.moves) == ("marks", moves)
    assert "Used the card +3" in tab.text
    assert "<b> pushed" not in tab.html
    tab.reload()
    assert (career(tab).favour, career(tab).best.words) == (4, story)


def test_surviving_is_said_and_rewarded():
    fates = set()
    for seed in range(4, 10):
        tab = without_tips(f"solo&seed={seed}")
        tab.play_out(Random(seed))
        fates.add(survived := tab.table.phase.culprits != tuple(tab.hands))
        assert ("You survived" in tab.text) == survived
        assert (career(tab).favour, career(tab).games) == (SURVIVAL_FAVOUR * survived, 1)
    assert fates == {True, False}


def test_a_third_look_shows_its_reason():
    tab, chance = without_tips(), Random(0)
    for number in range(200):
        if tab.screen == "plea":
            break
        if "story-text" in tab.fields:
            tab.type("story-text", f"I hate you, {number} times over", enter=True)
        else:
            tab.tap(chance.choice([name for name in tab.onward if name != "my-hand"]))
    assert (last(tab, Withered).seat, last(tab, Withered).looks) == (1, FATAL_LOOKS)
    tab.reload()
    assert last(tab, Quipped).marking.merit < 0
    assert last(tab, Quipped).text["en"] in tab.text


def test_a_rank_brings_the_next_overlord_and_solo_uses_your_name_and_rules():
    tab = Tab("#career")
    assert "serve-vanitas" not in tab.controls
    tab.app.shell.career.keep(Career(favour=RANKS[1]))
    tab.type("own-name", "Ana")
    tab = Tab(storage=tab.storage)
    tab.tap("solo-rules", "solo")
    assert [player.name for player in tab.table.players[:2]] == ["Vanitas", "Ana"]
    assert tab.table.rules == "scored"


def test_the_mission_of_the_day_is_one_deal_for_everyone_and_another_tomorrow():
    def deal(tab, days=0):
        tab.wait(days * DAY)
        tab.tap("daily")
        return tab.table.mission, tab.hands, tab.table.rules

    other = Tab("lang=es", seed=9)
    other.tap("solo-rules")
    assert deal(Tab()) == deal(other) != deal(Tab(), days=1)


def test_the_days_first_result_is_kept_and_shared_with_no_card_in_it():
    tab = Tab("solo=daily")
    tell_well(tab)
    tab.play_out(Random(0))
    tab.tap("share-daily")
    assert tab.device.clipboard.splitlines()[1] == "⭐"
    assert tab.device.clipboard.endswith("?solo=daily")
    first = career(tab).dailies
    again = Tab("#solo=daily", storage=tab.storage)
    again.play_out(Random(1))
    assert (len(first), career(again).dailies) == (1, first)


def test_a_career_is_in_the_backup():
    tab = without_tips()
    tell_well(tab)
    assert career(restored(backup_of(tab.storage))) == career(tab) != Career()


def test_a_career_that_cannot_be_read_is_left_as_it_is():
    tab = Tab("solo&seed=1", storage=FakeStorage({CAREER: '{"format": 99}'}))
    tell_well(tab)
    assert (career(tab).favour, tab.storage.items[CAREER]) == (4, '{"format": 99}')


def test_the_same_deal_played_again_has_other_lines():
    first = without_tips()
    first.play_out(Random(0))
    again = Tab("solo&seed=1", storage=FakeStorage({HEARD: first.storage.items[HEARD]}))
    again.play_out(Random(0))
    assert len(patterns(first) & patterns(again)) < 0.1 * len(patterns(again))


def test_bots_answer_a_heckle_with_its_word():
    tab = without_tips("solo=overlord&seed=1")
    tab.tap("question-1", "hurry", "speak")
    tab.type(next(iter(tab.fields)), "You smell of cabbage", enter=True)
    name, _, number = last(tab, Quipped).patterns[0].partition("#")
    assert name.endswith(".heckled")
    assert ("{word}" in pool("en", name)[int(number)]) == (
        "abbage" in last(tab, Quipped).text["en"]
    )


def test_bots_use_a_typed_mission_and_the_chronicle_keeps_it():
    tab = without_tips("solo=overlord&seed=1")
    tab.tap("mission-invent", "mission-type")
    tab.type(next(iter(tab.fields)), "Steal the moon", enter=True)
    tab.tap("question-1", "hurry")
    assert "Steal the moon" in last(tab, Quipped).text["en"]
    adjourn(tab)
    assert [kept["mission"] for kept in stored(tab).values()] == [[["", "Steal the moon"]]]
