"""The real IndexedDB: migration, tabs that die, and backups."""

from playwright.sync_api import expect

from tests.browser.conftest import PATIENCE_MS
from tests.browser.storing import documents, local_items, set_local_items, until
from tests.browser.tapping import moves, reload, screen, tap
from tests.ui.driver import game_url
from tests.ui.storage.test_migration import GAME, ITEMS, OLD

# Every write is begun and never ends, as in a tab that is killed or closed meanwhile.
NEVER_COMMIT = """IDBTransaction.prototype.commit = function () {
  const store = this.objectStore("texts"), spin = () => (store.get("").onsuccess = spin);
  spin();
}"""


def expect_photos(page, count):
    images = page.locator(".card-art img")
    expect(images).to_have_count(count, timeout=PATIENCE_MS)
    expect(images.first).to_have_js_property("naturalWidth", 420)


def test_the_last_release_s_storage_survives_a_tab_killed_while_moving_it(open_page):
    first = open_page()
    set_local_items(first, ITEMS)
    dying = open_page(context=first.context, init_script=NEVER_COMMIT)
    expect(dying.get_by_text("Carry on")).to_be_visible()
    dying.close()
    assert (documents(first), OLD.items() <= local_items(first).items()) == ({}, True)

    reload(first)
    until(first, lambda: not OLD.keys() & local_items(first).keys())
    assert OLD.keys() <= documents(first).keys()
    tap(first, "storage")
    with first.expect_download() as download:
        tap(first, "back-up")

    other = open_page("#storage")
    other.set_input_files("#restore-file", download.value.path())
    expect(other.locator("#backup-status")).to_have_text("4 items restored.", timeout=PATIENCE_MS)
    assert documents(other) == documents(first)
    other.locator("[id^=open-deck-]").click()
    expect_photos(other, 3)
    other.goto(f"{other.url.partition('#')[0]}#{GAME.replace(':', '=')}")
    reload(other)
    assert (screen(other), moves(other)) == ("turn", 1)


def test_a_move_whose_write_is_cut_off_by_a_reload_is_not_lost(open_page):
    page = open_page(game_url())
    until(page, lambda: documents(page))
    page.evaluate(NEVER_COMMIT + "; 0")
    tap(page, "question-1")
    reload(page)
    assert moves(page) == 1
    assert not [key for key in local_items(page) if key.startswith("journal")]


def test_a_connection_that_the_browser_has_dropped_is_opened_again(open_page):
    keep = """const {transaction} = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...all) {
        window.connection ??= this;
        return transaction.apply(this, all);
      }"""
    page = open_page(game_url(), init_script=keep)
    page.evaluate("connection.close()")
    tap(page, "question-1")
    until(page, lambda: any("Questioned" in text for text in documents(page).values()))
    assert not page.locator("#notice").count()


def test_setting_the_clock_back_does_not_stall_the_bots(open_page):
    page = open_page("solo=overlord&seed=1")
    tap(page, page.locator("[id^=question-]").first.get_attribute("id"))
    before = moves(page)
    page.evaluate("{ const {now} = Date; Date.now = () => now() - 3_600_000; 0 }")
    until(page, lambda: moves(page) > before)
