"""The saved games on a device."""

from game.session.drawer import Drawer
from game.session.saves import Label, read_label
from game.session.storage import Storage


class Shelf(Drawer[Label]):
    def __init__(self, storage: Storage, tab: str) -> None:
        super().__init__(storage, "game", tab, read_label)

    def unfinished(self) -> list[tuple[str, Label]]:
        """Latest first."""
        saves = (save for save in self.readable() if not save[1].finished)
        return sorted(saves, key=lambda save: -save[1].saved_at)

    def clear_finished(self) -> None:
        for game_id, label in self.readable():
            if label.finished:
                self.delete(game_id)
