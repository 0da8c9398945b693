"""A wiki's own cards, from the snippet maker to a reader's game."""

import json
import re
from base64 import urlsafe_b64decode
from collections import Counter
from urllib.parse import urlsplit

import pytest

from game.decks.boxes import Box
from game.ui.core.ports.deck_tools import Failure, FailureCause
from game.ui.embed.snippets import Platform
from tests.rules.random_play import BOXES
from tests.ui.decks.decking import dealt, name_players, shown, stored, titles
from tests.ui.driver import Tab
from tests.ui.test_embedded import embedded
from tests.ui.test_snippet_maker import ADDRESS_IN, asked, attributes, codes, maker, preview

FOLK, HAUNTS, JOKES = (f"https://wiki.example/{name}.csv" for name in ("Folk", "Haunts", "Jokes"))
PICTURE = "https://wiki.example/thumb/Pete.png"
WEB = {
    FOLK: "\n".join(("title,type", *(f"{title},gizmo" for title in titles(20)))).encode(),
    HAUNTS: "\n".join(("Hobbit 1", *titles(10, "Burrow"))).encode(),
    JOKES: f"Name,In-joke,Why,image\nPete,The stapler,Ñu,{PICTURE}\nAna,Lunch,Late,\n".encode(),
}


def served(tab, web=WEB):
    tab.device.deck_tools.web.update(web)
    tab.device.deck_tools.answer()
    return tab


def paste(tab, address, control="embed-deck"):
    tab.type(control, address)
    tab.wait(1)
    return served(tab)


def buttons(tab):
    return re.findall(r'<button type="button" id="([^"]*)"', tab.html)


def source_of(tab):
    return attributes(codes(tab)[0])["src"]


def reader_of(tab):
    address = urlsplit(source_of(tab))
    return served(embedded(f"{address.query}#{address.fragment}"))


def on_show(address):
    return json.loads(urlsafe_b64decode(asked(address)["show"] + "=="))


def test_a_reader_goes_straight_to_the_game_and_no_deck_is_stored():
    frame = embedded(f"solo&deck={FOLK}")
    assert (frame.screen, buttons(frame)) == ("deck-loading", ["full-size"])
    served(frame)
    assert dealt(frame) == titles(20)
    assert (stored(frame), frame.app.shell.notices) == ([], [])


@pytest.mark.parametrize(("place", "taps"), [("", ["solo"]), ("", ["play"]), ("#setup", [])])
def test_every_way_into_a_game_has_the_wikis_cards(place, taps):
    frame = served(embedded(f"deck={HAUNTS}{place}"))
    assert "to check" not in frame.text
    frame.tap(*taps)
    if frame.screen == "setup":
        name_players(frame, 5)
        frame.tap("start")
    assert set(titles(10, "Burrow")) < set(dealt(frame))
    assert stored(frame) == []


def test_setting_up_again_keeps_the_wikis_cards():
    frame = served(embedded(f"players=Olga,Ana,Ben&deck={FOLK}"))
    frame.tap("menu", "end-game", "confirm-yes", "new-game", "start")
    assert dealt(frame) == titles(20)


def test_a_reader_is_told_why_the_cards_are_missing_and_may_try_again():
    frame = served(embedded(f"solo&deck={FOLK}"), {FOLK: Failure(FailureCause.HTTP, 503)})
    assert ("503" in frame.text, buttons(frame)) == (True, ["retry", "without-deck", "full-size"])
    frame.tap("retry")
    assert dealt(served(frame)) == titles(20)


def test_a_reader_may_choose_the_boxes_if_the_cards_are_missing():
    frame = served(embedded(f"solo&deck={FOLK}"), {})
    frame.tap("without-deck")
    assert frame.game.state.deck.excuses == BOXES[Box.RED].excuses


@pytest.mark.parametrize(("web", "way_back"), [(WEB, "back"), (None, "cancel")])
def test_outside_an_embed_the_preview_stays_and_leaving_it_starts_no_game(web, way_back):
    tab = Tab(f"solo&deck={FOLK}")
    if web:
        assert "to check" in served(tab).text
    tab.tap(way_back)
    assert (tab.screen, tab.storage.documents) == ("home", {})


