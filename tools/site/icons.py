"""The pictures that the game uses, taken from the game-icons.net set."""

import json
from collections.abc import Iterator
from functools import cache

from game.ui.core.icons import ICON_SIZE, ICONS
from tools.site.project import NODE_MODULES, BuildError

ICON_SET = "@iconify-json/game-icons"
XMLNS = 'xmlns="http://www.w3.org/2000/svg"'
VIEW_BOX = f'viewBox="0 0 {ICON_SIZE} {ICON_SIZE}"'


def names_in_use(cards: object) -> set[str]:
    return {*ICONS, *icon_fields(cards)}


def icon_fields(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        if "icon" in value:
            yield value["icon"]
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from icon_fields(item)


def sprite(names: set[str]) -> str:
    if unknown := names - shapes().keys():
        raise BuildError(
            f"{ICON_SET} has no icon named {', '.join(sorted(unknown))}. "
            "Check cards.json and game/ui/core/icons.py."
        )
    # A <symbol> round each would be one more element to style and paint, wherever it is used.
    paths = (shapes()[name].replace("<path", f'<path id="i-{name}"') for name in sorted(names))
    return f'<svg {XMLNS} style="display:none">{"".join(paths)}</svg>'


def favicon() -> str:
    return f'<svg {XMLNS} {VIEW_BOX} color="#ff6a3d">{shapes()["overlord-helm"]}</svg>'


@cache
def shapes() -> dict[str, str]:
    icon_set = json.loads((NODE_MODULES / ICON_SET / "icons.json").read_bytes())
    return {name: icon["body"] for name, icon in icon_set["icons"].items()}
