"""Nothing typed is lost before it is saved or sent."""

import pytest

from game.session import storytelling
from game.session.storage.ports import StorageFailure
from game.ui.core.drafts import MAX_DRAFTS, MAX_LENGTH, FormDrafts
from tests.ui.decks.decking import deck_of, previewing, with_deck
from tests.ui.driver import Tab, game_url
from tests.ui.fakes import FakeStorage
from tests.ui.rooms.phones import Phone, gathered, playing

PHOTO = "data:image/webp;base64," + "A" * 23_976


def at(url):
    return lambda **options: Tab(url, **options)


# A tab, the taps that open the form, its field, and the taps that finish with it.
FORMS = {
    "new card": (with_deck, ["add-card"], "card-title", ["card-save"]),
    "old card": (with_deck, ["card-0"], "card-text", ["back", "confirm-yes"]),
    "new mission": (with_deck, ["add-mission"], "mission-text", ["mission-save"]),
    "rename": (with_deck, ["deck-rename"], "deck-name", ["name-done"]),
    "new deck": (at("#decks"), ["new-deck"], "deck-name", ["name-done"]),
    "pasted": (at("#decks"), ["import"], "pasted", ["read", "deck-keep"]),
    "address": (at("#decks"), ["import"], "address", None),
    "set-up": (at(""), ["play"], "name-0", ["add-bot", "add-bot", "start"]),
    "latecomer": (at(game_url()), ["menu", "company"], "newcomer", ["add-newcomer"]),
    "heckle": (at("solo=overlord&seed=1"), ["speak"], "speech", ["say"]),
    "host": (at(""), ["host"], "name", ["enter"]),
    "code": (at(""), ["join"], "code", None),
    "relay": (at("#join"), ["services"], "service-relay", None),
    "embed": (at(""), ["embed"], "embed-deck", None),
}


def drafts_in(tab):
    return [key for key in tab.storage.items if key.startswith("draft:")]


@pytest.mark.parametrize("form", FORMS)
def test_a_draft_outlasts_back_and_a_reload_and_goes_when_it_is_used(form):
    make, opening, field, finishing = FORMS[form]
    tab = make()
    tab.tap(*opening)
    tab.type(field, "Sam")
    tab.back()
    assert field not in tab.fields
    tab.reload()
    tab.tap(*opening)
    assert tab.fields[field] == "Sam"
    if finishing:
        tab.tap(*finishing)
        assert drafts_in(tab) == []


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("failure", StorageFailure)
def test_a_draft_needs_no_storage_to_outlast_its_form(form, failure):
    make, opening, field, _ = FORMS[form]
    tab = make(storage=FakeStorage(failure=failure))
    tab.tap(*opening)
    tab.type(field, "Sam")
    tab.app.tap("backdrop") if "sheet" in tab.ids else tab.back()
    tab.tap(*opening)
    assert tab.fields[field] == "Sam"


def test_a_cards_draft_holds_its_picture_and_type_and_belongs_to_that_card():
    tab = with_deck(2)
    tab.tap("card-0", "type-monster", "picture")
    tab.device.deck_tools.give_image("own-image", PHOTO)
    tab.back()
    tab.tap("card-1")
    assert "Your draft" not in tab.text
    tab.back()
    tab.reload()
    tab.tap("card-0")
    assert "Your draft" in tab.text
    tab.tap("card-save")
    card = deck_of(tab).excuses[0]
    assert (tab.storage.database[card.image][1], card.type) == (PHOTO, "monster")


def test_the_name_given_to_an_import_waits_for_the_same_deck():
    first = previewing(b"Frodo")
    first.type("deck-name", "Ours")
    assert previewing(b"Frodo", storage=first.storage).fields["deck-name"] == "Ours"


def test_a_mended_link_is_not_broken_again_by_a_reload():
    tab = Tab("players=Olga,Ana,Ana")
    tab.type("name-2", "Ben")
    tab.reload()
    assert list(tab.fields.values()) == ["Olga", "Ana", "Ben"]


def test_words_that_the_host_refuses_are_still_there(monkeypatch):
    _, ana, *_ = playing()
    monkeypatch.setattr(storytelling, "MAX_SPEECHES", 0)
    ana.tap("speak")
    ana.type("speech", "Liar!", enter=True)
    assert "notice" in ana.ids
    monkeypatch.undo()
    ana.reload()
    ana.wait(3)
    ana.tap("speak")
    assert ana.fields["speech"] == "Liar!"
    ana.tap("say", "speak")
    assert (ana.fields["speech"], drafts_in(ana)) == ("", [])


def test_a_name_that_the_host_refuses_is_still_there():
    host, ana = gathered(2)
    host.tap(*["add-bot"] * 14)
    ana.type("newcomer", "Max", enter=True)
    assert ("at most 16" in ana.text, ana.fields["newcomer"]) == (True, "Max")


def test_a_code_is_kept_until_it_has_led_to_a_room():
    host = Phone("host&name=Olga")
    ana = host.hears_a_knock("Ana")
    assert "draft:room-code" in drafts_in(ana)
    host.tap(host.control("admit-"))
    ana.wait(3)
    assert (ana.screen, drafts_in(ana)) == ("lobby", [])


def test_the_drafts_changed_longest_ago_make_room():
    storage = FakeStorage()
    for name in (0, 1, 0, *range(2, MAX_DRAFTS + 1)):
        FormDrafts(storage, print).open(f"n{name}", "").set(f"text {len(storage.items)}")
    kept = {key for key in storage.items if key != "draft:index"}
    assert kept == {f"draft:n{name}" for name in range(MAX_DRAFTS + 1) if name != 1}


def test_text_too_long_to_store_is_held_in_memory_and_the_player_is_told():
    tab, text = Tab("#decks"), "x" * MAX_LENGTH
    tab.tap("import")
    tab.type("pasted", text)
    assert "will not outlast a reload" in tab.text
    tab.tap("back", "import")
    assert tab.fields["pasted"] == text
    assert "draft:import:pasted" not in tab.storage.items


@pytest.mark.parametrize("text", ["", "{", "[]", '{"format":9}', '{"format":1,"value":7}'])
def test_a_damaged_draft_is_passed_over(text):
    tab = Tab("#setup", storage=FakeStorage({"draft:setup": text, "draft:index": text}))
    tab.type("name-0", "Olga")
    tab.reload()
    assert list(tab.fields.values()) == ["Olga", "", ""]