def test_the_maker_shows_the_warnings_and_puts_three_cards_on_the_poster():
    tab = paste(maker(), FOLK)
    assert "to check" in tab.text
    assert "gizmo" in tab.text
    poster = on_show(source_of(tab))
    assert poster == on_show(preview(tab)["src"])
    assert poster["name"] == "Folk"
    assert [card["title"] for card in poster["cards"]] == titles(3)
    assert stored(tab) == []


def test_the_maker_says_why_an_address_gave_no_cards():
    tab = paste(maker(), "https://wiki.example/gone.csv")
    assert "embed-deck-retry" in tab.ids
    assert "show" not in asked(source_of(tab))


def test_pages_are_joined_each_as_its_type_and_mixed_with_a_box():
    tab = paste(maker(), FOLK)
    tab.tap("embed-deck-as-person", "embed-add-deck")
    paste(tab, HAUNTS, "embed-deck2").tap("embed-deck2-as-place", "embed-mix-green")
    cards = reader_of(served(tab)).game.state.deck.excuses
    own = Counter(card.type for card in cards if card not in BOXES[Box.GREEN].excuses)
    assert own == {"person": 20, "place": 10}
    assert {card["type"] for card in on_show(source_of(tab))["cards"]} == set(own)
    assert len(cards) == 30 + len(BOXES[Box.GREEN].excuses)
    tab.reload()
    tab.tap("embed-deck-remove")
    wanted = {"deck": HAUNTS, "type": "place", "mix": "yes", "box": "green"}
    assert wanted.items() < asked(source_of(tab)).items()


def test_a_link_to_joined_pages_has_a_preview_of_them_all():
    tab = served(Tab(f"deck={FOLK}&deck2={HAUNTS}&type2=place"))
    assert shown(tab) == titles(20) + titles(10, "Burrow")
    tab.tap("card-25")
    assert "Place" in tab.text.partition("Burrow 10")[2]


def corrected(*taps):
    tab = paste(maker(*taps), JOKES)
    tab.tap("embed-deck-check")
    tab.tap(next(name for name in tab.ids if name.endswith("-columns")), "title-in-joke")
    tab.tap("columns-done", "card-1", "fix-drop", "embed-checked")
    return tab


def test_corrections_reach_the_poster_and_the_reader_and_outlast_a_reload():
    tab = corrected()
    tab.reload()
    served(tab).tap("embed-deck-as-event")
    assert [card["title"] for card in on_show(source_of(served(tab)))["cards"]] == ["The stapler"]
    cards = dealt(reader_of(tab))
    assert cards[0] == "The stapler"
    assert not {"Lunch", "Pete", "Ana"} & set(cards)


@pytest.mark.parametrize("platform", Platform)
def test_corrections_survive_every_kind_of_site(platform):
    tab = corrected(f"embed-for-{platform}")
    choices = asked(ADDRESS_IN[platform](codes(tab)))["choices"]
    assert choices == asked(preview(tab)["src"])["choices"]
    assert "drop:Lunch" in choices


def test_a_card_given_a_type_of_its_own_keeps_it():
    tab = paste(maker(), HAUNTS)
    tab.tap("embed-deck-as-place")
    served(tab).tap("embed-deck-check", "card-0", "fix-monster", "fix-save", "back")
    cards = reader_of(tab).game.state.deck.excuses
    assert [card.type for card in cards[:11]] == ["monster"] + ["place"] * 10


def test_corrections_made_in_a_links_preview_stay_in_the_address():
    tab = served(Tab(f"solo&deck={FOLK}"))
    tab.tap("card-0", "fix-drop", "deck-play")
    assert dealt(tab) == titles(20)[1:]
    assert tab.device.address().asked("choices") == "drop:Hobbit%201"


def test_one_card_is_the_wikis_own_and_alone_has_its_picture():
    tab = paste(maker(), JOKES)
    assert not any("image" in card for card in on_show(source_of(tab))["cards"])
    tab.tap("embed-mode-card")
    (card,) = on_show(source_of(tab))["cards"]
    assert (asked(source_of(tab))["card"], card["image"]) == ("own", PICTURE)
    tab.tap([name for name in tab.ids if name.startswith("embed-card-")][1])
    assert on_show(source_of(tab))["cards"][0]["title"] in ("Ana", "Lunch")


def test_a_code_too_long_for_a_web_server_is_not_offered():
    tab = maker()
    tab.type("embed-deck", "https://wiki.example/" + "語" * 1_000)
    assert (codes(tab), "web servers refuse" in tab.text) == ([], True)
