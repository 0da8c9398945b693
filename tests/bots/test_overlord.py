"""What the bot Overlord does about what it notices."""

import pytest

from game.bots.occasions import Recited, Spoken, Stalling, Voted
from game.bots.temper import Mood, mood
from game.model.cards import CardType
from game.model.events import (
    Blamed,
    PleaJudged,
    Questioned,
    Quipped,
    RoundBegan,
    Said,
    Tallied,
    Withered,
)
from game.model.moves import Challenge, Hear, JudgePlea, Look, LookAtBoth, NoMercy, Pass, Question
from game.model.phases import Begging, Plea, Questioning, Reacting, Ruling
from game.model.reasons import Reason
from game.model.table import Rally
from tests.bots.scene import ANA, BEN, GOOD, OLGA, Scene, moves, pools
from tests.rules.tables import scored_table

NOT_NEW = [Said(ANA, "I have spoken once before today")]
BAD = "You are an idiot and I hate you"


def remarks(pool, count):
    return [Quipped(OLGA, {"en": "-"}, (f"overlord.{pool}#{n}",)) for n in range(count)]


def test_a_good_story_is_praised_and_never_punished_even_in_a_fury():
    acts = Scene(earlier=[*NOT_NEW, *remarks("warn", 5)]).typed(GOOD)
    assert (moves(acts), pools(acts)) == ({None}, {"praise.card", "praise.word"})
    quoting = [deed.line for deed in acts if pools([deed]) == {"praise.word"}]
    assert all("accordion" in line.text["en"].lower() for line in quoting)


def test_a_story_that_it_cannot_place_costs_nothing_even_in_a_fury():
    scene = Scene(earlier=[*NOT_NEW, *remarks("warn", 5)])
    before = mood(scene.state.table, scene.log)
    acts = scene.typed("We were ambushed by a troll on the bridge")
    assert (moves(acts), pools(acts)) == ({None}, {"neutral.word"})
    calm = Scene().then(*[acts[0].line] * 8)
    assert (before, mood(calm.state.table, calm.log)) == (Mood.FURIOUS, Mood.CALM)


@pytest.mark.parametrize(
    ("text", "fault", "reason"),
    [
        ("We were ambushed by a troll, boss", "boss", Reason.INSOLENCE),
        (BAD, "insult", Reason.INSOLENCE),
        ("Un acordeón", "short", Reason.FEEBLE),
        (NOT_NEW[0].text, "repeated", Reason.BORING),
    ],
)
def test_a_fault_is_always_named_and_sometimes_punished(text, fault, reason):
    acts = Scene(earlier=NOT_NEW).typed(text)
    assert moves(acts) == {None, Look(ANA, reason)}
    assert pools(deed for deed in acts if deed.move) == {f"look.{fault}"}
    assert pools(deed for deed in acts if not deed.move) == {f"warn.{fault}"}


def test_first_words_earn_only_a_warning_and_a_relapse_earns_a_look():
    first = Scene().typed(BAD)
    assert moves(first) == {None}
    again = Scene(earlier=[Said(ANA, BAD), first[0].line]).typed("Shut up, you useless old fool")
    assert moves(again) == {Look(ANA, Reason.INSOLENCE)}


def test_a_look_still_says_why_when_its_own_lines_are_used_up():
    acts = Scene(earlier=[*NOT_NEW, *remarks("look.boss", 99)]).typed("A troll did it, boss")
    looks = [deed.line.text for deed in acts if deed.move]
    assert {("“boss”" in text["en"], "«jefe»" in text["es"]) for text in looks} == {(True, True)}


def test_chatter_is_warned_of_first():
    scene = Scene()
    assert moves(scene.typed("psst", BEN)) == {None}
    assert Look(BEN, Reason.CHATTER) in moves(scene.typed("hey", BEN))


def test_words_before_the_card_are_asked_for_one():
    assert pools(Scene(card=None).typed(GOOD)) == {"await"}


@pytest.mark.parametrize(
    ("ayes", "noes", "move", "pool"),
    [
        (2, 1, None, "praise.cheered"),
        (1, 1, None, "warn.tied"),
        (0, 1, Look(ANA, Reason.FEEBLE), "look.booed"),
    ],
)
def test_the_vote_decides(ayes, noes, move, pool):
    acts = Scene().judged(Voted(ANA, ayes, noes))
    assert (moves(acts), pools(acts)) == ({move}, {pool})


@pytest.mark.parametrize("times", [1, 2])
def test_stalling_is_only_ever_hurried(times):
    acts = Scene().judged(Stalling(ANA, times))
    assert (moves(acts), pools(acts)) == ({None}, {f"hurry.{times}"})


def test_ping_pong_earns_a_look_for_both():
    acts = Scene().change(rally=Rally(BEN, ANA, 3)).judged(Recited(ANA))
    assert (moves(acts), pools(acts)) == ({LookAtBoth()}, {"look.ping_pong"})


