from urllib.parse import quote

from game.ui.core.ports.deck_tools import Failure, FailureCause
from tests.decks.test_choices import PARTY
from tests.ui.decks.decking import deck_of, linked, previewing, shown
from tests.ui.driver import Tab


def remedies(tab):
    return [control for control in tab.controls if control.startswith("remedy-")]


def test_the_first_remedy_gives_the_jokes_and_can_be_undone():
    tab = previewing(PARTY, "Office.xlsx")
    tab.tap(remedies(tab)[0])
    assert shown(tab) == ["The goose", "Soup"]
    tab.tap("notice-undo")
    assert shown(tab) == ["Ana", "Bo"]


def test_blocks_are_switched_and_nothing_can_be_kept_with_all_off():
    tab = previewing(PARTY, "Office.xlsx")
    tab.tap("part-jokes")
    assert "No cards are left" in tab.text
    assert "deck-keep" not in tab.controls
    tab.tap("part-about-pete", "deck-keep")
    assert [card.title["en"] for card in deck_of(tab).excuses] == ["His van", "His hat"]


def test_columns_are_chosen_and_trade_places():
    tab = previewing(PARTY, "Office.xlsx")
    tab.tap("part-jokes-columns", "text-why", "title-why")
    assert {"title-why", "text-name", "type--"} <= set(tab.pressed)
    tab.tap("columns-done")
    assert shown(tab) == ["It bit.", "It fell."]
    tab.tap("as-guessed")
    assert shown(tab) == ["Ana", "Bo"]


def test_a_card_is_edited_or_dropped_before_the_deck_is_kept():
    tab = previewing(b"Zork\nZim\nOz")
    tab.tap("card-0", "fix-drop", "card-0")
    tab.type("fix-title", " ", enter=True)
    assert "fix-title-error" in tab.html
    tab.type("fix-title", "Zim, 100%: back")
    tab.type("fix-text", "Loud.")
    tab.tap("fix-event", "fix-save", "deck-keep")
    first, second = deck_of(tab).excuses
    assert (first.title["en"], first.text["es"], first.type) == (
        "Zim, 100%: back",
        "Loud.",
        "event",
    )
    assert second.title["en"] == "Oz"


def test_a_switch_that_would_pass_the_limit_changes_nothing():
    items = [f"* [[Zork {n}]]" for n in range(2001)]
    tab = previewing("\n".join([*items[:1000], "== See also ==", *items[1000:]]).encode())
    tab.tap("part-see-also")
    assert "more than 2000 cards" in tab.text
    assert "part-see-also" not in tab.pressed


def test_a_link_carries_the_choices():
    tab = linked(f"&choices={quote('title:jokes:in-joke,drop:Soup')}", PARTY)
    assert shown(tab) == ["The goose"]
    assert "“nonsense” is not a choice" in linked("&choices=nonsense").text


def test_pasted_html_is_read_until_its_text_is_edited():
    tab = Tab("#decks/import")
    tab.device.deck_tools.pastes["pasted"]("Zork Zim\r\n", "<ul><li>Zork<li>Zim</ul>")
    tab.type("pasted", "Zork Zim\n")
    tab.tap("read")
    assert shown(tab) == ["Zork", "Zim"]
    tab.tap("back")
    tab.type("pasted", "Zork Zim\nOz")
    tab.tap("read")
    assert shown(tab) == ["Zork Zim", "Oz"]


def test_a_wiki_that_is_down_is_not_said_to_refuse_other_sites():
    class Down(dict):
        def get(self, *_):
            return Failure(FailureCause.FORBIDDEN)  # as an error page looks to a browser

    tab = Tab("#decks/import")
    tab.device.deck_tools.web = Down()
    tab.type("address", "https://wiki.example/wiki/Town", enter=True)
    tab.device.deck_tools.answer()
    assert "may be down" in tab.text
    assert "CORS" not in tab.text
    assert "retry" in tab.controls
