"""What the game asks of the browser to be installed, to be kept and to stay awake."""

from playwright.sync_api import expect

from tests.browser.conftest import PATIENCE_MS
from tests.browser.tapping import tap

SPIES = """
window.calls = [];
navigator.storage.persist = async () => calls.push("persist");
navigator.wakeLock.request = async type => {
  calls.push(type);
  window.lock = {released: false, release() { this.released = true }};
  return lock;
};
// The worker has its own tests, and this one never answers.
ServiceWorkerContainer.prototype.register = () => new Promise(() => {});
addEventListener("DOMContentLoaded", () => setTimeout(() => {
  const offer = new Event("beforeinstallprompt");
  offer.prompt = () => calls.push("prompt");
  dispatchEvent(offer);
}));
"""
IPHONE = """
navigator.standalone = false;
ServiceWorkerContainer.prototype.register = () => new Promise(() => {});
"""
TICK = "new Promise(done => setTimeout(() => done(calls), 200))"


def test_an_early_offer_to_install_is_kept_and_play_holds_the_screen_and_the_storage(open_page):
    page = open_page(init_script=SPIES, service_workers="allow")
    tap(page, "install")
    expect(page.locator("#install")).to_have_count(0)
    assert page.evaluate(TICK) == ["prompt"]

    tap(page, "solo")
    expect(page.locator("main")).not_to_have_attribute("data-screen", "home", timeout=PATIENCE_MS)
    assert sorted(page.evaluate(TICK)) == ["persist", "prompt", "screen"]

    # Browsers let go of it when the tab is hidden.
    page.evaluate("lock.release(); document.dispatchEvent(new Event('visibilitychange'))")
    assert page.evaluate(TICK).count("screen") == 2
    assert not page.evaluate("lock.released")
    page.go_back()
    expect(page.locator("#play")).to_be_visible()
    assert page.evaluate("lock.released")


def test_an_iphone_is_shown_the_steps(open_page):
    page = open_page(init_script=IPHONE, service_workers="allow", has_touch=True)
    tap(page, "install")
    expect(page.get_by_text("Add to Home Screen")).to_be_visible()
