"""Finds each card's image: the one beside it on the page, or else that of the page it links to."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any
from urllib.parse import quote

from game.decks.drafts import Drafts
from game.decks.images import is_safe_image
from game.decks.problems import Code, Problem, Refused
from game.decks.steps import Steps
from game.decks.wiki.api import ask, records_at, text_at

WIDTH = "330"  # one of the sizes that Wikimedia keeps ready
MAX_TITLES = 50  # the API's limit for one request
MAX_QUERY = 5000  # characters, well within what servers take

_OF_FILES = {"prop": "imageinfo", "iiprop": "url", "iiurlwidth": WIDTH}
_OF_PAGES = {"prop": "pageimages", "piprop": "thumbnail", "pithumbsize": WIDTH, "pilimit": "50"}


def add_thumbnails(api: str, found: Drafts) -> Steps[None]:
    bare = [card for card in found.cards if not card.image]
    files = yield from _images(api, _OF_FILES, (f"File:{c.file}" for c in bare if c.file), found)
    linked = (card.page for card in bare if card.page and f"File:{card.file}" not in files)
    pages = yield from _images(api, _OF_PAGES, linked, found)
    found.cards = [
        replace(
            card, image=card.image or files.get(f"File:{card.file}") or pages.get(card.page, "")
        )
        for card in found.cards
    ]


def _images(
    api: str, query: dict[str, str], titles: Iterable[str], found: Drafts
) -> Steps[dict[str, str]]:
    images: dict[str, str] = {}
    for batch in _batches(titles):
        answer = None
        with suppress(Refused):
            answer = yield from ask(api, query | {"titles": "|".join(batch), "redirects": "1"})
        if answer is None:
            if Problem(Code.NO_THUMBNAILS) not in found.problems:
                found.note(Code.NO_THUMBNAILS)
            break
        # A wiki without the PageImages extension says that it does not know the name.
        warnings = (text_at(answer, "warnings", part, "warnings") for part in ("query", "main"))
        if any("pageimages" in warning for warning in warnings):
            break
        images |= _by_title(answer, batch, api)
    return images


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
