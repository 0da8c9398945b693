"""Cards as a file or a person gives them, before they are checked and filled in."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto

from game.decks.corrections import AS_GUESSED, NO_COLUMN, Choices, keys_for
from game.decks.custom import Credit, CustomDeck
from game.decks.kinds import MISSION, Kind, kind_named
from game.decks.limits import MAX_CARDS, MAX_MISSIONS, MAX_PROBLEMS, too_many_cards
from game.decks.problems import Code, Problem, Refused, Remedy
from game.decks.steps import Steps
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


class Shape(StrEnum):
    SHEET = auto()
    TABLE = auto()
    LIST = auto()
    GALLERY = auto()
    HEADINGS = auto()


class Standing(Enum):
    """What a reader makes of a block."""

    CARDS = auto()
    DOUBTFUL = auto()  # used only if nothing else is, and otherwise reported
    BESIDE = auto()  # left out, and reported as an unlikely mistake
    SPARE = auto()  # left out without a word, but on offer


@dataclass(eq=False)
class Block:
    """A part of a source. It is read again whenever other columns are chosen."""

    shape: Shape
    name: str
    read: Callable[["Drafts"], None]
    standing: Standing = Standing.CARDS
    sheet: str = ""
    row: int = 0

    @property
    def label(self) -> str:
        return self.name or self.shape


@dataclass(frozen=True)
class Column:
    key: str
    label: str
    sample: str


@dataclass(frozen=True)
class Part:
    """A block as it was read, for the preview."""

    key: str
    shape: Shape
    name: str
    used: bool
    count: int
    sample: tuple[str, ...]
    columns: tuple[Column, ...]
    roles: Mapping[str, str]  # the key of the column that serves each


@dataclass
class Drafts:
    """All that a reader has found so far."""

    name: str = ""
    caption: str = ""  # a title above the cards, which serves if nothing else names the deck
    source: Credit | None = None
    spare_name: str = ""  # the file's name and address, for a deck that gives none of its own
    spare_source: Credit | None = None
    cards: list[Draft] = field(default_factory=list)
    missions: list[Draft] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    sheet: str = ""  # the part of the file that is being read
    is_ours: bool = False  # an export, whose cards are all meant just as they are
    blocks: list[Block] = field(default_factory=list)
    # These are for the block that is being read.
    key: str = ""
    wanted: Mapping[str, str] = field(default_factory=dict)
    columns: dict[str, Column] = field(default_factory=dict)
    roles: dict[str, str] = field(default_factory=dict)

    def offer(
        self,
        shape: Shape,
        name: str,
        read: Callable[["Drafts"], None],
        standing: Standing = Standing.CARDS,
        row: int = 0,
    ) -> Block:
        self.blocks.append(block := Block(shape, quoted(name), read, standing, self.sheet, row))
        return block

    def chosen_columns(
        self, columns: Sequence[tuple[str, str]], guess: Mapping[str, int]
    ) -> dict[str, int | None]:
        """Offers columns, each a label and a sample. Gives the roles that differ from the guess."""
        keys = keys_for([label for label, _ in columns])
        for key, (label, sample) in zip(keys, columns, strict=True):
            if sample:
                self.columns.setdefault(key, Column(key, quoted(label), quoted(sample)))
        places = {str(at + 1): at for at in range(len(keys))} | {k: at for at, k in enumerate(keys)}
        chosen = {role: places[key] for role, key in self.wanted.items() if key in places}
        changes: dict[str, int | None] = {
            role: None
            for role, at in guess.items()
            if at in chosen.values() or self.wanted.get(role) == NO_COLUMN
        }
        changes |= chosen
        for role, at in {**guess, **changes}.items():
            if at is not None:
                self.roles.setdefault(role, keys[at])
        return {role: at for role, at in changes.items() if at != guess.get(role)}

    def take(self, other: "Drafts") -> None:
        self.name, self.caption = self.name or other.name, self.caption or other.caption
        self.source, self.is_ours = self.source or other.source, self.is_ours or other.is_ours
        self.cards += other.cards
        self.missions += other.missions
        self.problems += other.problems
        if len(self.problems) > MAX_PROBLEMS:
            raise Refused(Code.TOO_MANY_PROBLEMS, limit=MAX_PROBLEMS)

    def add(self, draft: Draft, row: int = 0) -> None:
        draft = replace(draft, row=row, sheet=self.sheet)
        (self.missions if draft.is_mission else self.cards).append(draft)
        self.check_count()

    def check_count(self) -> None:
        if len(self.cards) > MAX_CARDS:
            raise too_many_cards()
        if len(self.missions) > MAX_MISSIONS:
            raise Refused(Code.TOO_MANY_MISSIONS, limit=MAX_MISSIONS)

    def note(self, code: Code, row: int = 0, **values: str | int) -> None:
        if len(self.problems) >= MAX_PROBLEMS:
            raise Refused(Code.TOO_MANY_PROBLEMS, limit=MAX_PROBLEMS)
        short = {key: quoted(v) if isinstance(v, str) else v for key, v in values.items()}
        self.problems.append(Problem(code, row, short, self.sheet))

    def suggest(self, stake: int, *remedies: Remedy) -> None:
        """For the problem that was noted last."""
        self.problems[-1] = replace(self.problems[-1], remedies=remedies, stake=stake)


@dataclass(frozen=True)
class Reading:
    deck: CustomDeck
    problems: tuple[Problem, ...] = ()
    parts: tuple[Part, ...] = ()
    choices: Choices = AS_GUESSED
    card_keys: tuple[str, ...] = ()  # what `Choices` calls each of the deck's cards
    # The same source with other choices, which may leave no cards. It is not parsed again.
    revise: Callable[[Choices], Steps["Reading"]] | None = field(default=None, compare=False)
