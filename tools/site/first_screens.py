"""Fills index.html with the screens that show before Python does, drawn by the game's own code."""

import re
from typing import cast

from game.decks.boxes import Boxes, read_boxes
from game.model.players import MAX_PLAYERS
from game.session.storage.ports import MemoryDatabase
from game.ui.app.app import App
from game.ui.core.address import SETUP, Address
from game.ui.core.device import Device
from game.ui.core.icons import AVATARS
from game.ui.core.languages import LANGUAGES
from game.ui.widgets.people import portrait
from tools.site import icons


class _Absent:
    """Whatever is asked of it, it has none and does nothing."""

    def __getattr__(self, name: str) -> "_Absent":
        return _Absent()

    def __call__(self, *_: object, **__: object) -> None:
        return None

    def __bool__(self) -> bool:
        return False


class _Paper(_Absent):
    """A device on its first visit, which can only be drawn on."""

    def __init__(self, address: Address) -> None:
        self._address = address
        self.storage = _NoSaves()
        self.database = MemoryDatabase(_Absent())
        self.page = ""

    def address(self) -> Address:
        return self._address

    def languages(self) -> list[str]:
        return []

    def draw(self, page: str, *_: object) -> None:
        self.page = page


class _NoSaves(_Absent):
    def list_keys(self) -> list[str]:
        return []


def fill(page: str, cards: str) -> str:
    boxes = read_boxes(cards)
    parts = {
        name: "".join(portrait(avatar, bot=bot) for avatar in range(len(AVATARS)))
        for name, bot in (("faces", False), ("bots", True))
    }
    for code in LANGUAGES:
        setup = Address({"lang": code}, SETUP)
        crowded = drawn(boxes, setup, *["add-player"] * MAX_PLAYERS)
        parts[f"{code}-home"] = drawn(boxes, Address({"lang": code}))
        parts[f"{code}-setup"] = drawn(boxes, setup)
        parts[f"{code}-join"] = drawn(boxes, Address({"lang": code}, f"room={'0' * 32}"))
        parts[f"{code}-rows"] = re.findall('<ol class="members">(.*?)</ol>', crowded)[0]
    # Other faces wait for the full set of pictures.
    screens = "".join(parts[f"en-{name}"] for name in ("home", "setup", "join"))
    in_sight = set(re.findall('href="#i-([^"]+)"', screens))
    templates = (f'<template id="early-{name}">{part}</template>' for name, part in parts.items())
    return (
        page.replace("{{home}}", parts["en-home"])
        .replace("{{screens}}", "".join(templates))
        .replace("{{icons}}", icons.sprite(in_sight))
    )


def drawn(boxes: Boxes, address: Address, *taps: str) -> str:
    paper = _Paper(address)
    app = App(cast("Device", paper), boxes)
    app.refresh()
    for control in taps:
        app.tap(control)
    return paper.page
