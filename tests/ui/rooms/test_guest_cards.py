"""The cards that guests write in the lobby, and the Overlord's pick of a mission."""

from dataclasses import replace
from random import Random

import pytest

from game.model.cards import Mission
from game.model.events import Said
from game.model.faults import Fault
from game.session.guest_cards import CARDS_EACH, GUEST
from game.session.messages import PickMission
from game.session.room import MAX_GUEST_CARDS, MAX_GUEST_TEXT, MAX_GUEST_TITLE, GuestCard
from game.session.room_messages import AddCard, Expel, Mute, StrikeCard
from game.session.rooms.link_codec import MAX_FROM_GUEST, LinkCodec
from game.ui.decks.deck_store import deck_store
from tests.ui.driver import Tab, game_url
from tests.ui.rooms.phones import gathered, play_out, playing


def write(phone, title, text=""):
    phone.tap("tonight")
    phone.type("guest-text", text)
    phone.type("guest-title", title, enter=True)
    phone.tap("close-sheet")


def ask(host, phone, request):
    """The host's answer to what no button would send."""
    refusals = host.server.request(phone.client.device, request, 0)
    phone.wait(3)
    return [fault for _, fault in refusals]


def dealt(phone):
    return [c.title["en"] for c in phone.session.deck.excuses if c.id.startswith(GUEST)]


def written(phone):
    return [card.title for card in phone.client.room.guest_cards]


def test_guests_write_the_host_strikes_and_the_rest_are_played_and_kept():
    olga, ana, ben, _ = phones = gathered()
    write(ana, "Pete’s <b>dog</b>", "It ate the plan.")
    write(ben, "Too far")
    ana.tap("tonight")
    assert ana.fields["guest-title"] == ""
    assert ("Pete’s <b>dog</b>" in ana.text, "Too far" in ana.text) == (True, False)
    olga.tap("tonight")
    assert "Too far By Ben" in olga.text
    olga.tap(f"strike-{olga.client.room.guest_cards[1].key}", "confirm-yes", "keep-tonight")
    [(deck_id, summary)] = deck_store(olga.app.shell).summaries().items()
    assert (summary.name, summary.size) == ("Tonight’s cards", 1)
    olga.tap("close-sheet", "crown-0", "start")
    assert dealt(ben) == ["Pete’s <b>dog</b>"]
    assert ben.session.deck.favoured == (GUEST,)
    play_out(phones, Random(1))
    assert deck_store(olga.app.shell).get(deck_id).excuses[0].text["es"] == "It ate the plan."


def test_cards_that_were_kept_and_chosen_as_the_deck_are_not_dealt_twice():
    olga, ana, *_ = gathered()
    write(ana, "Pete")
    olga.tap("tonight", "keep-tonight", "close-sheet")
    [deck_id] = deck_store(olga.app.shell).summaries()
    olga.tap(f"deck-{deck_id}", "mix", "start")
    assert [card.title["en"] for card in ana.session.deck.excuses].count("Pete") == 1


def test_the_cards_outlast_a_reload_a_takeover_and_a_rematch():
    olga, ana, ben, _ = gathered()
    write(ben, "Pete")
    olga.reload()
    olga.wait(5)
    olga.tap("crown-0", "start")
    olga.sleep()
    ana.wait(15)
    ana.tap("take-over")
    ana.wait(3)
    ana.tap("menu", "end-game", "confirm-yes", "other-overlord", "heir-1", "rematch")
    assert (ben.moves, dealt(ben)) == (0, ["Pete"])


def test_a_card_that_did_not_reach_the_host_stays_in_the_form():
    olga, ana, *_ = gathered()
    olga.sleep()
    write(ana, "Pete")
    ana.tap("tonight")
    assert ana.fields["guest-title"] == "Pete"


@pytest.mark.parametrize(
    "card",
    [
        AddCard("k", " \u200b "),
        AddCard("k", "x" * (MAX_GUEST_TITLE + 1)),
        AddCard("k", "Pete", "x" * (MAX_GUEST_TEXT + 1)),
        AddCard('"><', "Pete"),
        AddCard("k" * 65, "Pete"),
    ],
)
def test_the_host_refuses_a_card_out_of_bounds(card):
    olga, ana, *_ = gathered()
    assert (ask(olga, ana, card), written(olga)) == ([Fault.CARD_LENGTH], [])


