"""The poster page that other sites frame, and the cards and icons that it may ask for.

All are drawn here by the game's own code, so that the page needs no Python.
"""

import json

from game.decks.custom import in_every_language
from game.locales import FALLBACK, SOURCES
from game.locales.compiling import entries
from game.model.cards import CardType, Excuse
from game.ui.core.icons import TYPE_ICONS, Icon, icon
from game.ui.core.languages import LANGUAGES
from game.ui.core.markup import Html, html, join
from game.ui.core.pen import Pen
from game.ui.widgets.cards import excuse_card
from tools.boxes import both_boxes
from tools.site.icons import shapes, sprite
from tools.site.loading import worded_page

_SCRIPT_WORDS = "frame."
_ON_SHOW = (CardType.PERSON, CardType.MONSTER, CardType.PLACE)
# Three of these fit in the poster's 100 KB. A card with a larger icon shows its type's there.
MAX_ICON_BYTES = 3_000


def files() -> dict[str, bytes]:
    excuses = both_boxes().excuses
    pens = [Pen(language) for language in LANGUAGES.values()]
    fan = [next(card for card in excuses if card.type is kind) for kind in _ON_SHOW]
    screens = join(join((_poster(pen, fan), _card_screen(pen))) for pen in pens)
    poster = screens + sprite({Icon.OVERLORD}) + _words()
    # The poster writes a deck's own words on these.
    nothing = in_every_language("")
    blanks = [Excuse(f"blank-{k}", k, TYPE_ICONS[k], nothing, nothing) for k in CardType]
    cards = (*excuses, *blanks)
    small = {name for name, shape in shapes().items() if len(shape) <= MAX_ICON_BYTES}
    return {
        "embed.html": worded_page("embed.html").replace("{{poster}}", poster).encode(),
        **{f"embed/{card.id}.json": _card_file(pens, card) for card in cards},
        **{f"embed/{n}.svg": sprite({n}).encode() for n in small | {c.icon for c in cards}},
    }


def _poster(pen: Pen, fan: list[Excuse]) -> Html:
    return html(
        '<template id="poster-{code}"><div class="poster">'
        "<header>{helm}<h1>{title}</h1><p>{tagline}</p></header>"
        '<div class="poster-fan" aria-hidden="true">{fan}</div>'
        '<footer><p class="poster-deck" dir="auto"></p>'
        '<button type="button" id="play" class="button gold" data-play>'
        "<span>{play}<small>{about}</small></span></button>"
        '<a id="full-size" class="link" target="_blank">{full_size}</a></footer></div></template>',
        code=pen.language.code,
        helm=icon(Icon.OVERLORD),
        title=pen.say("title"),
        tagline=pen.say("home.tagline"),
        fan=join(excuse_card(pen, card) for card in fan),
        play=pen.say("poster.play"),
        about=pen.say("poster.about"),
        full_size=pen.say("embed.full_size"),
    )


def _card_screen(pen: Pen) -> Html:
    return html(
        '<template id="card-{code}"><div class="lone-card"></div>'
        '<h1 class="lone-title"><a id="full-size" class="link" target="_blank">{helm}{title}</a>'
        "</h1></template>",
        code=pen.language.code,
        helm=icon(Icon.OVERLORD),
        title=pen.say("poster.from_card", title=pen.say("title")),
    )


def _card_file(pens: list[Pen], card: Excuse) -> bytes:
    return json.dumps({pen.language.code: excuse_card(pen, card) for pen in pens}).encode()


def _words() -> str:
    keys = ["close", *(key for key in entries(SOURCES / FALLBACK) if key.startswith(_SCRIPT_WORDS))]
    catalogues = {
        code: {key.removeprefix(_SCRIPT_WORDS): language.pattern(key) for key in keys}
        for code, language in LANGUAGES.items()
    }
    data = json.dumps(catalogues, ensure_ascii=False).replace("<", "\\u003c")
    return f'<script type="application/json" id="words">{data}</script>'
