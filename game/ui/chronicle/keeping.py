"""Filing a game's chronicle once, and withdrawing it if the verdict is undone.

A log only grows, so the part of it up to an `Ended` names that verdict for good.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from hashlib import sha256

from game.chronicle.builder import chronicle_of
from game.chronicle.record import Chronicle, GameResult, write_chronicle
from game.model.events import Ended, Event
from game.model.phases import Verdict
from game.session.local import LocalSession
from game.session.session import Session
from game.ui.core.shell import Shell


def keep_up(shell: Shell, session: Session) -> Chronicle | None:
    """The chronicle of this game, if it stands at its verdict."""
    log, archive = session.client.log, shell.chronicles
    ends = [at + 1 for at, event in enumerate(log) if isinstance(event, Ended)]
    over = isinstance(session.client.table.phase, Verdict)
    for undone in ends[:-1] if over else ends:
        archive.documents.delete(*_names(session, log[:undone]))
    return _file(shell, session, log[: ends[-1]] if ends else log) if over else None


def _file(shell: Shell, session: Session, played: Sequence[Event]) -> Chronicle:
    archive, client = shell.chronicles, session.client
    names = list(_names(session, played))
    name = next(filter(archive.documents.entry, names), names[-1])
    chronicle = chronicle_of(client.log, client.table, name, shell.device.date())
    kept, entry = archive.documents.summary(name), archive.documents.entry(name)
    if isinstance(kept, GameResult) and entry:
        chronicle = replace(chronicle, outcome=replace(kept, people=chronicle.outcome.people))
        # Only last words and votes can have been added.
        if chronicle.best or len(write_chronicle(chronicle)) > entry.size:
            archive.keep(chronicle)
    elif kept is None and set(names).isdisjoint(archive.ledger.deleted):
        archive.keep(chronicle)
    return chronicle


def _names(session: Session, played: Sequence[Event]) -> Iterator[str]:
    """A room's name for it comes first, since a room can be folded onto one device."""
    gist = (
        [type(e).__name__, *(getattr(e, field, "") for field in ("seat", "target", "name"))]
        + [getattr(getattr(e, field, None), "id", "") for field in ("excuse", "mission")]
        for e in played
    )
    digest = sha256(ascii(list(gist)).encode()).hexdigest()[:12]
    yield digest
    if isinstance(session, LocalSession):  # where one seed can be played twice in the same way
        yield f"{digest}-{sha256(session.slot.game_id.encode()).hexdigest()[:6]}"
