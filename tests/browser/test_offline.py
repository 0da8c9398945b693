"""The installed game, and its change from one real build to the next."""

import json
from hashlib import sha256
from threading import Event

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PATIENCE_MS
from tests.browser.releases import release_of
from tests.browser.tapping import moves, onward, reload, tap, wait_until_ready
from tests.building import build, copy_project
from tools.pages import serve_as_pages

GAME = "?players=Ana,Bo,Cy&box=both&seed=1"
OLD_WORDS, NEW_WORDS = "Somebody else did it.", "The goose did it."
NEIGHBOURS = ["another-project", "yes-your-darkness:http://127.0.0.1/another-copy/:1"]
ONLINE_ONLY = {"packed", "embed", "preview.png", "es.words"}
HAS_TABLE = "caches.match('tables/en.words', {ignoreSearch: true}).then(Boolean)"
FETCH_ALL = """paths => Promise.all(paths.map(async path => {
  const sum = await crypto.subtle.digest("SHA-256", await (await fetch(path)).arrayBuffer());
  return [...new Uint8Array(sum)].map(byte => byte.toString(16).padStart(2, "0")).join("");
}))"""
IS_MARKED = "darkness.load('network').then(module => 'isNew' in module)"
IS_WAITING = "navigator.serviceWorker.getRegistration().then(it => Boolean(it.waiting))"
FAIL_ONCE = """() => {
  const {draw} = darkness;
  darkness.draw = () => { darkness.draw = draw; throw new Error("A test's fault") };
}"""
LOSE_ONE_QUESTION = """() => {
  const {prototype} = ServiceWorker, {postMessage} = prototype;
  prototype.postMessage = () => { prototype.postMessage = postMessage; window.isLost = true };
}"""
BREAK_WORKERS = """window.workersAskedFor = 0;
window.Worker = class extends Worker {
  constructor() { super(URL.createObjectURL(new Blob(["throw 0"]))); workersAskedFor++ }
  set onerror(hear) { super.onerror = hear && (event => (event.preventDefault(), hear(event))) }
}"""
SNAPSHOT_TRIES = "caches.match('snapshot-tries').then(tries => tries?.text())"
MODULES_FROM_SOURCE = """async () => {
  const {interpreter} = await (await darkness.importFile("pyscript/core.js")).whenDefined("py");
  return interpreter.runPython(`import sys
[name for name, it in sys.modules.items() if "SourceFile" in repr(getattr(it, "__loader__", 0))]`
  ).toJs();
}"""
NOTE_SIDE_STACKS = """window.sideStacks = 0;
const {promising} = WebAssembly;
if (promising) WebAssembly.promising = it => (...args) => (sideStacks++, promising(it)(...args))"""
SPOIL_SNAPSHOT = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  await cache.put("snapshot", new Response(new Uint8Array(31457280)));
}"""


@pytest.fixture(scope="session")
def next_site(built_site, tmp_path_factory):
    """A release with changes to its words, its Python and a script that is loaded late."""
    project = copy_project(tmp_path_factory.mktemp("next"))
    words = project / "locales/en/general.po"
    words.write_text(words.read_text("utf-8").replace(OLD_WORDS, NEW_WORDS), "utf-8")
    with (project / "game/browser/js/network/index.js").open("a") as script:
        script.write("export const isNew = true;")
    with (project / "game/main.py").open("a") as module:
        module.write("IS_NEW = True")
    return build(project)


@pytest.fixture
def server(built_site):
    with serve_as_pages(built_site) as pages:
        yield pages


@pytest.fixture
def visit(new_context, server):
    """Opens tabs of one browser profile, and waits until all is saved."""
    context = new_context(service_workers="allow", viewport={"width": 360, "height": 640})
    errors = []

    def open_tab(address=""):
        page = context.new_page()
        page.on("pageerror", errors.append)
        page.goto(server.url + address)
        wait_until_saved(page)
        return page

    yield open_tab
    assert not errors


def wait_until_saved(page):
    expect(page.locator("html[data-offline-ready]")).to_be_attached(timeout=2 * PATIENCE_MS)


def look_for_a_release(page):
    page.evaluate("dispatchEvent(new Event('online'))")


def until(page, expression):
    for _ in range(PATIENCE_MS // 100):
        if page.evaluate(expression):
            return
        page.wait_for_timeout(100)
    raise AssertionError(f"Never true: {expression}")


def stop_workers(page):
    """As a browser does to idle ones, but never while a test's debugger is attached."""
    session = page.context.new_cdp_session(page)
    session.send("ServiceWorker.enable")
    session.send("ServiceWorker.stopAllWorkers")


