"""Acting a move out: what flies across the table, what is proclaimed, and how it sounds."""

from collections.abc import Iterator

from game.model import events
from game.model.events import Event
from game.model.players import Seat
from game.model.table import Table
from game.session.client import Client
from game.ui.core.device import Sound
from game.ui.core.icons import Icon, icon
from game.ui.core.markup import Html, join, tag
from game.ui.core.pen import Pen
from game.ui.core.ports.staging import Effect
from game.ui.table.narration import sentence

_LOOK_SOUNDS = (Sound.FIRST_LOOK, Sound.SECOND_LOOK, Sound.THIRD_LOOK)
_SOUNDS: dict[type, Sound] = {
    events.Told: Sound.CARD,
    events.Swapped: Sound.CARD,
    events.Blamed: Sound.BLAME,
    events.Interrupted: Sound.CUT_IN,
    events.Challenged: Sound.CUT_IN,
    events.Silenced: Sound.CUT_IN,
    events.Contradicted: Sound.NO_WAY,
    events.MercyDenied: Sound.NO_WAY,
    events.Confiscated: Sound.THEFT,
    events.RoundBegan: Sound.CROWN,
    events.Crowned: Sound.CROWN,
    events.MercyStood: Sound.SPARED,
}
# Each is worded at `proclaimed.NAME`, above the event's own sentence.
_PROCLAIMED: dict[type, tuple[str, Icon]] = {
    events.Interrupted: ("cut_in", Icon.INTERRUPT),
    events.Contradicted: ("no_way", Icon.NO_WAY),
    events.Swapped: ("swap", Icon.SWAP),
    events.Challenged: ("challenge", Icon.CHALLENGE),
    events.Confiscated: ("theft", Icon.POINT),
    events.Silenced: ("silence", Icon.SILENCE),
    events.MercyDenied: ("no_mercy", Icon.NO_MERCY),
    events.RoundBegan: ("crown", Icon.CROWN),
    events.Crowned: ("crown", Icon.CROWN),
    events.Explained: ("reason", Icon.LOOK),
}
_DEALING_GAP_SECONDS = 0.06


def sound_of(event: Event) -> Sound | None:
    match event:
        case events.Withered(looks=looks):
            return _LOOK_SOUNDS[min(looks, len(_LOOK_SOUNDS)) - 1]
        case events.PleaJudged(spared=spared, card=card):
            return Sound.TURNED_SAFE if spared else Sound.TURNED_SKULL if card else Sound.DOOM
    return _SOUNDS.get(type(event))


def proclamation(pen: Pen, client: Client, event: Event) -> Effect | None:
    if type(event) not in _PROCLAIMED:
        return None
    (name, picture), (key, values) = _PROCLAIMED[type(event)], sentence(pen, client, event)
    words = tag("span", tag("b", pen.say(f"proclaimed.{name}")), pen.say(key, **values))
    return Effect(f"proclaimed {name}", join((icon(picture), words)))


def flights(table: Table, event: Event) -> Iterator[Effect]:
    throne = table.overlord
    match event:
        case events.Told(seat, excuse):
            yield Effect("flying face-down", icon(Icon.OVERLORD), _face(seat), f"shown-{excuse.id}")
        case events.Blamed(seat, target):
            yield flight(Icon.BLAME, seat, target)
        case events.Questioned(seat):
            yield flight(Icon.BLAME, throne, seat)
        case events.Swapped(seat, target):
            yield from (flight(Icon.HAND, seat, target), flight(Icon.HAND, target, seat))
        case events.Interrupted(seat, target) | events.Contradicted(seat, target):
            yield flight(_PROCLAIMED[type(event)][1], seat, target)
        case events.Challenged(seat) | events.Silenced(seat):
            yield flight(_PROCLAIMED[type(event)][1], throne, seat)
        case events.Confiscated(seat):
            yield flight(Icon.POINT, seat, throne)
        case events.Begged(seat):
            yield flight(Icon.MERCY, seat, throne)


def dealing(before: Table | None, table: Table) -> Iterator[Effect]:
    """A card flies from the throne to everybody whose hand has grown."""
    held = {player.seat: player for player in before.players} if before else {}
    dealt = (
        player.seat
        for player in table.players
        if player.seat != table.overlord
        if (was := held.get(player.seat)) is None
        or player.excuses > was.excuses
        or player.actions > was.actions
        or player.looks != was.looks
    )
    back: Html = icon(Icon.OVERLORD)
    for number, seat in enumerate(dealt):
        delay = 0.5 + number * _DEALING_GAP_SECONDS
        yield Effect("flying face-down", back, _face(table.overlord), _face(seat), delay)


def flight(picture: str, start: Seat, end: Seat) -> Effect:
    return Effect("flying", icon(picture), _face(start), _face(end))


def _face(seat: Seat) -> str:
    return f"seat-{seat}"
