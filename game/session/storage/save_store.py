"""The saved games on a device."""

from dataclasses import dataclass

from game.model.players import Name
from game.model.table import RuleSet
from game.session.documents import Migration, read_field
from game.session.storage.document_store import DocumentStore
from game.session.storage.store import Store

MIGRATIONS: tuple[Migration, ...] = ()
# A game that was ended by mistake can still be opened, and the ending undone.
FINISHED_GAMES_KEPT = 10


@dataclass(frozen=True)
class SaveLabel:
    """What the home screen needs to list a save without opening it."""

    saved_at: int
    names: tuple[Name, ...]
    rules: RuleSet
    finished: bool
    open_hands: bool
    origin: str  # the URL parameters that started it, if any did
    moves: int = 0


def read_label(text: str) -> SaveLabel:
    return read_field(text, MIGRATIONS, "label", SaveLabel)


class SaveStore(DocumentStore[SaveLabel]):
    def __init__(self, store: Store, tab: str) -> None:
        super().__init__(store, "game", tab, read_label)

    def unfinished(self) -> list[tuple[str, SaveLabel]]:
        """Latest first."""
        return [save for save in self.readable() if not save[1].finished]

    def clear_finished(self) -> None:
        finished = [game_id for game_id, label in self.readable() if label.finished]
        self.delete(*finished[FINISHED_GAMES_KEPT:])
