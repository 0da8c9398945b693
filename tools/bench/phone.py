"""A page that stands for a modest phone."""

from playwright.sync_api import BrowserContext, Page, ViewportSize

CPU_SLOWDOWN = 4
BITS_A_SECOND = 10e6
SCREEN: ViewportSize = {"width": 360, "height": 640}
PATIENCE_MS = 180_000
_WAIT = """([name, patience]) => new Promise((resolve, reject) => {
  const look = () => document.documentElement?.hasAttribute(name) && resolve();
  new MutationObserver(look).observe(document, {subtree: true, attributeFilter: [name]});
  setTimeout(reject, patience, new Error(`No ${name}`));
  look();
})"""


def slow_down(context: BrowserContext, page: Page) -> None:
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})


def wait_for(page: Page, attribute: str) -> None:
    """Not with Playwright's own waiting, which would keep the page busy."""
    page.evaluate(_WAIT, [attribute, PATIENCE_MS])
