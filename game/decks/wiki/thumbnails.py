"""Finds each card's image: the one beside it on the page, or else that of the page it links to."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any
from urllib.parse import quote

from game.decks.drafts import Draft, Drafts
from game.decks.images import is_safe_image
from game.decks.problems import Code, Problem, Refused
from game.decks.steps import Steps
from game.decks.wiki.api import ask, records_at, text_at

WIDTH = "330"  # one of the sizes that Wikimedia keeps ready
MAX_TITLES = 50  # the API's limit for one request
MAX_QUERY = 5000  # characters, well within what servers take

_OF_FILES = {"prop": "imageinfo", "iiprop": "url", "iiurlwidth": WIDTH}
_OF_PAGES = {"prop": "pageimages", "piprop": "thumbnail", "pithumbsize": WIDTH, "pilimit": "50"}
# Most fictional characters have no free picture, and others are left out unless asked for.
_OF_PAGES["pilicense"] = "any"


class Thumbnails:
    """Each is asked for once, however often the cards are chosen again."""

    def __init__(self, api: str) -> None:
        self._api = api
        self._images: dict[str, str] = {}  # by the title of a file or page; "" if it has none

    def add(self, found: Drafts) -> Steps[None]:
        bare = [card for card in found.cards if not (card.image or is_safe_image(card.file))]
        yield from self._ask(_OF_FILES, (f"File:{card.file}" for card in bare if card.file), found)
        linked = [card.page for card in bare if card.page and not self._beside(card)]
        yield from self._ask(_OF_PAGES, linked, found)
        found.cards = [
            replace(card, image=card.image or self._beside(card) or self._images.get(card.page, ""))
            for card in found.cards
        ]

    def _beside(self, card: Draft) -> str:
        return self._images.get(f"File:{card.file}", "")

    def _ask(self, query: dict[str, str], titles: Iterable[str], found: Drafts) -> Steps[None]:
        fresh = [title for title in titles if title not in self._images]
        self._images |= dict.fromkeys(fresh, "")
        for batch in _batches(fresh):
            answer = None
            with suppress(Refused):
                asked = query | {"titles": "|".join(batch), "redirects": "1"}
                answer = yield from ask(self._api, asked)
            if answer is None:
                if Problem(Code.NO_THUMBNAILS) not in found.problems:
                    found.note(Code.NO_THUMBNAILS)
                break
            # A wiki without the PageImages extension says that it does not know the name.
            said = (text_at(answer, "warnings", part, "warnings") for part in ("query", "main"))
            if any("pageimages" in warning for warning in said):
                break
            self._images |= _by_title(answer, batch, self._api)


def _batches(titles: Iterable[str]) -> Iterator[list[str]]:
    batch: list[str] = []
    size = 0
    for title in dict.fromkeys(title for title in titles if len(title) < 256 and "|" not in title):
        length = len(quote(title)) + len("%7C")
        if len(batch) == MAX_TITLES or size + length > MAX_QUERY:
            yield batch
            batch, size = [], 0
        batch.append(title)
        size += length
    if batch:
        yield batch


def _by_title(answer: dict[str, Any], titles: list[str], api: str) -> dict[str, str]:
    """Under the titles as we spelt them, which the wiki may have respelt and then redirected."""
    images = {text_at(p, "title"): _image(p, api) for p in records_at(answer, "query", "pages")}
    for step in ("redirects", "normalized"):
        for change in records_at(answer, "query", step):
            # A redirect to a section leads to a list, whose image is someone else's.
            if "tofragment" not in change:
                images[text_at(change, "from")] = images.get(text_at(change, "to"), "")
    return {title: images[title] for title in titles if images.get(title)}


def _image(page: dict[str, Any], api: str) -> str:
    url = (
        text_at(page, "thumbnail", "source")
        or text_at(page, "imageinfo", 0, "thumburl")
        or text_at(page, "imageinfo", 0, "url")
    )
    url = f"{api.partition(':')[0]}:{url}" if url.startswith("//") else url
    return url if is_safe_image(url) else ""
