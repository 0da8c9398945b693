"""The saved games on a device, and which tab may write to each."""

from dataclasses import dataclass

from game.session.codec import Malformed
from game.session.documents import TooNew
from game.session.saves import Label, read_label
from game.session.storage import Storage, Trouble

_GAME = "game:"
_TAB = "tab:"


@dataclass(frozen=True)
class Unreadable:
    newer: bool
    detail: str = ""

    @classmethod
    def because(cls, error: Malformed | TooNew) -> "Unreadable":
        return cls(isinstance(error, TooNew), str(error))


class Shelf:
    """Each game has its own key, so a new game never overwrites an old or unreadable one."""

    def __init__(self, storage: Storage, tab: str) -> None:
        self._storage = storage
        self._tab = tab
        self._failed_to_open: dict[str, Unreadable] = {}

    def contents(self) -> dict[str, Label | Unreadable]:
        ids = (key[len(_GAME) :] for key in self._storage.list_keys() if key.startswith(_GAME))
        return {game_id: self._describe(game_id) for game_id in sorted(ids)}

    def unfinished(self) -> list[tuple[str, Label]]:
        """Latest first."""
        labels = [(k, v) for k, v in self.contents().items() if isinstance(v, Label)]
        return sorted((p for p in labels if not p[1].finished), key=lambda p: -p[1].saved_at)

    def read(self, game_id: str) -> str | None:
        return self._storage.read(_GAME + game_id)

    def write(self, game_id: str, text: str) -> Trouble | None:
        return self._storage.write(_GAME + game_id, text)

    def mark_unreadable(self, game_id: str, error: Malformed | TooNew) -> None:
        self._failed_to_open[game_id] = Unreadable.because(error)

    def delete(self, game_id: str) -> None:
        self._storage.remove(_GAME + game_id)
        self._storage.remove(_TAB + game_id)

    def clear_finished(self) -> None:
        for game_id, label in self.contents().items():
            if isinstance(label, Label) and label.finished:
                self.delete(game_id)

    def claim(self, game_id: str) -> None:
        """The tab that opened a game last is the only one that plays it."""
        if self._storage.write(_TAB + game_id, self._tab):
            self._storage.remove(_TAB + game_id)  # or an old claim would lock this tab out

    def owns(self, game_id: str) -> bool:
        return self._storage.read(_TAB + game_id) in (self._tab, None)

    def _describe(self, game_id: str) -> Label | Unreadable:
        try:
            return self._failed_to_open.get(game_id) or read_label(self.read(game_id) or "")
        except (Malformed, TooNew) as error:
            return Unreadable.because(error)
