"""A classic turn: Excuses, the Blame, Swap and the piles."""

from game.model.cards import Action, Excuse
from game.model.events import Blamed, Questioned, Swapped, Told, Withered
from game.model.moves import Blame, Look, OwnUp, Swap, Tell
from game.model.reasons import Reason
from tests.rules.scenes import ana_speaks
from tests.rules.tables import classic_table, refused


def test_a_questioned_minion_speaks_and_draws_nothing():
    table = classic_table(ana="2 excuses, 1 blame")
    table.olga.questions("Ana")
    assert table.news == (Questioned(table.ana.seat),)
    assert table.awaited == ["Ana"]
    assert table.ana.hand == (2, 1)


def test_only_the_overlord_questions():
    table = classic_table()
    with refused():
        table.ana.questions("Ben")


def test_the_overlord_cannot_move_the_turn_by_questioning_someone_else():
    assert ana_speaks().olga.choices == {Look}


def test_a_minion_blamed_with_a_card_speaks_next_and_draws_one_action():
    table = ana_speaks(ben="2 excuses, 3 either")
    table.ana.tells_and_blames("Ben")
    assert table.speaker == "Ben"
    assert table.ben.hand == (2, 4)


def test_a_minion_questioned_with_no_excuse_gets_a_look_at_once():
    table = ana_speaks(ana="3 blame")
    assert table.news[-1] == Withered(table.ana.seat, Reason.NO_EXCUSE, 1)


def test_a_minion_blamed_with_no_excuse_gets_a_look_at_once():
    table = ana_speaks(ben="3 blame")
    table.pile_begins_with(Action, "blame")
    table.ana.tells_and_blames("Ben")
    assert table.looks == {"Ben": 1}


def test_a_minion_with_no_blame_may_take_a_look_at_once():
    table = ana_speaks(ana="3 excuses, 3 interrupt")
    table.ana.owns_up()
    assert table.news == (Withered(table.ana.seat, Reason.NO_BLAME, 1),)


def test_a_minion_with_no_blame_may_tell_the_whole_story_and_then_own_up():
    table = ana_speaks(ana="3 excuses, 3 interrupt")
    table.ana.tells(3)
    assert table.ana.choices == {OwnUp}
    table.ana.owns_up()
    assert table.news == (Withered(table.ana.seat, Reason.NO_BLAME, 1),)


def test_a_minion_who_can_blame_must():
    table = ana_speaks()
    assert table.ana.choices == {Tell, Blame}
    table.ana.tells(3)
    assert table.ana.choices == {Blame}


def test_a_turn_has_at_most_three_excuses():
    table = ana_speaks(ana="4 excuses, blame")
    table.ana.tells(3)
    with refused():
        table.ana.tells()
    with refused():
        table.ana.tells_and_blames("Ben")


def test_a_blame_needs_an_excuse():
    table = ana_speaks()
    with refused():
        table.ana.blames("Ben")


def test_a_blame_needs_a_card_that_allows_it():
    table = ana_speaks(ana="3 excuses, blame, interrupt")
    with refused():
        table.ana.tells_and_blames("Ben", "interrupt")
    with refused():
        table.ana.blames_for_free("Cy")


def test_a_blame_falls_on_any_other_minion():
    assert ana_speaks(5).ana.targets(Blame) == ["Ben", "Cy", "Dee"]


def test_types_do_not_matter_in_classic():
    table = ana_speaks(ana="person, blame/monster", ben="place, interrupt/event")
    table.ben.cuts_in()
    table.ana.tells_and_blames("Cy")
    assert table.speaker == "Cy"


def test_a_minion_may_lay_an_excuse_and_then_name_the_victim():
    table = ana_speaks()
    table.ana.tells()
    table.ana.blames("Cy")
    assert table.speaker == "Cy"


def test_a_minion_may_give_excuse_and_victim_in_one_go():
    table = ana_speaks()
    ana, excuse, blame = table.ana.seat, table.ana.excuse(), table.ana.action("blame")
    table.ana.tells_and_blames("Cy")
    assert table.news == (Told(ana, excuse), Blamed(ana, table.cy.seat, blame))


def test_a_minion_who_laid_their_last_excuse_can_still_blame():
    table = ana_speaks(ana="1 excuse, blame")
    table.ana.tells()
    table.ana.blames("Ben")
    assert (table.speaker, table.looks) == ("Ben", {})


def test_the_blamer_draws_back_up_to_three_excuses_and_no_action():
    table = ana_speaks(ana="2 excuses, 3 blame")
    table.ana.tells()
    assert table.ana.hand == (1, 3)
    table.ana.tells_and_blames("Ben")
    assert table.ana.hand == (3, 2)


def test_swap_is_discarded_and_the_rest_of_the_two_hands_change_places():
    table = ana_speaks(ana="1 excuse, swap, interrupt")
    swap, hers, his = table.ana.action("swap"), table.ana.cards, table.ben.cards
    table.ana.swaps_with("Ben")
    assert (table.ana.cards, table.ben.cards, table.discards) == (his, hers - {swap}, {swap})


