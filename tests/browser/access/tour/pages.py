"""Home, setting up, the end of a game, chronicles, the embed maker and things going wrong."""

from random import Random

from game.model.table import RuleSet
from game.session.storage.ports import StorageFailure
from tests.browser.access.tour.steps import first, sheets
from tests.ui.decks.decking import ADDRESS
from tests.ui.fakes import FakeStorage
from tests.ui.test_embedded import embedded


def home(cast):
    tab = cast.tab()
    yield "home", tab
    tab.device.installation.offer, tab.device.installation.offline = "steps", "ready"
    tab.app.refresh()
    yield from sheets(tab, "home", "rules", "credits", "install")
    for rules in RuleSet:
        cast.game(rules, storage=tab.storage)
    tab.storage.items["game:torn"] = "{"
    tab.reload()
    yield "home-saves", tab
    yield from sheets(tab, "home", "delete-torn")
    tab.tap("older-games", "choose-game-torn")
    yield "storage", tab
    yield from sheets(tab, "storage", "delete-chosen")
    tab.tap("back", "embed")
    yield "embed", tab
    tab.type("embed-deck", ADDRESS)
    tab.wait(1)
    tab.device.deck_tools.web[ADDRESS] = b"Frodo\nSam\nSam"
    tab.device.deck_tools.answer()
    tab.tap("embed-add-deck")
    yield "embed-deck", tab
    tab.tap("embed-deck-check")
    yield "embed-cards", tab


def setup(cast):
    tab = cast.tab("#setup")
    yield "setup-empty", tab
    for place, name in enumerate(cast.names):
        if f"name-{place}" not in tab.fields:
            tab.tap("add-player")
        tab.type(f"name-{place}", name)
    tab.type("name-1", cast.names[0])
    tab.tap("crown-0", "start")
    yield "setup-refused", tab


def failure(cast):
    yield "notice", cast.game(storage=FakeStorage(failure=StorageFailure.FULL))
    tab = cast.game()
    other = cast.tab(tab.url.removeprefix("?"), storage=tab.storage)
    other.tap("mission-redraw")
    tab.app.refresh()
    yield "elsewhere", tab
    tab.app.fail('Traceback (most recent call last):\n  File "game/ui/app/app.py", line 1\n' * 6)
    yield "error", tab


def chronicles(cast):
    yield "chronicles-empty", cast.tab("#chronicles")
    yield "chronicle-missing", cast.tab("#chronicles/none")
    tab = cast.game()
    tab.play_out(Random(1))
    tab.device.sharing.web_share, tab.device.clipboard = "works", None
    yield from sheets(tab, "verdict", "other-overlord", "share", "share copy-markdown")
    tab.tap("menu", "home", "chronicles")
    yield "chronicles", tab
    tab.tap(first(tab, "read-"))
    yield "chronicle", tab


def framed(cast):
    tab = cast.tab()
    tab.device.embedding.active = True
    tab.reload()
    yield "framed-home", tab
    tab.tap("solo")
    yield "framed-solo", tab
    tab = embedded(f"solo&deck={ADDRESS}", languages=[cast.language])
    yield "framed-deck-loading", tab
    tab.device.deck_tools.answer()
    yield "framed-deck-error", tab


ROUTES = (home, setup, failure, chronicles, framed)
