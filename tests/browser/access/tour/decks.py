"""Browsing, importing, editing and printing cards."""

from tests.browser.access.tour.steps import sheets
from tests.ui.decks.decking import ADDRESS, previewing

PIXEL = "data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7"
FLAWED = "Title,Type\n" + "".join(f"Card {n},kind{n}\n" for n in range(8))


def boxes(cast):
    yield "decks", cast.tab("#decks")
    yield "deck-missing", cast.tab("#decks/none")
    yield "deck-import", cast.tab("#decks/import")
    tab = cast.tab("#decks/green")
    yield "deck-box", tab
    yield from sheets(tab, "deck-box", "card-2", "deck-play")


def own_deck(cast):
    tab = previewing(FLAWED.encode(), "The Shire and its Neighbours.csv", languages=[cast.language])
    yield "deck-preview", tab
    yield from sheets(tab, "deck-preview", "all-problems", "part-table-columns", "card-0")
    tab.tap("deck-keep")
    yield "deck", tab
    yield from sheets(tab, "own", "deck-share", "deck-rename", "add-mission")
    tab.tap("card-0")
    yield "card-editor", tab
    yield from sheets(tab, "card-editor", "picture")
    tab.tap("back", "deck-photos")
    tab.device.deck_tools.give_images("photos", {"Pete.gif": PIXEL})
    yield "deck-photos", tab
    yield from sheets(tab, "deck-photos", "crop-of-pete")
    tab.tap("back", "deck-import")
    yield from sheets(tab, "deck-import", "blank-sheet")
    tab.device.deck_tools.give_file("deck-file", "More.csv", FLAWED.encode())
    yield from sheets(tab, "deck-into", "deck-keep")
    tab.tap("back", "back", "deck-print")
    yield "deck-print", tab
    tab.tap("back", "deck-play", "play-setup")
    yield "setup-deck", tab


def many_blocks(cast):
    page = "".join(f"== List {n} ==\n* [[Imp {n}]]\n* [[Ogre {n}]]\n" for n in range(6))
    tab = previewing(page.encode(), "Lists.wiki", languages=[cast.language])
    yield from sheets(tab, "deck-blocks", "all-parts")


def linked(cast):
    tab = cast.tab(f"deck={ADDRESS}")
    yield "deck-loading", tab
    tab.device.deck_tools.answer()
    yield "deck-error", tab


ROUTES = (boxes, own_deck, many_blocks, linked)
