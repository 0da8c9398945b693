"""Cards as a file or a person gives them, before they are checked and filled in."""

from dataclasses import dataclass, field, replace

from game.decks.custom import Credit, CustomDeck
from game.decks.kinds import MISSION, Kind, kind_named
from game.decks.limits import MAX_CARDS, MAX_MISSIONS, MAX_PROBLEMS, too_many_cards
from game.decks.problems import Code, Problem, Refused
from game.decks.text import quoted
from game.model.cards import Phrase, Text


@dataclass(frozen=True)
class Draft:
    """Only a title is needed. In `title` and `text`, the language "" stands for any."""

    title: Text
    text: Text = field(default_factory=dict)
    type: str = ""
    icon: str = ""
    image: str = ""
    id: str = ""
    phrases: tuple[Phrase, ...] = ()
    section: Kind | None = None  # what the heading above it says that it is
    page: str = ""  # the wiki page that it links to
    file: str = ""  # the wiki image beside it
    row: int = 0
    sheet: str = ""
    framing: str = ""

    @property
    def is_mission(self) -> bool:
        return (kind_named(self.type) or self.section) == MISSION


@dataclass
class Drafts:
    """All that a reader has found so far."""

    name: str = ""
    caption: str = ""  # a title above the cards, which serves if nothing else names the deck
    source: Credit | None = None
    cards: list[Draft] = field(default_factory=list)
    missions: list[Draft] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    sheet: str = ""  # the part of the file that is being read

    def add(self, draft: Draft, row: int = 0) -> None:
        draft = replace(draft, row=row, sheet=self.sheet)
        (self.missions if draft.is_mission else self.cards).append(draft)
        if len(self.cards) > MAX_CARDS:
            raise too_many_cards()
        if len(self.missions) > MAX_MISSIONS:
            raise Refused(Code.TOO_MANY_MISSIONS, limit=MAX_MISSIONS)

    def note(self, code: Code, row: int = 0, **values: str | int) -> None:
        if len(self.problems) >= MAX_PROBLEMS:
            raise Refused(Code.TOO_MANY_PROBLEMS, limit=MAX_PROBLEMS)
        short = {key: quoted(v) if isinstance(v, str) else v for key, v in values.items()}
        self.problems.append(Problem(code, row, short, self.sheet))


@dataclass(frozen=True)
class Reading:
    deck: CustomDeck
    problems: tuple[Problem, ...] = ()
