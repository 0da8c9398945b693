"""The page that has the game in a frame, if there is one. The work is done in js/embed."""

import json
from collections.abc import Mapping

import js


class BrowserEmbedding:
    def __init__(self) -> None:
        self.active = hasattr(js, "darknessFrame")

    def post(self, event: str, facts: Mapping[str, object]) -> None:
        js.darknessFrame.post(event, js.JSON.parse(json.dumps(facts)))

    def open_tab(self, url: str) -> bool:
        return bool(js.darknessFrame.openTab(url))