def test_a_swap_shows_no_card_and_leaves_the_turn_where_it_is():
    table = ana_speaks(ana="1 excuse, swap")
    table.ana.swaps_with("Ben")
    assert table.news == (Swapped(table.ana.seat, table.ben.seat),)
    assert table.speaker == "Ana"


def test_a_swap_is_with_any_other_minion():
    assert ana_speaks(ana="1 excuse, swap").ana.targets(Swap) == ["Ben", "Cy"]


def test_swap_is_played_once_a_turn():
    table = ana_speaks(ana="1 excuse, swap", ben="3 excuses, swap")
    table.ana.swaps_with("Ben")
    with refused():
        table.ana.swaps_with("Cy")


def test_swap_comes_before_the_first_excuse():
    table = ana_speaks(ana="3 excuses, swap")
    table.ana.tells()
    with refused():
        table.ana.swaps_with("Ben")


def test_swap_is_not_played_out_of_turn():
    assert ana_speaks(ben="3 excuses, swap").ben.choices == set()


def test_the_action_drawn_for_being_blamed_may_be_a_swap_played_at_once():
    table = ana_speaks(ben="")
    table.pile_begins_with(Action, "swap")
    table.ana.tells_and_blames("Ben")
    assert (table.looks, table.ben.choices) == ({}, {Swap, OwnUp})


def test_swap_needs_no_excuse_and_can_save_a_minion_who_has_none():
    table = ana_speaks(ana="swap")
    table.ana.swaps_with("Ben")
    assert (table.looks, table.ana.hand) == ({}, (3, 3))


def test_a_minion_with_no_excuse_who_keeps_their_swap_gets_the_look():
    table = ana_speaks(ana="swap, blame")
    table.ana.owns_up()
    assert table.news == (Withered(table.ana.seat, Reason.NO_EXCUSE, 1),)


def test_swapping_into_a_hand_with_no_excuse_earns_a_look_at_once():
    table = ana_speaks(ana="3 excuses, swap", ben="swap, blame")
    table.ana.swaps_with("Ben")
    assert table.looks == {"Ana": 1}


def test_played_cards_become_discards_only_when_the_turn_ends():
    table = ana_speaks(ana="1 excuse, blame", ben="1 excuse, interrupt")
    played = table.ana.cards | table.ben.cards
    table.ben.cuts_in()
    table.ana.tells()
    assert table.discards == set()
    table.ana.blames("Cy")
    assert (table.discards, table.public.laid) == (played, set())


def test_the_excuse_pile_is_drawn_to_its_end_and_then_reshuffled():
    table = ana_speaks(ana="1 excuse, blame")
    [last] = table.pile_begins_with(Excuse, "1 excuse")
    blame = table.ana.action("blame")
    table.ana.tells_and_blames("Ben")
    assert last in table.ana.cards
    assert (table.ana.excuses, table.discards) == (3, {blame})


def test_the_action_pile_is_reshuffled_when_it_runs_out():
    table = ana_speaks()
    table.pile_holds(Action, "")
    excuse, blame = table.ana.excuse(), table.ana.action("blame")
    table.ana.tells_and_blames("Ben")
    assert blame in table.ben.cards
    assert table.discards == {excuse}


def test_a_reshuffle_leaves_out_the_cards_of_the_turn_in_progress():
    table = ana_speaks(ana="3 excuses, blame", ben="1 excuse, no way")
    table.pile_holds(Action, "")
    played = table.ben.cards
    table.ben.says_no_way()
    assert (table.public.laid, table.pile(Action), table.ana.actions) == (played, [], 1)


def test_an_exhausted_pile_gives_what_there_is_and_play_goes_on():
    table = ana_speaks(ana="1 excuse, blame")
    table.pile_holds(Excuse, "1 excuse")
    table.ana.tells_and_blames("Ben")
    assert (table.ana.excuses, table.awaited) == (2, ["Ben"])


def test_the_table_knows_who_questioned_or_blamed_the_speaker():
    table = ana_speaks()
    assert table.public.phase.accuser == table.olga.seat
    table.ana.tells_and_blames("Ben")
    assert table.public.phase.accuser == table.ana.seat


def test_a_long_story_keeps_its_latest_six_excuses():
    table = ana_speaks(ben="7 excuses, 7 interrupt")
    told = table.ben.view.hand.excuses
    for _ in told:
        table.ben.cuts_in()
    assert tuple(shown.excuse for shown in table.public.story) == told[1:]


def test_the_story_runs_on_through_a_blame_and_is_cleared_by_a_look():
    table = ana_speaks()
    first, second = table.ana.excuse(), table.ben.excuse()
    table.ana.tells_and_blames("Ben")
    table.ben.tells()
    assert [shown.excuse for shown in table.public.story] == [first, second]
    table.olga.looks_at("Ben")
    assert table.public.story == ()
