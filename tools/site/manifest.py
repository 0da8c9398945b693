"""What a browser needs to install the game: its manifest and its icons."""

import json
from pathlib import Path

from game.ui.core.icons import Icon
from game.ui.core.languages import LANGUAGES
from tools.site.icons import VIEW_BOX, XMLNS, shapes
from tools.site.project import run_node
from tools.site.pyodide_tasks import cached

NIGHT = "#140d1c"
SIZES = (192, 512)
APPLE_SIZE = 180
# How much of the width the helm takes, and the corners' radius. A mask may cut all that lies
# outside the middle 80% circle, and Apple rounds the corners itself.
SHAPES = {"any": (0.74, 112), "maskable": (0.56, 0), "apple": (0.7, 0)}


def files() -> dict[str, bytes]:
    listed = [(purpose, size) for purpose in ("any", "maskable") for size in SIZES]
    icons = [
        {"src": _path(purpose, size), "sizes": f"{size}x{size}", "purpose": purpose}
        | {"type": "image/png"}
        for purpose, size in listed
    ]
    manifest = {
        **_words("name", "title"),
        **_words("short_name", "install.short_name"),
        **_words("description", "home.tagline"),
        "lang": "en",
        # Relative, and with no `id`, which would be read against the origin that others share.
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": NIGHT,
        "theme_color": NIGHT,
        "categories": ["games"],
        "icons": icons,
    }
    pictures = {_path(*icon): _png(*icon) for icon in (*listed, ("apple", APPLE_SIZE))}
    return {"manifest.webmanifest": json.dumps(manifest).encode(), **pictures}


def _words(member: str, key: str) -> dict[str, object]:
    words = {code: language.pattern(key) for code, language in LANGUAGES.items()}
    return {member: words["en"], f"{member}_localized": words}


def _path(purpose: str, size: int) -> str:
    return f"app-icons/{purpose}-{size}.png"


def _png(purpose: str, size: int) -> bytes:
    scale, radius = SHAPES[purpose]
    margin = 256 * (1 - scale)
    svg = (
        f'<svg {XMLNS} {VIEW_BOX} width="{size}" height="{size}" color="#ff6a3d">'
        '<radialGradient id="haze" cy=".3" r=".8"><stop stop-color="#4b2158"/>'
        f'<stop offset="1" stop-color="{NIGHT}"/></radialGradient>'
        f'<rect width="512" height="512" rx="{radius}" fill="url(#haze)"/>'
        f'<g transform="translate({margin} {margin}) scale({scale})">{shapes()[Icon.OVERLORD]}</g>'
        "</svg>"
    ).encode()
    return cached("png", svg, lambda: run_node(Path(__file__).with_name("rasterise.js"), stdin=svg))
