"""The home page's list of unfinished games, and of saves that cannot be read."""

from functools import partial
from typing import Any

from game.session.storage.document_store import DocumentStore, Unreadable
from game.session.storage.parts import with_pictures
from game.session.storage.save_store import SaveLabel
from game.ui.core.address import GAME, STORAGE
from game.ui.core.markup import NOTHING, Html, box, isolated, join, tag
from game.ui.core.pen import Pen
from game.ui.core.shell import Shell
from game.ui.widgets.confirm import delete_button
from game.ui.widgets.layout import unreadable_row


def saved_games(pen: Pen, shell: Shell, unfinished: list[tuple[str, SaveLabel]]) -> Html:
    has_rooms = bool(shell.store.entries("room"))  # reading one needs most of the code of rooms
    stores: list[DocumentStore[Any]] = [shell.saves, shell.rooms] if has_rooms else [shell.saves]
    rows = [
        _unreadable(pen, shell, documents, name, why)
        for documents in stores
        for name, why in documents.unreadable().items()
    ]
    if has_rooms:
        rows.append(_latest_room(pen, shell))
    rows += (_resumable(pen, shell, *save) for save in unfinished[:1])
    if older := len(unfinished[1:]):
        show = partial(shell.go, STORAGE)
        rows.append(pen.button("older-games", pen.say("save.older", count=older), show, "link"))
    return join(rows)


def _resumable(pen: Pen, shell: Shell, game_id: str, label: SaveLabel) -> Html:
    who = pen.say("save.who", rules=pen.say(f"rules.{label.rules}"), names=", ".join(label.names))
    words = tag("span", pen.say("save.resume"), tag("small", who))
    resume = partial(shell.go, GAME + game_id)
    button = pen.button(f"resume-{game_id}", words, resume, "button gold", play=True)
    return box("row", button, _delete_button(pen, shell, shell.saves, game_id))


def _latest_room(pen: Pen, shell: Shell) -> Html:
    from game.ui.core.invite_links import Invite, room_place

    if (latest := next(shell.rooms.readable(), None)) is None:
        return NOTHING
    record_id, record = latest
    names = ", ".join(member.name for member in record.room.members) if record.room else ""
    words = tag("span", pen.say("save.room"), tag("small", isolated(names)))
    resume = partial(shell.go, room_place(Invite(), record.services, record_id))
    button = pen.button(f"rejoin-{record_id}", words, resume)
    return box("row", button, _delete_button(pen, shell, shell.rooms, record_id))


def _unreadable(
    pen: Pen, shell: Shell, documents: DocumentStore[Any], game_id: str, save: Unreadable
) -> Html:
    def download() -> None:
        text = with_pictures(shell.store, documents.read(game_id) or "")
        shell.device.download(f"darkness-{game_id}.json", text)

    why = pen.say("save.newer") if save.newer else pen.say("save.damaged", detail=save.detail)
    return unreadable_row(
        pen, game_id, why, download, _delete_button(pen, shell, documents, game_id)
    )


def _delete_button(pen: Pen, shell: Shell, documents: DocumentStore[Any], game_id: str) -> Html:
    def delete() -> None:
        documents.delete(game_id)
        shell.visited.clear()

    return delete_button(pen, shell, game_id, "save.delete", delete)
