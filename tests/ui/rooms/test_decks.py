import json

from tests.ui.decks.decking import id_of, previewing, titles, with_deck
from tests.ui.rooms.phones import Phone


def dealt_from_the_hosts_deck():
    owner = with_deck(30)
    olga = Phone("host&name=Olga&seed=1", storage=owner.storage)
    guests = [olga.invites(name) for name in ("Ana", "Ben", "Cy")]
    olga.tap(f"deck-{id_of(owner)}", "crown-0", "start")
    return olga, *guests


def held(phone):
    [hand] = phone.client.latest.hands.values()
    return {card.title["en"] for card in hand.excuses}


def test_the_hosts_deck_reaches_the_guests_who_may_keep_it():
    _, ana, *_ = dealt_from_the_hosts_deck()
    assert set() < held(ana) <= set(titles(30))
    assert all(title in ana.text for title in held(ana))
    ana.tap("menu")
    ana.tap(ana.control("keep"))
    assert [key for key in ana.storage.documents if key.startswith("deck:")]


def test_the_deck_outlasts_its_owner_through_a_takeover_and_a_rematch():
    olga, ana, ben, _ = dealt_from_the_hosts_deck()
    olga.sleep()
    ana.wait(15)
    ana.tap("take-over")
    ana.wait(3)
    ana.tap("menu", "end-game", "confirm-yes", "other-overlord", "heir-1", "rematch")
    assert (ben.screen, ben.moves) == ("questioning", 0)
    assert set() < held(ben) <= set(titles(30))


def test_a_guest_reads_the_hosts_deck_in_a_third_language(made_up_language):
    cards = [{"title": {"en": f"Goose {n}", "qaa": f"Snik {n}"}} for n in range(30)]
    owner = previewing(json.dumps({"excuses": cards}).encode(), "Farm.json")
    owner.tap("deck-keep")
    olga = Phone("host&name=Olga&seed=1", storage=owner.storage)
    ana, *_ = [olga.invites(name, languages=["qaa"]) for name in ("Ana", "Ben", "Cy")]
    olga.tap(f"deck-{id_of(owner)}", "crown-0", "start")
    assert held(ana)
    assert all(title.replace("Goose", "Snik") in ana.text for title in held(ana))
