"""A page that stands for a modest phone."""

from playwright.sync_api import BrowserContext, Page, ViewportSize

CPU_SLOWDOWN = 4
BITS_A_SECOND = 10e6
SCREEN: ViewportSize = {"width": 360, "height": 640}
PATIENCE_MS = 180_000


def slow_down(context: BrowserContext, page: Page) -> None:
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})


def wait_for(page: Page, attribute: str) -> None:
    page.wait_for_selector(f"html[{attribute}]", state="attached", timeout=PATIENCE_MS)
