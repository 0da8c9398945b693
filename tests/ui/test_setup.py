import pytest

from game.decks.boxes import Box
from game.model.table import RuleSet
from tests.rules.random_play import BOXES
from tests.ui.driver import NAMES, Tab


def setup_with(*names, **options):
    tab = Tab(**options)
    tab.tap("play")
    for place, name in enumerate(names):
        if f"name-{place}" not in tab.fields:
            tab.tap("add-player")
        tab.type(f"name-{place}", name)
    return tab


def seated(tab):
    return [player.name for player in tab.table.players]


def test_three_names_and_one_tap_start_a_game():
    tab = setup_with("Olga", " Ana ", "Ben")
    tab.tap("start")
    assert (tab.screen, seated(tab)) == ("questioning", ["Olga", "Ana", "Ben"])


def test_every_choice_reaches_the_game():
    tab = setup_with("Olga", "Ana", "Ben", "Cy")
    tab.tap("crown-2", "up-2", "remove-0", "avatar-2", "rules-scored", "box-green", "open-hands")
    tab.tap("start")
    table = tab.table
    assert (seated(tab), table.player(table.overlord).name) == (["Ben", "Ana", "Cy"], "Ben")
    assert [player.avatar for player in table.players] == [2, 1, 4]
    assert (table.rules, tab.game.state.deck) == (RuleSet.SCORED, BOXES[Box.GREEN])
    tab.tap("seat-1")
    assert "hand-1" in tab.ids


def test_the_first_round_can_be_turned_off():
    tab = setup_with("Olga", "Ana", "Ben")
    tab.tap("first-round", "start")
    assert not tab.table.unheard


def test_the_lot_can_fall_on_anyone():
    tabs = [setup_with("Olga", "Ana", "Ben", seed=seed) for seed in range(12)]
    for tab in tabs:
        tab.tap("start")
    assert {tab.table.overlord for tab in tabs} == {0, 1, 2}


def test_names_and_choices_are_remembered():
    tab = setup_with("Olga", "Ana", "Ben")
    tab.tap("rules-scored", "start")
    later = setup_with(storage=tab.storage)
    assert list(later.fields.values()) == ["Olga", "Ana", "Ben"]
    assert "rules-scored" in later.pressed


@pytest.mark.parametrize(
    ("name", "message"),
    [("  ", "is empty"), ("OLGA", "already taken"), ("x" * 25, "24 characters at most")],
)
def test_a_bad_name_is_explained_and_focused(name, message):
    tab = setup_with("Olga", name, "Ben")
    tab.tap("start")
    assert (tab.screen, tab.device.focus) == ("setup", "name-1")
    assert message in tab.text


def test_enter_adds_a_row_that_may_stay_empty():
    tab = setup_with("Olga", "Ana")
    tab.type("name-2", "Ben", enter=True)
    assert tab.device.focus == "name-3"
    tab.tap("start")
    assert seated(tab) == ["Olga", "Ana", "Ben"]


def test_the_table_seats_three_to_sixteen():
    assert "remove-0" not in setup_with().controls
    assert "add-player" not in setup_with(*NAMES).controls


def test_a_crowd_is_given_both_boxes_and_told_if_one_will_not_do():
    tab = setup_with(*NAMES)
    assert "box-both" in tab.pressed
    tab.tap("box-red", "start")
    assert tab.screen == "setup"
    assert "Choose both boxes" in tab.text


@pytest.mark.parametrize("box", ["red", "green"])
def test_a_chosen_box_is_kept_for_a_crowd_and_for_the_next_evening(box):
    tab = setup_with()
    tab.tap(f"box-{box}", *["add-bot"] * 11)
    assert f"box-{box}" in tab.pressed
    assert "one box runs thin" in tab.text
    tab.tap("start")
    later = setup_with(storage=tab.storage)
    later.tap(*["add-bot"] * 5)
    assert f"box-{box}" in later.pressed
    assert "Choose both boxes" in later.text


def test_markup_in_a_name_is_never_markup_in_the_page():
    name = '<i x="{0}">&amp;'
    tab = setup_with(name, "Ana", "Ben")
    for taps in (["crown-1"], ["start"], ["question-0"], ["story"], ["close-sheet", "look"]):
        tab.tap(*taps)
        assert "<i x" not in tab.html
        assert name in tab.fields.values() or name in tab.text


def test_a_removed_name_can_be_put_back_with_its_seat_and_crown():
    tab = setup_with("Olga", "Ana", "Ben", "Cy")
    tab.tap("crown-1")
    before = tab.html
    tab.tap("remove-1")
    assert "Ana is off the list" in tab.text
    tab.tap("notice-undo")
    assert tab.html == before


def test_a_new_set_up_starts_from_who_is_at_the_table_now():
    tab = Tab("players=Olga,Ana,Ben,Cy&rules=scored&hands=open&box=green")
    tab.tap("menu", "company", "leave-1", "confirm-yes")
    tab.type("newcomer", "Max", enter=True)
    tab.tap("close-sheet", "menu", "end-game", "confirm-yes", "new-game")
    for _ in range(2):
        assert list(tab.fields.values()) == ["Olga", "Ben", "Cy", "Max"]
        assert {"rules-scored", "open-hands", "box-green"} <= set(tab.pressed)
        tab.reload()
