"""The home page's list of unfinished games, and of saves that cannot be read."""

from functools import partial

from game.session.saves import Label
from game.session.shelf import Unreadable
from game.ui.address import GAME
from game.ui.confirm import confirm
from game.ui.frame import Sheet
from game.ui.icons import Icon
from game.ui.markup import Html, box, html, join
from game.ui.pen import Pen
from game.ui.shell import Shell


def saved_games(pen: Pen, shell: Shell) -> Html:
    contents, unfinished = shell.shelf.contents(), shell.shelf.unfinished()
    rows = [_unreadable(pen, shell, k, v) for k, v in contents.items() if isinstance(v, Unreadable)]
    rows += (_resumable(pen, shell, *save, "button gold") for save in unfinished[:1])
    if older := len(unfinished[1:]):
        show = partial(shell.open, partial(_older_games, shell))
        rows.append(pen.button("older-games", pen.say("save.older", count=older), show, "link"))
    return join(rows)


def _older_games(shell: Shell, pen: Pen) -> Sheet | None:
    rows = [_resumable(pen, shell, *save, "button") for save in shell.shelf.unfinished()[1:]]
    return Sheet(pen.say("save.older", count=len(rows)), join(rows)) if rows else None


def _resumable(pen: Pen, shell: Shell, game_id: str, label: Label, look: str) -> Html:
    words = html(
        "<span>{action}<small>{who}</small></span>",
        action=pen.say("save.resume"),
        who=pen.say(
            "save.who", rules=pen.say(f"rules.{label.rules}"), names=", ".join(label.names)
        ),
    )
    resume = partial(shell.go, GAME + game_id)
    button = pen.button(f"resume-{game_id}", words, resume, look, play=True)
    return box("row", button, _delete_button(pen, shell, game_id))


def _unreadable(pen: Pen, shell: Shell, game_id: str, save: Unreadable) -> Html:
    def download() -> None:
        shell.device.download(f"darkness-{game_id}.json", shell.shelf.read(game_id) or "")

    return html(
        '<div class="row unreadable"><p role="alert">{why}</p>{download}{delete}</div>',
        why=pen.say("save.newer") if save.newer else pen.say("save.damaged", detail=save.detail),
        download=pen.tool(f"download-{game_id}", Icon.DOWNLOAD, pen.text("save.copy"), download),
        delete=_delete_button(pen, shell, game_id),
    )


def _delete_button(pen: Pen, shell: Shell, game_id: str) -> Html:
    def delete() -> None:
        shell.shelf.delete(game_id)
        shell.visited.pop(GAME + game_id, None)

    ask = partial(confirm, shell, "save.delete", delete)
    return pen.tool(f"delete-{game_id}", Icon.DELETE, pen.text("save.delete.yes"), ask)
