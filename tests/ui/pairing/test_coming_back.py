from random import Random

import pytest

from tests.ui.pairing.party import (
    links,
    pair,
    paired,
    paired_game,
    radio,
    scan,
    shown,
    swap_codes,
    vanish,
)
from tests.ui.rooms.phones import gathered, play_out


def hands(phones):
    found = [phone.cards for phone in phones]
    assert all(found)
    return found


def take_over(successor):
    successor.wait(12)
    successor.tap("take-over")
    successor.wait(3)


def test_a_phone_that_walks_out_of_range_comes_back_unaided():
    _, ana, *_ = phones = paired_game()
    before = ana.cards
    radio(ana).move(in_range=False)
    ana.wait(10 * 60)
    assert ana.link == "orphaned"
    radio(ana).move(in_range=True)
    ana.wait(3)
    assert (links(phones), ana.cards) == ({"linked"}, before)
    ana.wait(60)
    assert links(phones) == {"linked"}


def test_a_spare_replaces_a_broken_link_again_and_again():
    olga, ana = phones = paired(2)
    for victim in (ana, olga, ana):
        radio(victim).snap()
        ana.wait(3)
        assert links(phones) == {"linked"}
        ana.wait(20)
        assert [end.open for end in radio(ana).ends] == [True, False, False]


@pytest.mark.parametrize("who", [0, 1])
def test_a_phone_that_rejoins_the_wifi_at_a_new_address_comes_back_unaided(who):
    phones = paired(2)
    radio(phones[who]).move(in_range=False)
    phones[0].wait(60)
    radio(phones[who]).change_address()
    radio(phones[who]).move(in_range=True)
    phones[0].wait(3)
    assert links(phones) == {"linked"}


def test_a_sleeping_phone_wakes_in_its_seat():
    _, ana, *_ = phones = paired_game()
    ana.sleep()
    ana.wait(200)
    ana.wake()
    ana.wait(5)
    assert links(phones) == {"linked"}


@pytest.mark.parametrize("who", [0, 1])
def test_the_back_button_costs_no_pairing(who):
    phones = paired(3)
    phone = phones[who]
    room = phone.url.partition("#")[2]
    phone.app.shell.go("")
    phone.app.refresh()
    phone.wait(8)
    phone.back()
    phone.wait(3)
    assert (phone.url.partition("#")[2], links(phones)) == (room, {"linked"})


def test_a_reloaded_guest_gets_seat_and_hand_back_by_one_pairing():
    olga, ana, *_ = phones = paired_game()
    before = hands(phones[1:])
    ana.reload()
    ana.wait(1)
    olga.tap("pair-again")
    ana.tap("pair-again")
    swap_codes(olga, ana)
    olga.tap("back")
    assert (links(phones), hands(phones[1:])) == ({"linked"}, before)
    play_out(phones, Random(1))


def test_a_guest_who_closed_the_game_scans_from_home_and_is_known():
    olga, ana, *_ = paired_game()
    before = ana.cards
    vanish(ana)
    ana.wait(8)
    again = olga.open("#pair", storage=ana.storage)
    olga.tap("pair-again")
    swap_codes(olga, again)
    assert (again.link, again.cards) == ("linked", before)


def test_a_code_pasted_into_the_join_form_finds_the_old_seat():
    olga, ana, *_ = paired_game()
    before = ana.cards
    vanish(ana)
    ana.wait(8)
    olga.tap("pair-again")
    again = olga.open("#join", storage=ana.storage)
    again.type("code", shown(olga), enter=True)
    scan(olga, shown(again))
    assert (again.link, again.cards) == ("linked", before)


def test_only_a_phone_that_still_has_company_is_urged_to_take_over():
    olga, ana, ben, _ = paired_game()
    vanish(olga)
    ana.reload()
    ana.wait(20)
    assert 'id="pair-again" class="button gold"' in ana.html
    assert 'id="take-over" class="button gold"' in ben.html
    assert "The host has gone quiet" in ben.text


@pytest.mark.parametrize("helper", [1, 5])
def test_a_reloaded_host_pairs_any_one_guest_and_the_rest_follow(helper):
    olga, *guests = phones = paired_game(6)
    before = hands(guests)
    olga.reload()
    olga.wait(8)
    olga.tap("pair-again")
    phones[helper].tap("pair-again")
    swap_codes(olga, phones[helper])
    olga.tap("back")
    olga.wait(2)
    assert (links(phones), hands(guests)) == ({"linked"}, before)


@pytest.mark.parametrize("successor", [0, 2, 4])
def test_any_guest_can_take_over_with_no_relay(successor):
    olga, *guests = paired_game(6)
    before = hands(guests)
    vanish(olga)
    take_over(guests[successor])
    assert (links(guests), hands(guests)) == ({"linked"}, before)
    play_out(guests, Random(successor))


def test_the_room_outlives_one_host_after_another():
    phones = paired(7)
    while len(phones) > 2:
        vanish(phones.pop(0))
        take_over(phones[0])
        assert links(phones) == {"linked"}
        phones[0].wait(8)


def test_a_takeover_works_while_a_deputy_sleeps():
    olga, ana, *others = paired(5)
    vanish(olga)
    ana.sleep()
    take_over(others[-1])
    others[-1].wait(8)
    assert links(others) == {"linked"}


def test_a_host_who_leaves_on_purpose_is_succeeded_and_keeps_no_wire():
    olga, *guests = paired(4)
    olga.tap("menu", "leave-room", "confirm-yes")
    take_over(guests[-1])
    assert (links(guests), radio(olga).ends) == ({"linked"}, [])


def test_the_old_host_returns_unaided_as_a_guest():
    olga, ana, *_ = phones = paired_game(5)
    radio(olga).move(in_range=False)
    take_over(ana)
    radio(olga).move(in_range=True)
    olga.wait(10)
    assert links(phones) == {"linked"}
    assert [phone for phone in phones if phone.session.host] == [ana]


def test_an_old_host_that_has_reloaded_returns_as_a_guest_by_one_pairing():
    olga, ana, *_ = phones = paired_game(5)
    olga.reload()
    take_over(ana)
    ana.tap("pair-again")
    olga.tap("pair-again")
    swap_codes(ana, olga)
    ana.tap("back")
    olga.wait(5)
    assert links(phones) == {"linked"}
    assert [phone for phone in phones if phone.session.host] == [ana]


@pytest.mark.parametrize("successor", range(4))
def test_a_room_of_relayed_and_paired_guests_can_be_taken_over_by_either_kind(successor):
    olga, *guests = gathered(3)
    olga.tap("pair")
    guests += [pair(olga, "Cy"), pair(olga, "Di")]
    olga.tap("back", "crown-0", "start")
    olga.wait(1)
    before = hands(guests)
    vanish(olga)
    take_over(guests[successor])
    assert (links(guests), hands(guests)) == ({"linked"}, before)
    play_out(guests, Random(successor))


def test_a_paired_guest_who_later_reaches_the_relay_keeps_one_seat():
    olga, _ = gathered(2)
    olga.tap("pair")
    ben = pair(olga, "Ben")
    olga.tap("back")
    ben.port.stuck = None
    ben.wait(10)
    radio(ben).move(in_range=False)
    ben.wait(10)
    assert (ben.link, olga.names) == ("linked", ["Olga", "Ana", "Ben"])


def test_sixteen_phones_need_few_wires():
    phones = paired(16)
    phones[0].wait(30)
    open_ends = [sum(end.open for end in radio(phone).ends) for phone in phones]
    assert open_ends == [15, 15, 15, *[3] * 13]
