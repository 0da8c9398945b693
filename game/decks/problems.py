"""What can be wrong with a deck. Each language's catalogue has the words."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto


class Code(StrEnum):
    # These stop an import.
    TOO_BIG = auto()
    TOO_MANY_CARDS = auto()
    TOO_MANY_MISSIONS = auto()
    TOO_MANY_ROWS = auto()
    TOO_MANY_SHEETS = auto()
    TOO_MANY_PROBLEMS = auto()
    XML_ENTITIES = auto()
    TOO_DEEP = auto()
    UNPACKS_TOO_BIG = auto()
    TOO_MUCH_MARKUP = auto()
    NO_CARDS = auto()
    NO_TITLES = auto()
    BAD_JSON = auto()
    BAD_LONG_JSON = auto()
    TOO_NEW = auto()
    BAD_WORKBOOK = auto()
    OTHER_SPREADSHEET = auto()
    NOT_TEXT = auto()
    WEB_PAGE = auto()
    BAD_LINK = auto()
    BAD_ADDRESS = auto()
    UNREACHABLE = auto()
    WHOLE_WIKI = auto()
    NO_SUCH_PAGE = auto()
    NO_SUCH_SECTION = auto()
    WIKI_REFUSED = auto()
    WIKI_DOWN = auto()
    BAD_CHOICES = auto()
    # These leave a row out.
    NO_TITLE = auto()
    NOT_A_CARD = auto()
    ABOVE_HEADER = auto()
    TAKEN_AS_HEADING = auto()
    REPEATED = auto()
    PROMPTS = auto()
    # These keep the card.
    UNKNOWN_TYPE = auto()
    UNKNOWN_ICON = auto()
    UNKNOWN_LANGUAGE = auto()
    BAD_IMAGE = auto()
    IMAGE_TOO_BIG = auto()
    SHORTENED = auto()
    BAD_VALUE = auto()
    OPEN_QUOTE = auto()
    EXTRA_CELLS = auto()
    # These are about the deck as a whole.
    UNUSED_COLUMN = auto()
    GUESSED_TITLES = auto()
    DOUBTFUL_TITLES = auto()
    SKIPPED = auto()
    SUBCATEGORY = auto()
    DAMAGED_TEXT = auto()
    NO_THUMBNAILS = auto()
    HIDDEN_BY_TEMPLATES = auto()
    FROM_HEADINGS = auto()
    STALE_CHOICE = auto()


@dataclass(frozen=True)
class Remedy:
    name: str  # its words are at `deck_remedy.NAME`
    choices: str  # to add to those made, as `Choices.text`
    value: str = ""


@dataclass(frozen=True)
class Problem:
    """`row` counts from 1 as the user's editor does; 0 is the whole file."""

    code: Code
    row: int = 0
    values: Mapping[str, str | int] = field(default_factory=dict)
    sheet: str = ""
    remedies: tuple[Remedy, ...] = ()
    stake: int = 0  # about how many cards are wrong or lost if the guess was wrong


def likeliest_first(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(problems, key=lambda problem: -problem.stake)


class Refused(Exception):
    """No deck can be made of this."""

    def __init__(self, code: Code, row: int = 0, **values: str | int) -> None:
        super().__init__(code, row, values)
        self.problem = Problem(code, row, values)