def test_a_guest_has_a_few_cards_and_can_strike_only_their_own():
    olga, ana, ben, _ = gathered()
    for number in (0, *range(CARDS_EACH)):
        assert not ask(olga, ana, AddCard(f"k{number}", f"Card {number}"))
    assert ask(olga, ana, AddCard("more", "More")) == [Fault.WROTE_ENOUGH_CARDS]
    assert ask(olga, ben, StrikeCard("k0")) == [Fault.NOT_YOUR_SEAT]
    assert not ask(olga, ana, StrikeCard("k0"))
    assert len(written(olga)) == CARDS_EACH - 1
    olga.tap("start")
    assert ask(olga, ben, AddCard("late", "Late")) == [Fault.NOT_NOW]


def test_a_full_room_takes_no_more_and_still_fits_in_a_report():
    olga, ana, *_ = gathered()
    title, text = '"' * MAX_GUEST_TITLE, '"' * MAX_GUEST_TEXT
    cards = tuple(GuestCard(f"k{n}", "gone", title, text) for n in range(MAX_GUEST_CARDS))
    olga.server.room = replace(olga.server.room, guest_cards=cards)
    assert ask(olga, ana, AddCard("more", "More")) == [Fault.ROOM_HAS_ITS_CARDS]
    assert not replace(olga.server.room, guest_cards=(*cards, cards[0])).within_limits()
    olga.tap("start")
    ana.client.log += [Said(1, "x" * 280)] * 500
    assert len(LinkCodec(0).pack(ana.client.report(), ana.client.cards)) < MAX_FROM_GUEST


def test_a_muted_guests_cards_are_set_aside_and_an_expelled_ones_go():
    olga, ana, ben, cy = gathered()
    for phone, title in ((ana, "Muted"), (ben, "Expelled"), (cy, "Fine")):
        write(phone, title)
    ask(olga, olga, Mute(ana.client.device))
    ask(olga, olga, Expel(ben.client.device))
    assert ask(olga, ana, AddCard("k", "More")) == [Fault.MUTED]
    olga.tap("start")
    assert (written(olga), dealt(olga)) == (["Muted", "Fine"], ["Fine"])
    ana.session.leave(ana.device.now())
    olga.wait(1)
    assert written(olga) == ["Fine"]


def test_among_strangers_cards_are_filtered_and_take_a_seat():
    olga, ana, *_ = gathered()
    write(ana, "Old smeg")
    olga.tap("strangers")
    write(ana, "New sm\u200beg", "Frak it")
    words = [(card.title, card.text) for card in ana.client.room.guest_cards]
    assert words == [("Old ****", ""), ("New ****", "**** it")]
    zed = olga.invites("Zed")
    olga.tap(olga.control("admit-"))
    assert "tonight" not in zed.controls
    assert ask(olga, zed, AddCard("k", "Pete")) == [Fault.NOT_GRANTED]


def test_a_guest_who_is_the_overlord_picks_the_mission():
    olga, ana, ben, _ = gathered()
    olga.tap("crown-1", "start")
    wanted = next(one for one in ana.session.deck.missions if one != ana.table.mission)
    assert "mission-pick" not in ben.controls
    assert ask(olga, ben, PickMission(olga.server.prompt, wanted)) == [Fault.NOT_YOUR_SEAT]
    assert ask(olga, ana, PickMission(olga.server.prompt, Mission("forged", {}))) == [Fault.NOT_NOW]
    ana.tap("mission-pick", f"pick-{wanted.id}")
    assert ben.table.mission == wanted


def test_no_mission_is_picked_once_the_questioning_has_begun():
    olga, *_ = playing()
    olga.tap("question-1")
    late = PickMission(olga.server.prompt, olga.session.deck.missions[0])
    assert ask(olga, olga, late) == [Fault.NOT_NOW]


def test_a_mission_that_is_picked_on_one_device_is_saved():
    tab = Tab(game_url())
    wanted = next(one for one in tab.session.deck.missions if one != tab.table.mission)
    tab.tap("mission-pick", f"pick-{wanted.id}")
    tab.reload()
    assert tab.table.mission == wanted
