"""Each stored document, as the storage screen lists it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from game.chronicle.record import GameResult
from game.session.rooms.records import Record
from game.session.storage.document_store import DocumentStore, Unreadable
from game.session.storage.save_store import SaveLabel
from game.ui.core.address import CHRONICLES, GAME
from game.ui.core.invite_links import Invite, room_place
from game.ui.core.pen import Pen
from game.ui.core.shell import Shell
from game.ui.decks.deck_store import DeckSummary, deck_store, delete
from game.ui.decks.places import deck_place

_STEP = 1000


@dataclass(frozen=True)
class Listing:
    title: str
    progress: str = ""
    place: str = ""  # where it opens, if it can be read


def document_stores(shell: Shell) -> Sequence[DocumentStore[Any]]:
    return shell.saves, shell.rooms, deck_store(shell).documents, shell.chronicles.documents


def describe(pen: Pen, name: str, summary: object) -> Listing:
    match summary:
        case SaveLabel():
            progress = _progress(pen, summary.moves, finished=summary.finished)
            rules = pen.text(f"rules.{summary.rules}")
            return Listing(", ".join(summary.names), f"{rules} · {progress}", GAME + name)
        case Record():
            names = ", ".join(m.name for m in summary.room.members) if summary.room else ""
            progress = _progress(pen, summary.moves, finished=summary.finished)
            in_lobby = summary.idle and not summary.finished
            return Listing(
                names or pen.text("storage.empty_room"),
                pen.text("storage.in_lobby") if in_lobby else progress,
                room_place(Invite(), summary.services, name),
            )
        case DeckSummary():
            size = pen.text("count.excuses", count=summary.size)
            return Listing(summary.name, size, deck_place(name))
        case GameResult():
            names = ", ".join(person.name for person in summary.people)
            return Listing(names, pen.text(f"rules.{summary.rules}"), f"{CHRONICLES}/{name}")
    newer = isinstance(summary, Unreadable) and summary.newer
    return Listing(pen.text("storage.newer" if newer else "storage.damaged"))


def remove(shell: Shell, documents: DocumentStore[Any], names: Sequence[str]) -> None:
    def remove_decks(*decks: str) -> None:
        for deck_id in decks:
            delete(shell, deck_id)

    ways: dict[str, Callable[..., None]] = {
        "deck": remove_decks,
        "chronicle": shell.chronicles.delete,
    }
    ways.get(documents.kind, documents.delete)(*names)
    shell.visited.clear()


def size_in_words(pen: Pen, characters: int) -> str:
    kilobytes = -(-characters // _STEP)
    if kilobytes < _STEP:
        return pen.text("storage.kilobytes", size=kilobytes)
    whole, tenths = divmod(round(10 * kilobytes / _STEP), 10)
    return pen.text("storage.megabytes", whole=whole, tenths=tenths)


def _progress(pen: Pen, moves: int, *, finished: bool) -> str:
    return pen.text("storage.finished") if finished else pen.text("storage.moves", count=moves)
