"""Making cards of photos, by their files' names."""

import re
from dataclasses import replace

from game.decks.checking import new_card
from game.decks.drafts import Draft
from game.decks.text import plain_words, tidy
from game.model.cards import Excuse, Framing

# What cameras, phones and chats call a file: IMG_2041, PXL_2026…, "WhatsApp Image 2026-…".
_MACHINE_MADE = re.compile(
    r"(?:(?:img|dscn?|dscf|pxl|mvimg|gopr|p|fb img|image|imagen|photo|foto|download|descarga"
    r"|untitled|unnamed)[\W\d]*"
    r"|(?:img|pxl|mvimg|whatsapp|screenshot|screen shot|captura|signal|imagen de whatsapp)"
    r"\D{0,20}\d{4}.*|[\W\d]*|(?=.*\d)[\da-f -]{16,})",
    re.IGNORECASE,
)


def title_in(file_name: str) -> str:
    """Empty for a name that nobody chose.

    >>> title_in("aunt_marge (1).JPG"), title_in("IMG_2041.jpeg")
    ('Aunt marge', '')
    """
    stem = re.sub(r"( ?\(\d+\))?\.\w{2,5}$", "", file_name)
    words = tidy(stem.replace("_", " "))
    if _MACHINE_MADE.fullmatch(words):
        return ""
    if words.islower() and " " not in words:
        words = words.replace("-", " ")
    return words[0].upper() + words[1:]


def with_photo(
    cards: tuple[Excuse, ...], title: str, image: str
) -> tuple[tuple[Excuse, ...], Excuse]:
    """The cards, and the one that has the photo: one of that title that had none, or a new one."""
    wanted = plain_words(title)
    for at, card in enumerate(cards):
        if wanted and not card.image and wanted in map(plain_words, card.title.values()):
            pictured = replace(card, image=image, framing=Framing())
            return (*cards[:at], pictured, *cards[at + 1 :]), pictured
    card = new_card(Draft({"": title}, image=image), cards)
    return (*cards, card), card
