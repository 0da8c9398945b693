"""Looking into a page's storage from outside the game."""

from urllib.parse import urlsplit

from tests.browser.conftest import PATIENCE_MS

PREFIX = "yes-your-darkness:"
_TEXTS = """async () => {
  const answer = request => new Promise(done => request.onsuccess = () => done(request.result));
  const database = await answer(indexedDB.open("yes-your-darkness"));
  const store = database.transaction("texts").objectStore("texts");
  const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll()].map(answer));
  database.close();
  return Object.fromEntries(keys.map((key, at) => [key, texts[at]]));
}"""


def documents(page):
    """All that is in the database, parts too."""
    return page.evaluate(_TEXTS)


def local_items(page):
    items = page.evaluate("({...localStorage})").items()
    return {key.removeprefix(PREFIX): text for key, text in items if key.startswith(PREFIX)}


def set_local_items(page, items):
    named = [[PREFIX + key, text] for key, text in items.items()]
    page.evaluate("items => items.forEach(item => localStorage.setItem(...item))", named)


def fill_up(context, site):
    """By Chromium's own quota, which it looks up once, as the database is first written."""
    origin = "{0.scheme}://{0.netloc}".format(urlsplit(site))
    session = context.new_cdp_session(context.new_page())
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})


def until(page, condition):
    for _ in range(PATIENCE_MS // 100):
        if condition():
            return
        page.wait_for_timeout(100)
    raise AssertionError("it never came true")
