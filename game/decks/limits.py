"""How big a deck and its parts may be, and the refusals that several readers share."""

from game.decks.problems import Code, Refused

MEGABYTE = 1024 * 1024

MAX_BYTES = 5 * MEGABYTE  # not counting the pictures inside
MAX_PICTURE_BYTES = 50 * MEGABYTE  # enough for a photo from the editor on every card
MAX_FILE_BYTES = MAX_BYTES + MAX_PICTURE_BYTES
MAX_CARDS = 2000
MAX_MISSIONS = 200
MAX_NAME = 80
MAX_TITLE = 80
MAX_TEXT = 300
MAX_MISSION = 400
MAX_ADDRESS = 2000
MAX_IMAGE = 200_000  # characters of a data: URL
MAX_ID = 64

# These bound the work that a file can cause, and are far beyond what 2,000 cards need.
MAX_ROWS = 20_000
MAX_COLUMNS = 200
MAX_CELLS = 200_000
MAX_SHEETS = 50
MAX_DEPTH = 32
MAX_UNPACKED = 20 * MEGABYTE
MAX_JSON5 = 150_000  # characters, which json5 reads at some 90,000 a second
MAX_PROBLEMS = 10_000


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise too_big()


def too_big() -> Refused:
    return Refused(
        Code.TOO_BIG, limit=MAX_BYTES // MEGABYTE, pictures=MAX_PICTURE_BYTES // MEGABYTE
    )


def too_many_cards() -> Refused:
    return Refused(Code.TOO_MANY_CARDS, limit=MAX_CARDS)


def too_many_rows() -> Refused:
    return Refused(Code.TOO_MANY_ROWS, rows=MAX_ROWS, columns=MAX_COLUMNS, cells=MAX_CELLS)
