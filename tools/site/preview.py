"""What a chat app shows for a link to the game: Open Graph tags and their picture."""

import os
import re
from pathlib import Path

from game.ui.core.icons import Icon
from game.ui.core.languages import LANGUAGES
from game.ui.core.markup import escape
from tools.site.icons import XMLNS, shapes
from tools.site.manifest import NIGHT
from tools.site.project import NODE_MODULES, BuildError, run_node
from tools.site.pyodide_tasks import cached

PICTURE = "preview.png"
WIDTH, HEIGHT = 1200, 630
FONTS = [
    NODE_MODULES / "@fontsource" / name / "files" / f"{name}-latin-{weight}-normal.woff2"
    for name, weight in (("grenze-gotisch", 600), ("alegreya-sans", 400))
]
# A crawler gets the one page there is, whatever language the link asks for.
_words = LANGUAGES["en"].pattern


def url_from_environment() -> str:
    """Where the site will be, ending in a slash, or nothing."""
    url = os.environ.get("DARKNESS_URL", "")
    if url and not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", url):
        raise BuildError(f"DARKNESS_URL is {url!r}, not an address such as https://a.example/game.")
    return url and f"{url.rstrip('/')}/"


def fill(page: str, site_url: str) -> str:
    """With no `og:url`, which some apps would open in place of an invite."""
    [about] = re.findall('<meta name="description" content="(.*?)">', page)
    properties = {
        "type": "website",
        "title": escape(_words("title")),
        "description": about,
        "image": escape(site_url + PICTURE),
        "image:width": WIDTH,
        "image:height": HEIGHT,
        "image:alt": escape(f"{_words('title')} {_words('home.tagline')}"),
    }
    tags = [f'<meta property="og:{name}" content="{value}">' for name, value in properties.items()]
    tags.append('<meta name="twitter:card" content="summary_large_image">')
    return page.replace("<!-- {{preview}} -->", "".join(tags))


def files() -> dict[str, bytes]:
    """All that matters is in the middle square, which is all that some apps show."""
    svg = (
        f'<svg {XMLNS} width="{WIDTH}" height="{HEIGHT}" color="#ff6a3d" text-anchor="middle">'
        '<radialGradient id="haze" cy=".25" r=".75"><stop stop-color="#4b2158"/>'
        f'<stop offset="1" stop-color="{NIGHT}"/></radialGradient>'
        '<rect width="100%" height="100%" fill="url(#haze)"/>'
        f'<g transform="translate(457 60) scale(.56)">{shapes()[Icon.OVERLORD]}</g>'
        '<text x="600" y="455" font-family="Grenze Gotisch" font-size="80" fill="#f4ead5">'
        f"{escape(_words('title'))}</text>"
        '<text x="600" y="535" font-family="Alegreya Sans" font-size="36" fill="#f2c14e">'
        f"{escape(_words('home.tagline'))}</text></svg>"
    ).encode()
    script = Path(__file__).with_name("rasterise.js")
    inputs = svg + b"".join(font.read_bytes() for font in FONTS)
    return {PICTURE: cached("png", inputs, lambda: run_node(script, *FONTS, stdin=svg))}
