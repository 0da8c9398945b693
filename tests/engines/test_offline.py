from openpyxl import Workbook

from tests.browser.tapping import moves, tap
from tests.browser.test_offline import GAME, SNAPSHOT_TRIES, make_a_move
from tools.pages import serve_as_pages

TITLES = "[...document.querySelectorAll('.spread .card-title')].map(title => title.textContent)"


def test_a_second_visit_resumes_from_a_snapshot_and_reads_a_workbook_with_no_server(
    tab, built_site, tmp_path
):
    with serve_as_pages(built_site) as server:
        tab.open(server.url + GAME)
        make_a_move(tab)
        made = moves(tab)
        tab.find("html[data-offline-ready]")
        assert tab.faults() == []

    tab.open(server.url + GAME)
    assert moves(tab) == made
    # Only a start from the snapshot sets the count back.
    tab.until(f"{SNAPSHOT_TRIES}.then(tries => tries === '0')")

    book = Workbook()
    for row in (["Tipo", "Título"], ["Lugar", "Bolsón Cerrado"], ["Objeto", "Un anillo"]):
        book.active.append(row)
    book.save(tmp_path / "cartas.xlsx")
    tab.evaluate("location.hash = 'decks/import'")
    tab.find("#deck-file").send_keys(str(tmp_path / "cartas.xlsx"))
    tab.find(".spread")
    assert tab.evaluate(TITLES) == ["Bolsón Cerrado", "Un anillo"]
    tap(tab, "deck-keep")
    tab.find("#deck-share")