@pytest.mark.parametrize(
    ("earlier", "expected"),
    [
        ([], Mood.CALM),
        (remarks("praise.card", 1), Mood.AMUSED),
        (remarks("warn", 2), Mood.IRRITABLE),
        (remarks("hurry.1", 5), Mood.FURIOUS),
        ([Blamed(ANA, BEN, None)] * 4, Mood.BORED),
        ([*[Blamed(ANA, BEN, None)] * 4, Withered(BEN, Reason.NO_BLAME, 1)], Mood.CALM),
    ],
)
def test_mood_follows_from_the_log(earlier, expected):
    scene = Scene(earlier=earlier)
    assert mood(scene.state.table, scene.log) is expected


def test_each_scored_round_begins_in_a_calm_mood():
    scene = Scene(scored_table(), earlier=remarks("warn", 5))
    assert mood(scene.state.table, scene.log) is Mood.FURIOUS
    assert mood(scene.state.table, [*scene.log, RoundBegan(2, OLGA)]) is Mood.CALM


def test_a_worse_mood_gives_more_looks():
    def looks(pool):
        scene = Scene(earlier=[*[Questioned(BEN)] * 3, *remarks(pool, 4)])
        return sum(bool(deed.move) for deed in scene.judged(Spoken(ANA)))

    assert looks("warn") > 2 * looks("praise.card")


def test_a_look_from_the_rules_is_explained_with_the_next_question():
    scene = Scene().change(phase=Questioning((ANA,))).then(Withered(ANA, Reason.NO_BLAME, 1))
    assert pools(scene.acts()) == {"after.no_blame"}


def on_trial(*events, earlier=()):
    scene = Scene(earlier=earlier).change(phase=Plea((ANA,), (ANA,)))
    return scene.then(Withered(ANA, Reason.WHIM, 3), *events).acts()


@pytest.mark.parametrize(
    ("plea", "moved", "pool"),
    [
        (Said(ANA, "Please, I have a family of ferrets"), True, "pardon.word"),
        (Said(ANA, "Perdóneme, que tengo tres hurones"), True, "pardon.word"),
        (Said(ANA, "I will never say sorry to a fool like you"), False, "refuse.insult"),
        (Said(ANA, "please"), False, "refuse.short"),
        (Said(ANA, "I regret nothing and I would do it again"), False, "refuse.defiant"),
        (Tallied(ANA, 2, 0), True, "pardon.cheered"),
        (Tallied(ANA, 0, 2), False, "refuse.why"),
    ],
)
def test_a_plea_is_read_and_the_reason_given(plea, moved, pool):
    acts = on_trial(plea)
    assert (moves(acts), pools(acts)) == ({JudgePlea(moved)}, {pool})


def test_a_spoken_plea_may_go_either_way():
    assert pools(on_trial()) == {"pardon", "refuse"}


def test_only_the_best_plea_works_twice_and_none_three_times():
    spared, best = [PleaJudged(ANA, True)], Said(ANA, "Please, Your Darkness, one more chance")
    assert pools(on_trial(Said(ANA, "Please give me one more chance"), earlier=spared)) == {
        "refuse.again"
    }
    assert moves(on_trial(best, earlier=spared)) == {JudgePlea(True)}
    assert moves(on_trial(best, earlier=spared * 2)) == {JudgePlea(False)}


def scored_acts(phase, story, teller=ANA):
    scene = Scene(scored_table()).change(phase=phase)
    return scene.then(Said(teller, story)).acts()


def test_scored_play_has_warnings_but_no_looks():
    acts = Scene(scored_table(), earlier=[Said(ANA, "hi boss")]).typed(BAD)
    assert (moves(acts), pools(acts)) == ({None}, {"warn.insult"})


def test_a_bad_story_is_challenged_and_a_good_one_is_not():
    window = Reacting(ANA, CardType.OBJECT, frozenset({OLGA}))
    acts = scored_acts(window, BAD)
    assert ({type(move) for move in moves(acts)}, pools(acts)) == (
        {Challenge},
        {"challenge.displeased"},
    )
    assert moves(scored_acts(window, GOOD)) == {Pass()}


def test_a_good_story_is_protected_by_silence():
    ruling = Ruling(ANA, CardType.OBJECT, (BEN,))
    assert pools(scored_acts(ruling, GOOD)) == {"silence.enthralled"}
    assert moves(scored_acts(ruling, BAD)) == {Hear(BEN)}


def test_a_good_story_earns_mercy():
    begging = Begging(ANA, Reason.NO_EXCUSE, begged=True)
    assert moves(scored_acts(begging, GOOD)) == {Pass()}
    assert {type(move) for move in moves(scored_acts(begging, BAD))} == {NoMercy}


def test_a_good_storyteller_is_accused_again_which_is_worth_a_point():
    assert moves(scored_acts(Questioning(), GOOD)) == {Question(ANA)}
    assert Question(ANA) not in moves(scored_acts(Questioning(), BAD))
