"""Wires the page together. PyScript calls `start`."""

import json
from pathlib import Path

from game.browser.catalogues import load_page_language
from game.browser.device import Browser
from game.browser.early import take_over
from game.browser.listeners import listen
from game.browser.signatures import BrowserSigner
from game.decks.boxes import read_boxes
from game.session.rooms.services import Services
from game.ui.app.app import App


async def start() -> None:
    await load_page_language()
    services = Services(**json.loads(Path("services.json").read_bytes()))
    browser = Browser(services, await BrowserSigner.load())
    app = App(browser, read_boxes(Path("cards.json").read_text(encoding="utf-8")))
    listen(app, browser)
    take_over(app, browser)
