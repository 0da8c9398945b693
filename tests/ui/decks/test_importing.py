import pytest

from game.decks.limits import MAX_BYTES
from game.ui.core.ports.deck_tools import Failure, FailureCause
from tests.ui.decks.decking import ADDRESS, deck_of, listing, previewing, shown, stored, titles
from tests.ui.driver import Tab

WIKITEXT = "== People ==\n* [[Frodo Baggins|Frodo]]\n* '''Sam'''"


def fetching(answer, address=ADDRESS):
    tab = Tab("#decks/import")
    tab.device.deck_tools.web[ADDRESS] = answer
    tab.type("address", address, enter=True)
    tab.device.deck_tools.answer()
    return tab


def pasting(text, libraries="ready"):
    tab = Tab("#decks/import")
    tab.device.libraries = libraries
    tab.type("pasted", text)
    tab.tap("read")
    return tab


def test_a_file_a_paste_and_an_address_give_the_same_preview_and_store_nothing():
    for tab in (previewing(listing(3)), pasting(listing(3).decode()), fetching(listing(3))):
        assert (tab.screen, shown(tab), stored(tab)) == ("deck-preview", titles(3), [])


def test_the_deck_can_be_named_in_the_preview():
    tab = previewing(listing(3))
    tab.type("deck-name", "Bag End", enter=True)
    assert (deck_of(tab).name, len(stored(tab))) == ("Bag End", 1)


def test_every_problem_is_named_with_its_row():
    tab = pasting("Title,Type\n" + "".join(f"Card {n},kind{n}\n" for n in range(2, 12)))
    assert "10 things to check" in tab.text
    tab.tap("all-problems")
    assert all(f"Row {n}: “kind{n}”" in tab.text for n in range(2, 12))


def test_a_refusal_names_its_cause_and_keeps_what_was_pasted():
    tab = pasting('{"excuses": [}')
    assert (tab.screen, "JSON is broken" in tab.text) == ("deck-error", True)
    tab.tap("back-to-import")
    assert tab.fields["pasted"] == '{"excuses": [}'


def test_past_the_size_limit_a_file_or_a_fetch_is_refused():
    for bring in (previewing, fetching):
        assert "larger than 5 MB" in bring(b"x" * (MAX_BYTES + 1)).text


@pytest.mark.parametrize(
    ("failure", "advice"),
    [
        (Failure(FailureCause.HTTP, 404), "has nothing at that address (HTTP 404)"),
        (Failure(FailureCause.HTTP, 403), "refused (HTTP 403)"),
        (Failure(FailureCause.HTTP, 503), "answered with an error (HTTP 503)"),
        (Failure(FailureCause.FORBIDDEN), "does not let other sites read that address (CORS)"),
        (Failure(FailureCause.UNREACHABLE), "could not be reached"),
        (Failure(FailureCause.OFFLINE), "You are offline"),
        (Failure(FailureCause.SLOW), "took more than 20 seconds"),
    ],
)
def test_each_failure_to_fetch_has_its_own_advice_and_can_be_retried(failure, advice):
    tab = fetching(failure)
    assert advice in tab.text
    tab.device.deck_tools.web[ADDRESS] = listing(3)
    tab.tap("retry")
    tab.device.deck_tools.answer()
    assert shown(tab) == titles(3)


@pytest.mark.parametrize("address", ["javascript:alert(1)", "file:///deck.csv", "https://[x"])
def test_an_address_that_is_not_on_the_web_is_never_fetched(address):
    tab = fetching(b"", address)
    assert (tab.screen, tab.device.deck_tools.fetched) == ("deck-error", [])


def test_a_parser_is_waited_for_and_its_failure_can_be_retried():
    tab = pasting(WIKITEXT, "loading")
    assert tab.screen == "deck-loading"
    tab.device.libraries = "failed"
    tab.app.refresh()
    assert "did not load" in tab.text
    tab.device.libraries = "ready"
    tab.tap("retry")
    assert shown(tab) == ["Frodo", "Sam"]


def test_a_fetch_that_was_given_up_changes_nothing_when_it_ends():
    tab = Tab("#decks/import")
    tab.device.deck_tools.web[ADDRESS] = listing(3)
    tab.type("address", ADDRESS, enter=True)
    tab.tap("cancel")
    tab.device.deck_tools.answer()
    assert tab.screen == "deck-import"
