"""Filing a game's chronicle once, and withdrawing it if the verdict is undone.

A log only grows, so the part of it up to an `Ended` names that verdict for good.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from hashlib import sha256

from game.chronicle.builder import chronicle_of
from game.chronicle.record import Chronicle, Outcome, write_chronicle
from game.model.events import Ended, Event
from game.model.phases import Verdict
from game.session.local import LocalSitting
from game.session.session import Sitting
from game.ui.core.shell import Shell


def keep_up(shell: Shell, sitting: Sitting) -> Chronicle | None:
    """The chronicle of this game, if it stands at its verdict."""
    log, archive = sitting.guest.log, shell.chronicles
    ends = [at + 1 for at, event in enumerate(log) if isinstance(event, Ended)]
    over = isinstance(sitting.guest.table.phase, Verdict)
    for undone in ends[:-1] if over else ends:
        archive.drawer.delete(*_names(sitting, log[:undone]))
    return _file(shell, sitting, log[: ends[-1]] if ends else log) if over else None


def _file(shell: Shell, sitting: Sitting, played: Sequence[Event]) -> Chronicle:
    archive, guest = shell.chronicles, sitting.guest
    names = list(_names(sitting, played))
    name = next(filter(archive.drawer.entry, names), names[-1])
    chronicle = chronicle_of(guest.log, guest.table, name, shell.device.date())
    kept, entry = archive.drawer.summary(name), archive.drawer.entry(name)
    if isinstance(kept, Outcome) and entry:
        chronicle = replace(chronicle, outcome=kept)
        if len(write_chronicle(chronicle)) > entry.size:  # only last words can have been added
            archive.keep(chronicle)
    elif kept is None and set(names).isdisjoint(archive.ledger.deleted):
        archive.keep(chronicle)
    return chronicle


def _names(sitting: Sitting, played: Sequence[Event]) -> Iterator[str]:
    """A room's name for it comes first, since a room can be folded onto one device."""
    gist = (
        [type(e).__name__, *(getattr(e, field, "") for field in ("seat", "target", "name"))]
        + [getattr(getattr(e, field, None), "id", "") for field in ("excuse", "mission")]
        for e in played
    )
    digest = sha256(ascii(list(gist)).encode()).hexdigest()[:12]
    yield digest
    if isinstance(sitting, LocalSitting):  # where one seed can be played twice in the same way
        yield f"{digest}-{sha256(sitting.slot.game_id.encode()).hexdigest()[:6]}"
