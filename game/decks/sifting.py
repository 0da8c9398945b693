"""Takes out repeats, other games' prompts and the cards that were dropped, and makes the edits."""

import re
from collections import Counter
from dataclasses import replace

from game.decks.corrections import PROMPTS, REPEATS, Choices
from game.decks.drafts import Draft, Drafts
from game.decks.kinds import is_answer, is_prompt
from game.decks.limits import MAX_TITLE
from game.decks.problems import Code, Remedy
from game.decks.text import tidy

_BLANK = re.compile(r"(?<![^\s\"“'(¿¡#$])_++(?![^\W_])|_{3,}|[\[{<(](?i:blank)[\]}>)]")


def sift(found: Drafts, choices: Choices) -> tuple[str, ...]:
    """Gives the key of each card that is left and has a title."""
    if not found.is_ours:
        if PROMPTS not in choices.kept:
            _leave_out_prompts(found)
        if REPEATS not in choices.kept:
            found.cards = _merged(found.cards, found)
        found.cards = [
            replace(card, type="") if is_answer(card.type) or is_prompt(card.type) else card
            for card in found.cards
        ]
    keys = _correct(found, choices)
    found.check_count()
    return keys


def title_of(card: Draft) -> str:
    titles = (card.title.get(code, "") for code in ("", "en", *card.title))
    return next(filter(None, (tidy(title.strip()[: 4 * MAX_TITLE]) for title in titles)), "")


def _leave_out_prompts(found: Drafts) -> None:
    if prompts := [card for card in found.cards if _is_prompt(card)]:
        found.cards = [card for card in found.cards if not _is_prompt(card)]
        found.note(Code.PROMPTS, count=len(prompts), value=title_of(prompts[0]))
        found.suggest(1, Remedy(PROMPTS, Choices(kept=(PROMPTS,)).text))


def _is_prompt(card: Draft) -> bool:
    # A list's line is split at a colon, so the blank may have landed in the text.
    text = "" if card.type or card.icon else card.text.get("", "")[:400]
    return is_prompt(card.type) or bool(_BLANK.search(f"{title_of(card)} {text}"))


def _merged(cards: list[Draft], found: Drafts) -> list[Draft]:
    """The first of each title, with whatever only a later one gives."""
    merged: dict[str | int, Draft] = {}
    keep = Remedy(REPEATS, Choices(kept=(REPEATS,)).text)
    for at, card in enumerate(cards):
        key = title_of(card).casefold().replace("’", "'").rstrip(".") or at
        if (first := merged.setdefault(key, card)) is card:
            continue
        text = first.text if any(first.text.values()) else card.text
        lacking = ("type", "icon", "image", "section", "page", "file")
        filled = {name: getattr(first, name) or getattr(card, name) for name in lacking}
        merged[key] = replace(first, text=text, **filled)
        found.sheet = card.sheet
        found.note(Code.REPEATED, card.row, value=title_of(card))
        found.suggest(int(any(card.text.values()) and card.text != text), keep)
    found.sheet = ""
    return list(merged.values())


def _correct(found: Drafts, choices: Choices) -> tuple[str, ...]:
    dropped = {key.casefold() for key in choices.dropped}
    edits = {(key.casefold(), role): words for (key, role), words in choices.edits.items()}
    turns: Counter[str] = Counter()
    cards, keys, seen = [], [], set()
    for card in found.cards:
        if not (title := title_of(card)):
            cards.append(card)
            continue
        turns[title.casefold()] += 1
        key = title if (turn := turns[title.casefold()]) == 1 else f"{title} #{turn}"
        seen.add(name := key.casefold())
        if name not in dropped:
            keys.append(key)
            cards.append(_edited(card, name, edits) if edits else card)
    found.cards = cards
    for key in dict.fromkeys((*choices.dropped, *(key for key, _ in choices.edits))):
        if key.casefold() not in seen:
            found.note(Code.STALE_CHOICE, value=key)
    return tuple(keys)


def _edited(card: Draft, name: str, edits: dict[tuple[str, str], str]) -> Draft:
    if title := tidy(edits.get((name, "title"), "")):
        card = replace(card, title={"": title}, phrases=())
    if (name, "text") in edits:
        card = replace(card, text={"": edits[name, "text"]})
    return replace(card, type=edits.get((name, "type"), card.type))
