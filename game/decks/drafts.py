"""Cards as a file or a person gives them, before they are checked and filled in."""

from dataclasses import dataclass, field

from game.decks.custom import Credit, CustomDeck
from game.decks.limits import MAX_CARDS, MAX_MISSIONS
from game.decks.problems import Code, Problem, Refused
from game.model.cards import CardType, Phrase, Text

MAX_QUOTED = 60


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
    likely_type: CardType | None = None  # from a heading, say
    page: str = ""  # the wiki page that it links to, which may have a thumbnail
    row: int = 0
    sheet: str = ""


@dataclass
class Drafts:
    """All that a reader has found so far. A mission is a draft whose title is its words."""

    name: str = ""
    source: Credit | None = None
    cards: list[Draft] = field(default_factory=list)
    missions: list[Draft] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def add_card(self, card: Draft) -> None:
        if len(self.cards) == MAX_CARDS:
            raise Refused(Code.TOO_MANY_CARDS, limit=MAX_CARDS)
        self.cards.append(card)

    def add_mission(self, mission: Draft) -> None:
        if len(self.missions) == MAX_MISSIONS:
            raise Refused(Code.TOO_MANY_MISSIONS, limit=MAX_MISSIONS)
        self.missions.append(mission)

    def note(self, code: Code, row: int = 0, sheet: str = "", **values: str | int) -> None:
        self.problems.append(Problem(code, row, values, sheet))


@dataclass(frozen=True)
class Reading:
    deck: CustomDeck
    problems: tuple[Problem, ...] = ()
