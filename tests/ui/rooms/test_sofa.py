"""Running the night from a phone, handing things on, and coming back."""

from random import Random

from tests.ui.gestures import look_at
from tests.ui.rooms.phones import Phone, gathered, play_out, playing


def round_a_tv():
    tv = Phone("#host", wide=True)
    tv.tap("watch")
    return [tv, *(tv.invites(name) for name in ("Ana", "Ben", "Cy"))]


def test_the_first_phone_in_a_tvs_room_runs_the_night():
    tv, ana, ben, cy = round_a_tv()
    assert "start" not in ben.controls
    assert "Waiting for Ana to start" in ben.text
    di = tv.hears_a_knock("Di")
    assert "banner" not in ben.ids
    ana.tap(ana.control("admit-"))
    di.wait(3)
    assert di.link == "linked"
    ana.tap("more-3", "expel", "confirm-yes")
    assert di.screen == "closed"
    ana.tap("rules-scored", "start")
    assert tv.table.rules == "scored"
    play_out([ana, ben, cy], Random(1))
    ana.tap("rematch")
    assert tv.client.room.games == 2


def test_the_controls_are_handed_on_and_pass_by_themselves_from_a_phone_that_has_gone():
    _, ana, ben, cy = round_a_tv()
    ana.tap("more-2", "grant-controls")
    assert ["start" in phone.ids for phone in (ana, ben, cy)] == [False, False, True]
    assert "You have the controls" in cy.text
    cy.sleep()
    ana.wait(25)
    assert "start" in ana.ids


def test_nobody_is_offered_to_remove_the_tv_or_the_owner():
    olga, ana, *_ = playing()
    olga.sleep()
    ana.wait(14)
    ana.tap("take-over")
    ana.wait(8)
    ana.tap("menu", "company", "more-0")
    assert "expel" not in ana.controls


def test_a_spectator_is_not_offered_the_room():
    olga, *_ = gathered(3)
    di = olga.open(olga.invite)
    di.type("name", "Di")
    di.tap("cheer")
    di.wait(1)
    olga.sleep()
    di.wait(14)
    assert (di.link, "take-over" in di.ids) == ("orphaned", False)


def test_a_returning_owner_can_host_again_in_one_tap():
    olga, ana, ben, _ = playing("scored")
    olga.sleep()
    ana.wait(14)
    ana.tap("take-over")
    ana.wait(8)
    olga.wake()
    olga.wait(8)
    hands = [phone.cards for phone in (olga, ana, ben)]
    olga.tap("notice-undo")
    olga.wait(3)
    assert (bool(olga.session.host), bool(ana.session.host)) == (True, False)
    assert [phone.cards for phone in (olga, ana, ben)] == hands


def looked_at_and_gone():
    olga, ana, *_ = phones = playing(count=5)
    look_at(olga, 1)
    ana.sleep()
    olga.wait(25)
    olga.tap("carry-on-1", "confirm-yes")
    return phones


def test_somebody_who_dropped_out_gets_their_place_and_looks_back():
    olga, ana, *_ = looked_at_and_gone()
    ana.wake()
    ana.wait(5)
    assert "Your place, Looks and points are kept" in ana.text
    ana.tap("sit-down")
    look_at(olga, 2)
    assert [(p.name, p.looks) for p in ana.table.players][:3] == [
        ("Olga", 0),
        ("Ana", 1),
        ("Ben", 1),
    ]


def test_leaving_and_coming_back_under_another_name_sheds_no_look():
    olga, ana, *_ = playing(count=5)
    look_at(olga, 1)
    ana.wait(10)
    ana.tap("menu", "leave-room", "confirm-yes")
    olga.invites("Clean", storage=ana.storage)
    assert [(p.name, p.looks) for p in olga.table.everyone][1] == ("Clean", 1)


def test_a_new_host_is_told_and_can_hand_it_back():
    tv, ana, ben, _ = round_a_tv()
    ana.tap("more-1", "hand-hosting", "confirm-yes")
    ben.wait(3)
    assert "Keep this page open" in ben.text
    ben.tap("menu", "hand-back")
    ben.wait(3)
    assert (bool(tv.session.host), bool(ben.session.host)) == (True, False)
