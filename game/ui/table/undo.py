"""Saying what Undo takes back, on its button and once it has."""

from collections.abc import Sequence

from game.model.events import Event, Talk, Undone, standing
from game.session.client import Client
from game.ui.core.frame import Notice
from game.ui.core.pen import Pen
from game.ui.table.narration import sentence

UNDONE = "table.undone"
_MOST_SENTENCES = 2


def undo_label(pen: Pen, client: Client) -> str:
    since = client.latest.undo_since
    what = "" if since is None else _describe(pen, client, client.log, since)
    return pen.text("table.undo.what", what=what) if what else pen.text("table.undo")


def undone_notice(pen: Pen, client: Client, undone: Undone) -> Notice:
    at = max((at for at, event in enumerate(client.log) if event == undone), default=0)
    what = _describe(pen, client, client.log[:at], undone.since)
    return Notice(UNDONE, {"what": what or pen.text("table.undone.unseen")}, of_the_page=True)


def _describe(pen: Pen, client: Client, log: Sequence[Event], since: int) -> str:
    """Empty for a move that leaves nothing in the log, such as a pass."""
    tail = [Undone(e.since - since) if isinstance(e, Undone) else e for e in log[since:]]
    events = [event for event in standing(tail) if not isinstance(event, Talk)]
    sentences = (sentence(pen, client, event) for event in events[:_MOST_SENTENCES])
    told = " ".join(pen.text(key, **values) for key, values in sentences)
    return f"{told} …" if events[_MOST_SENTENCES:] else told
