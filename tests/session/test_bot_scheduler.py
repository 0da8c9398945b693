import pytest

from game.model.events import Polled, Tallied, Told, Withered
from game.model.faults import Fault
from game.model.moves import Question, Tell
from game.model.phases import Questioning, Verdict
from game.session.messages import Hurry, Say, SayAloud, Undo, Vote
from game.session.server.bot_scheduler import STALLING_SECONDS
from game.session.storytelling import open_poll, story_owed
from tests.rules.scenes import ana_speaks
from tests.rules.tables import classic_table, scored_table
from tests.session.bot_tables import BotTable

OLGA, ANA, BEN, CY = range(4)


def a_bot_has_told_a_card(**options):
    table = BotTable(ana_speaks(ana="3 excuses, 3 blame"), ANA, **options)
    table.now = table.due
    table.acts_at(table.now)
    assert isinstance(table.game.log[-1], Told)
    return table


def ana_owes_a_story(*bots):
    scene = ana_speaks(ana="3 excuses, 3 blame")
    table = BotTable(scene, OLGA, *bots)
    table.play(ANA, Tell(table.game.state.hands[ANA].excuses[0]))
    assert story_owed(table.table, table.game.log) == ANA
    return table


@pytest.mark.parametrize("scene", [classic_table, scored_table])
def test_bots_alone_play_to_a_verdict(scene):
    table = BotTable(scene(4), OLGA, ANA, BEN, CY)
    table.wait(100_000)
    assert isinstance(table.table.phase, Verdict)
    assert table.due is None


def test_a_bot_leaves_time_to_read_its_line_and_to_cut_in():
    table = a_bot_has_told_a_card()
    moves = table.table.moves
    table.wait(1.5 + len(table.lines()[-1].text["en"]) / 25)
    assert table.table.moves == moves
    table.wait(10)
    assert table.table.moves > moves


def test_a_fast_pace_drops_the_pause():
    table = a_bot_has_told_a_card(fast=True)
    assert table.due - table.now < 0.1


def test_two_people_who_hurry_at_once_skip_one_pause():
    table = a_bot_has_told_a_card()
    moves, heard = table.table.moves, len(table.game.log)
    table.send(BEN, Hurry(heard))
    table.send(CY, Hurry(heard))
    assert table.table.moves == moves + 1


def test_an_onlooker_cannot_hurry_a_bot():
    table = a_bot_has_told_a_card()
    moves = table.table.moves
    table.hurry("tv")
    assert table.table.moves == moves


def test_held_bots_wait_for_as_long_as_they_are_held():
    table = a_bot_has_told_a_card()
    assert not table.acts_at(table.now + 600, held=True)
    assert not table.acts_at(table.now + 600.1)
    assert table.acts_at(table.now + 602)


def test_nobody_holds_or_plays_a_bots_hand():
    table = BotTable(ana_speaks(), ANA)
    assert table.server.room_update(str(ANA), table.now).update.hands == {}
    assert table.play(ANA, Tell(table.game.state.hands[ANA].excuses[0])) is Fault.NOT_YOUR_SEAT
    assert table.send(ANA, Say(ANA, "Hello")) is Fault.NOT_YOUR_SEAT


def test_undo_goes_back_past_the_bots_to_before_a_persons_move():
    table = BotTable(classic_table(4), ANA, BEN, CY)
    table.play(OLGA, Question(ANA))
    table.wait(12)
    assert table.table.moves > 1
    table.send(OLGA, Undo(table.server.prompt))
    assert isinstance(table.table.phase, Questioning)
    assert table.table.moves == 0


def test_a_bot_overlord_hurries_a_silent_minion_twice_and_gives_no_look_for_it():
    table = ana_owes_a_story(BEN, CY)
    moves = table.table.moves
    table.wait(STALLING_SECONDS[0] - 1)
    assert table.lines() == []
    table.wait(3600)
    assert len(table.lines(OLGA)) == len(table.lines()) == 2
    assert table.table.moves == moves
    assert not any(isinstance(event, Withered) for event in table.game.log)


@pytest.mark.parametrize("story", [Say(ANA, "It was not me, boss."), SayAloud(ANA)])
def test_a_story_is_judged_before_the_speaker_can_pass_the_blame(story):
    table = ana_owes_a_story()
    table.send(ANA, story)
    assert story_owed(table.table, table.game.log) is None
    assert len(table.lines(OLGA)) == 1


def test_a_second_tap_on_said_aloud_is_not_judged_again():
    table = ana_owes_a_story()
    table.send(ANA, SayAloud(ANA))
    log = list(table.game.log)
    table.send(ANA, SayAloud(ANA))
    assert table.game.log == log


def test_everyone_but_the_speaker_votes_once_and_then_the_overlord_rules():
    table = ana_owes_a_story()
    table.send(ANA, SayAloud(ANA, vote=True))
    for seat, aye in ((ANA, True), (BEN, True), (BEN, False)):
        table.send(seat, Vote(aye))
    table.wait(600)
    assert (open_poll(table.table, table.game.log).waiting, table.lines()) == ((CY,), [])
    table.send(CY, Vote(aye=False))
    votes = [event for event in table.game.log if isinstance(event, Polled | Tallied)]
    assert votes == [Polled(BEN, True), Polled(CY, False), Tallied(ANA, 1, 1)]
    assert len(table.lines(OLGA)) == 1


def test_a_vote_need_not_wait_for_somebody_who_has_wandered_off():
    table = ana_owes_a_story()
    table.send(ANA, SayAloud(ANA, vote=True))
    table.send(BEN, Vote(aye=True))
    table.hurry(BEN)
    assert Tallied(ANA, 1, 0) in table.game.log


def test_typed_words_do_not_cut_short_the_time_to_read_and_to_cut_in():
    table = a_bot_has_told_a_card()
    due = table.due
    table.send(BEN, Say(BEN, "Ha!"))
    assert table.due == due