def running(page):
    return page.evaluate("darkness.release.id")


def make_a_move(page):
    while not moves(page):
        tap(page, onward(page)[0])


def test_after_one_visit_everything_is_there_with_no_network(visit, server, built_site):
    first = visit()
    expect(first.get_by_text("Ready to play offline")).to_be_visible()
    assert not first.evaluate(HAS_TABLE)
    tap(first, "solo")  # a bot Overlord sits, and its words are kept
    until(first, HAS_TABLE)
    session = first.context.new_cdp_session(first)
    assert not session.send("Page.getAppManifest")["errors"]
    session.send("Network.clearBrowserCache")
    stop_workers(first)
    first.close()
    server.shutdown()
    server.server_close()

    page = visit(f"{GAME}&lang=es")
    make_a_move(page)
    assert page.evaluate(SNAPSHOT_TRIES) == "0"
    files = [path for path in built_site.rglob("*") if path.is_file() and path.name != "sw.js"]
    files = [path for path in files if not {path.parent.name, path.name} & ONLINE_ONLY]
    got = page.evaluate(FETCH_ALL, [path.relative_to(built_site).as_posix() for path in files])
    assert got == [sha256(path.read_bytes()).hexdigest() for path in files]

    # A room's QR code needs micropip and a wheel. Its relay is a port where nothing listens.
    page.add_init_script("delete window.RTCPeerConnection")
    page.goto(f"{server.url}?host&name=Ana&relay=ws://127.0.0.1:{server.server_port}&ice=none")
    expect(page.locator(".qr svg")).to_be_visible(timeout=PATIENCE_MS)


def test_a_new_release_waits_for_the_end_of_play_and_leaves_other_tabs_whole(
    visit, server, built_site, next_site
):
    old, new = release_of(built_site), release_of(next_site)
    page = visit(GAME)
    page.evaluate("names => Promise.all(names.map(name => caches.open(name)))", NEIGHBOURS)
    make_a_move(page)
    address, made = page.url, moves(page)
    server.folder, server.asked = next_site, []
    look_for_a_release(page)
    until(page, IS_WAITING)
    with_the_words = {"index.html", "embed.html", "manifest.webmanifest", "locales/en.mo.z"}
    changed = {"sw.js", "network.js", new["packed"]["app.zip"]["url"], *with_the_words}
    assert set(server.asked) == changed
    reload(page)
    assert running(page) == old["id"]

    home = page.context.new_page()
    home.goto(server.url)
    expect(home.get_by_text(NEW_WORDS)).to_be_visible(timeout=PATIENCE_MS)
    wait_until_saved(home)
    assert (running(home), home.evaluate(IS_MARKED)) == (new["id"], True)
    assert (running(page), page.evaluate(IS_MARKED)) == (old["id"], False)

    page.close()
    stop_workers(home)
    home.goto(address)
    reload(home)
    wait_until_saved(home)
    assert moves(home) == made
    kept = home.evaluate("caches.keys()")
    assert kept == [*NEIGHBOURS, f"yes-your-darkness:{server.url}:{new['id']}"]


def test_an_update_does_not_wait_for_an_old_worker_that_will_not_stop(visit, server, next_site):
    """A new worker starts only once the old one has stopped, which a pending request prevents."""
    page, answered = visit(GAME), Event()
    server.is_cut = lambda path: (
        path == "licenses.txt" and not answered.wait(3 * PATIENCE_MS / 1000)
    )
    page.evaluate("void fetch('licenses.txt?v=uncached').catch(() => {})")
    server.folder = next_site
    look_for_a_release(page)
    until(page, IS_WAITING)

    home = page.context.new_page()
    home.goto(server.url)
    expect(home.get_by_text(NEW_WORDS)).to_be_visible(timeout=PATIENCE_MS)
    wait_until_saved(home)
    assert home.evaluate(IS_WAITING)
    assert (home.evaluate(IS_MARKED), page.evaluate(IS_MARKED)) == (True, False)

    home.evaluate("window.isSamePage = true")
    answered.set()
    stop_workers(home)
    until(home, f"{IS_WAITING}.then(it => !it)")
    page.close()
    until(home, "dispatchEvent(new Event('online')) && caches.keys().then(it => it.length == 1)")
    assert home.evaluate("window.isSamePage")


