"""The saved games on a device."""

from game.session.storage.document_store import DocumentStore
from game.session.storage.saves import SaveLabel, read_label
from game.session.storage.store import Store

# A game that was ended by mistake can still be opened, and the ending undone.
FINISHED_GAMES_KEPT = 10


class SaveStore(DocumentStore[SaveLabel]):
    def __init__(self, store: Store, tab: str) -> None:
        super().__init__(store, "game", tab, read_label)

    def unfinished(self) -> list[tuple[str, SaveLabel]]:
        """Latest first."""
        return [save for save in self.readable() if not save[1].finished]

    def clear_finished(self) -> None:
        finished = [game_id for game_id, label in self.readable() if label.finished]
        self.delete(*finished[FINISHED_GAMES_KEPT:])
