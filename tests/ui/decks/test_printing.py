import re

from game.decks.boxes import Box
from game.ui.decks.printing import SHEETS_A_BATCH
from game.ui.decks.sheets import PER_SHEET
from tests.rules.random_play import BOXES
from tests.ui.decks.decking import shown, titles, with_deck
from tests.ui.driver import Tab


def test_a_box_prints_whole_with_the_right_back_behind_each_card():
    tab, box = Tab("#decks/green/print"), BOXES[Box.GREEN]
    tab.tap("print")
    (page,) = tab.device.deck_tools.printed
    faces = re.findall(r'<span class="card (\w+)', page)
    kinds = {"type": "excuses", "action": "actions", "look": "looks", "mission": "missions"}
    backs = re.findall(r"card-back back-(\w+)", page)
    assert backs == [kinds[face] for face in faces]
    counts = [len(box.excuses), len(box.actions), 18, len(box.missions)]
    assert [backs.count(kind) for kind in kinds.values()] == counts
    assert re.findall(r"(fronts|backs)\"><div", page) == ["fronts", "backs"] * -(-len(faces) // 9)
    assert page.count("action-skull") == sum(card.skull for card in box.actions)


def test_the_batches_of_a_large_deck_hold_each_card_once():
    tab, seen = with_deck(2 * SHEETS_A_BATCH * PER_SHEET + 1), []
    tab.tap("deck-print", "print-actions", "print-looks", "backs")
    for batch in range(3):
        tab.tap(f"batch-{batch}")
        seen += shown(tab, "printout")
    assert seen == titles(2 * SHEETS_A_BATCH * PER_SHEET + 1)
    assert "card-back" not in tab.html


def test_the_paper_follows_the_country():
    assert "paper-letter" in Tab("#decks/red/print", languages=["es-MX"]).pressed
    assert "paper-a4" in Tab("#decks/red/print", languages=["es-ES"]).pressed
