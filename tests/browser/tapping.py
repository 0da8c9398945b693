"""Playing in a real page with real clicks."""

from playwright.sync_api import expect

from tests.browser.conftest import PATIENCE_MS

MAX_TAPS = 2_000

# Where a finger would land on a control, once it is scrolled into view: its middle or, if a
# neighbour in a fan of cards covers that, the first spot that is free.
_AIM = """control => {
  if (control.closest("#sheet")?.getAnimations().length) return null;  // still sliding in
  control.scrollIntoView({block: "nearest", inline: "nearest", behavior: "instant"});
  const box = control.getBoundingClientRect();
  for (const across of [0.5, 0.2, 0.8]) for (const down of [0.5, 0.2, 0.8]) {
    const x = box.left + across * box.width, y = box.top + down * box.height;
    if (control.contains(document.elementFromPoint(x, y))) return [x, y];
  }
  return null;
}"""
_ONWARD = """() => [...document.querySelectorAll("[data-play]")]
  .filter(control => control.checkVisibility()).map(control => control.id)"""


def screen(page):
    return page.evaluate("document.querySelector('main').dataset.screen")


def moves(page):
    return int(page.evaluate("document.querySelector('main').dataset.moves"))


def onward(page):
    """The ids of the visible `data-play` controls."""
    return page.evaluate(_ONWARD)


def aim(page, control):
    """Waits for the control to be uncovered, but not for every animation to end."""
    find = f"id => {{ const it = document.getElementById(id); return it && ({_AIM})(it) }}"
    spot = page.evaluate(find, control)
    for _ in range(100):
        if spot:
            return spot
        page.wait_for_timeout(50)
        spot = page.evaluate(find, control)
    raise AssertionError(f"#{control} is missing or covered on the {screen(page)} screen")


def tap(page, *controls):
    for control in controls:
        page.mouse.click(*aim(page, control))


def painted(page):
    """Waits for what a draw leaves until after the paint, such as sounds and announcements."""
    page.evaluate(
        "async () => { for (const _ of Array(3)) await new Promise(requestAnimationFrame) }"
    )


def random_taps(page, chance):
    """Taps `data-play` at random up to the verdict, and yields after each tap."""
    for _ in range(MAX_TAPS):
        if screen(page) == "verdict":
            return
        controls = onward(page)
        assert controls, f"no way onward from the {screen(page)} screen"
        tap(page, control := chance.choice(controls))
        yield control
    raise AssertionError(f"no verdict after {MAX_TAPS} taps")


def play_out(page, chance):
    return list(random_taps(page, chance))


def wait_until_ready(page):
    expect(page.locator("html[data-ready]")).to_be_attached(timeout=PATIENCE_MS)


def reload(page):
    page.reload()
    wait_until_ready(page)
