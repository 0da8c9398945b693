"""Opening a game that was carried out of a frame."""

from hashlib import sha256

from game.decks.boxes import Box
from game.session.codec import Malformed
from game.session.documents import TooNew
from game.session.rooms.records import read_record, read_room_game
from game.session.storage.adoption import adopt
from game.session.storage.save_store import read_label
from game.session.storage.saves import read_game
from game.ui.core.address import GAME, HOME
from game.ui.core.frame import Notice
from game.ui.core.shell import Page, Shell
from game.ui.embed.save_links import TooBig, unpack
from game.ui.room.opening import resume_room
from game.ui.setup.games import resume_game

_ID_LENGTH = 10


def carried_page(shell: Shell, packed: str) -> Page | None:
    # The same link a second time finds its game as it has gone on since.
    name = sha256(packed.encode(errors="replace")).hexdigest()[:_ID_LENGTH]
    page = None
    try:
        save_link = unpack(packed, shell.boxes[Box.BOTH])
        page = (_room if save_link.is_room else _game)(shell, name, save_link.save)
    except TooBig:
        shell.notify(Notice("carry.too_big"))
    except TooNew:
        shell.notify(Notice("carry.newer"))
    except Malformed as error:
        shell.notify(Notice("carry.damaged", {"detail": str(error)}))
    if page is None:
        shell.go(HOME, replacing=True)
    return page


def _game(shell: Shell, game_id: str, save: str) -> Page | None:
    if shell.saves.entry(game_id) is None:
        read_label(save), read_game(save)
        adopt(shell.store, shell.saves.key(game_id), save)
    page = resume_game(shell, game_id)
    shell.go(GAME + game_id, page, replacing=True)
    return page


def _room(shell: Shell, record_id: str, save: str) -> Page | None:
    if shell.rooms.entry(record_id) is None:
        read_room_game(save, read_record(save))
        adopt(shell.store, shell.rooms.key(record_id), save)
    return resume_room(shell, record_id)
