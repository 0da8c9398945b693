"""From drafts to a deck: tidy words within the limits, unique ids, safe images."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from game.decks.custom import ALWAYS_GIVEN, LANGUAGE_CODE, Credit, CustomDeck
from game.decks.drafts import Draft, Drafts, Reading
from game.decks.filling import Appearance, filled_in
from game.decks.framing import framing_of
from game.decks.images import is_safe_address, is_safe_image
from game.decks.kinds import kind_mentioned, kind_named
from game.decks.limits import MAX_ID, MAX_IMAGE, MAX_MISSION, MAX_NAME, MAX_TEXT, MAX_TITLE
from game.decks.pictures import NAMES
from game.decks.problems import Code, Refused
from game.decks.text import cut, tidy, words_of
from game.model.cards import CardType, Excuse, Framing, Mission, Phrase, Text

ID = re.compile(rf"[A-Za-z0-9][A-Za-z0-9_-]{{0,{MAX_ID - 1}}}")
_SLUG_LENGTH = 40

T = TypeVar("T", Excuse, Mission)


def finished(drafts: Drafts) -> Reading:
    checker = _Checker(drafts)
    excuses = checker.cards(drafts.cards)
    missions = checker.missions(drafts.missions)
    drafts.sheet = ""
    name = checker.words(drafts.name or drafts.caption, MAX_NAME)
    deck = CustomDeck(name, excuses, missions, checker.credit(drafts.source))
    sheets = {sheet: at for at, sheet in enumerate(dict.fromkeys(p.sheet for p in drafts.problems))}
    return Reading(deck, tuple(sorted(drafts.problems, key=lambda p: (sheets[p.sheet], p.row))))


def require_cards(reading: Reading) -> Reading:
    if not (reading.deck.excuses or reading.deck.missions):
        for problem in reading.problems:
            if problem.code in (Code.HIDDEN_BY_TEMPLATES, Code.PROMPTS, Code.STALE_CHOICE):
                raise Refused(problem.code, problem.row, **problem.values)
        untitled = [problem for problem in reading.problems if problem.code is Code.NO_TITLE]
        raise Refused(Code.NO_TITLES, untitled[0].row) if untitled else Refused(Code.NO_CARDS)
    return reading


def new_card(draft: Draft, others: Sequence[Excuse]) -> Excuse:
    """One card for a deck that has `others`. Even a blank title gives one, to preview."""
    checker = _Checker(Drafts())
    return checker.completed([checker.worded(draft)], others)[0]


def new_mission(words: str, others: Sequence[Mission]) -> Mission:
    text = _Checker(Drafts()).text({"": words}, MAX_MISSION)
    return Mission(_Ids(others).claim("", text), text)


def with_free_ids(items: Iterable[T], others: Iterable[T]) -> tuple[T, ...]:
    """For cards or missions that are joining `others`."""
    ids = _Ids(others)
    return tuple(replace(item, id=ids.claim(item.id, {"en": item.id})) for item in items)


class _Ids:
    def __init__(self, others: Iterable[Excuse | Mission] = ()) -> None:
        self._taken = {other.id for other in others}
        self._tries: Counter[str] = Counter()

    def claim(self, wanted: str, words: Text) -> str:
        if not ID.fullmatch(wanted):
            slug = "-".join(filter(str.isascii, words_of(words["en"])))
            wanted = slug[:_SLUG_LENGTH].rstrip("-") or "card"
        stem = wanted[:_SLUG_LENGTH]
        while wanted in self._taken:
            self._tries[stem] += 1
            wanted = f"{stem}-{self._tries[stem] + 1}"
        self._taken.add(wanted)
        return wanted


class _Checker:
    """Notes each problem against the row of the draft in hand."""

    def __init__(self, found: Drafts) -> None:
        self._found = found
        self._row = 0

    def cards(self, drafts: Iterable[Draft]) -> tuple[Excuse, ...]:
        titled = []
        for draft in map(self.worded, drafts):
            if not draft.title["en"]:
                self._note(Code.NO_TITLE, value=draft.text["en"] or draft.type or draft.id or "…")
                continue
            titled.append(draft)
        return self.completed(titled, ())

    def worded(self, draft: Draft) -> Draft:
        self._turn_to(draft)
        title, text = self.text(draft.title, MAX_TITLE), self.text(draft.text, MAX_TEXT)
        return replace(draft, title=title, text=text)

    def completed(self, drafts: list[Draft], others: Sequence[Excuse]) -> tuple[Excuse, ...]:
        ids, cards = _Ids(others), []
        appearances = filled_in([self._appearance(draft) for draft in drafts], others)
        for draft, (kind, icon) in zip(drafts, appearances, strict=True):
            self._turn_to(draft)
            card = Excuse(ids.claim(draft.id, draft.title), kind, icon, draft.title, draft.text)
            card = replace(card, phrases=self._phrases(draft), image=self._image(draft))
            cards.append(replace(card, framing=self._framing(draft)) if card.image else card)
        return tuple(cards)

    def missions(self, drafts: Iterable[Draft]) -> tuple[Mission, ...]:
        ids, missions = _Ids(), []
        for draft in drafts:
            self._turn_to(draft)
            title, line = self.text(draft.title, MAX_MISSION), self.text(draft.text, MAX_MISSION)
            joined = {
                code: ": ".join(filter(None, (it.get(code, it["en"]) for it in (title, line))))
                for code in {**title, **line}
            }
            if (text := self.text(joined, MAX_MISSION))["en"]:
                missions.append(Mission(ids.claim(draft.id, text), text, self._phrases(draft)))
            else:
                self._note(Code.NO_TITLE, value=draft.id or draft.type or "…")
        self._row = 0
        return tuple(missions)

    def credit(self, source: Credit | None) -> Credit | None:
        source = source or Credit()
        if (url := tidy(source.url)) and not is_safe_address(url):
            self._note(Code.BAD_ADDRESS, value=url)
            url = ""
        credit = Credit(
            self.words(source.name, MAX_TEXT), url, self.words(source.license, MAX_TEXT)
        )
        return None if credit == Credit() else credit

    def text(self, given: Text, limit: int) -> Text:
        """In each language given. Those that a text must have are filled from the others."""
        tidied = {words: self.words(words, limit) for words in dict.fromkeys(given.values())}
        known = {code: tidied[words] for code, words in given.items() if tidied[words]}
        usual = (
            known.get("") or known.get("en") or known.get("es") or next(iter(known.values()), "")
        )
        given = {code: known[code] for code in sorted(known) if LANGUAGE_CODE.fullmatch(code)}
        for label in sorted(known.keys() - given.keys() - {""}):
            if known[label] != usual:
                self._note(Code.UNKNOWN_LANGUAGE, value=label)
        return {**dict.fromkeys(ALWAYS_GIVEN, usual), **given}

    def words(self, words: str, limit: int) -> str:
        # Sliced first, since normalising a megabyte of accents takes minutes.
        words = tidy(words.strip()[: 10 * limit])
        if len(words) > limit:
            self._note(Code.SHORTENED, value=words, limit=limit)
        return cut(words, limit)

    def _appearance(self, draft: Draft) -> Appearance:
        self._turn_to(draft)
        kind = kind_mentioned(draft.type) or kind_named(draft.type)
        if draft.type.strip() and not isinstance(kind, CardType):
            self._note(Code.UNKNOWN_TYPE, value=draft.type)
        icon = "-".join(words_of(draft.icon)).removeprefix("game-icons-")
        if draft.icon.strip() and icon not in NAMES:
            self._note(Code.UNKNOWN_ICON, value=draft.icon)
        known = next((k for k in (kind, draft.section) if isinstance(k, CardType)), None)
        return Appearance(draft.title, known, icon if icon in NAMES else "")

    def _image(self, draft: Draft) -> str:
        # A page that was saved or copied has no wiki to ask, and gives its pictures' addresses.
        image = draft.image.strip() or (draft.file if is_safe_image(draft.file) else "")
        if len(image) > MAX_IMAGE:
            self._note(Code.IMAGE_TOO_BIG, limit=MAX_IMAGE)
        elif is_safe_image(spelt := image.replace(" ", "%20")):
            return spelt
        elif image:
            self._note(Code.BAD_IMAGE, value=image)
        return ""

    def _framing(self, draft: Draft) -> Framing:
        if (framing := framing_of(draft.framing)) is None:
            self._note(Code.BAD_VALUE, field="framing")
        return framing or Framing()

    def _phrases(self, draft: Draft) -> tuple[Phrase, ...]:
        phrases = (replace(p, words=self.words(p.words, MAX_TEXT)) for p in draft.phrases)
        return tuple(phrase for phrase in phrases if phrase.words)

    def _turn_to(self, draft: Draft) -> None:
        self._row, self._found.sheet = draft.row, draft.sheet

    def _note(self, code: Code, **values: str | int) -> None:
        self._found.note(code, self._row, **values)