def test_a_download_that_breaks_leaves_the_old_release_working(
    visit, server, built_site, next_site
):
    page = visit()
    server.folder, server.is_cut = next_site, lambda path: path.startswith("packed/")
    page.evaluate("""navigator.serviceWorker.getRegistration().then(it => {
      it.onupdatefound = () => it.installing.onstatechange = e => window.end = e.target.state;
    })""")
    look_for_a_release(page)
    until(page, "window.end")
    assert page.evaluate("end") == "redundant"
    page.close()
    page = visit(GAME)
    make_a_move(page)
    assert (running(page), page.evaluate(IS_MARKED)) == (release_of(built_site)["id"], False)

    server.is_cut = lambda path: False
    page.goto(server.url)
    expect(page.get_by_text(NEW_WORDS)).to_be_visible(timeout=PATIENCE_MS)


def test_with_no_worker_a_page_refuses_a_later_releases_files(new_context, server, next_site):
    page = new_context().new_page()
    page.goto(server.url)
    wait_until_ready(page)
    server.folder = next_site
    assert page.evaluate(f"{IS_MARKED}.catch(() => 'refused')") == "refused"
    reload(page)
    assert page.evaluate(IS_MARKED) is True


def test_starts_from_a_snapshot_are_not_alike_and_a_spoilt_one_does_no_harm(visit):
    page = visit()
    games = set()
    for spoilt in (False, False, True):
        if spoilt:
            page.evaluate(SPOIL_SNAPSHOT)
        page.close()
        page = visit(f"?players=Ana,Bo,Cy{len(games)}")
        games.add(page.url.partition("#game=")[2])
        assert page.evaluate(SNAPSHOT_TRIES) == json.dumps(int(spoilt))
    assert len(games) == 3


def test_no_module_is_compiled_at_a_first_start_or_one_from_a_snapshot(visit):
    for _ in range(2):
        page = visit()
        assert page.evaluate(MODULES_FROM_SOURCE) == []
        page.close()


def test_python_never_runs_on_a_side_stack_where_chromium_can_crash(new_context, server):
    page = new_context(service_workers="allow").new_page()
    page.add_init_script(NOTE_SIDE_STACKS)
    for snapshot_tries in (None, "0"):
        page.goto(server.url)
        wait_until_saved(page)
        assert page.evaluate("'promising' in WebAssembly"), "This browser has no side stacks."
        assert page.evaluate(SNAPSHOT_TRIES) == snapshot_tries
        assert page.evaluate("sideStacks") == 0


def test_a_cache_that_a_neighbour_has_emptied_is_filled_again(visit):
    page = visit()
    page.evaluate("caches.keys().then(names => caches.delete(names[0]))")
    page.close()
    page = visit()
    assert page.evaluate("caches.match('app.zip', {ignoreSearch: true}).then(Boolean)")


def test_a_worker_that_never_answers_does_not_end_the_search_for_releases(visit, server, next_site):
    page = visit()
    page.clock.install()
    page.evaluate(LOSE_ONE_QUESTION)
    until(page, "dispatchEvent(new Event('online')) && window.isLost")
    server.folder = next_site
    page.clock.fast_forward("02:00")
    expect(page.get_by_text(NEW_WORDS)).to_be_visible(timeout=PATIENCE_MS)


def test_the_reload_that_a_room_asks_for_brings_the_new_release(visit, server, next_site):
    """The page for a fault has the same button, and needs no second device."""
    page = visit(GAME)
    page.evaluate(FAIL_ONCE)
    tap(page, onward(page)[0])
    server.folder = next_site
    with page.expect_event("load", timeout=PATIENCE_MS):
        tap(page, "reload")
    assert running(page) == release_of(next_site)["id"]


def test_a_page_whose_workers_fail_does_their_work_itself(visit):
    page = visit()
    page.add_init_script(BREAK_WORKERS)
    reload(page)
    assert page.evaluate("workersAskedFor") == 2
    assert page.evaluate(SNAPSHOT_TRIES) == "0"
