"""The typed story of this turn, which stays up while heckles come and go."""

from collections.abc import Sequence
from functools import partial

from game.model.events import (
    Blamed,
    Contradicted,
    Event,
    Interrupted,
    PleaJudged,
    Questioned,
    RoundBegan,
    Said,
    Told,
    Withered,
)
from game.model.phases import Plea, Verdict
from game.model.players import Seat
from game.session.client import Client
from game.ui.core.markup import NOTHING, Html, html, isolated, join
from game.ui.core.pen import Pen
from game.ui.table.audience import Audience
from game.ui.table.marks import marking_of, underlined
from game.ui.table.narration import name_of
from game.ui.widgets.people import hue


def story_lines(client: Client) -> list[Said]:
    """The last turn's words stay until its victim has laid a card, so that they can be answered."""
    table, phase = client.table, client.table.phase
    if isinstance(phase, Verdict):
        return []
    floor = phase.pleading[0] if isinstance(phase, Plea) else table.overlord
    earlier: list[Said] = []
    lines: list[Said] = []
    owing: set[Seat] = set()
    for event in _last_two_turns(client.story):
        match event:
            case Questioned(seat) | Blamed(target=seat) | Interrupted(seat, excuse=None):
                floor, earlier, lines = seat, lines, []
            case Told(seat) | Interrupted(seat) | Contradicted(seat):
                earlier = []
                owing.add(seat)
            case Said(seat) if seat == floor or seat in owing:
                lines.append(event)
                owing.discard(seat)
    return earlier + lines


def _last_two_turns(story: Sequence[Event]) -> Sequence[Event]:
    begun = 0
    for start in reversed(range(len(story))):
        begun += isinstance(story[start], Questioned | Blamed)
        if begun == 2 or isinstance(story[start], Withered | PleaJudged | RoundBegan):
            return story[start:]
    return story


def tale(pen: Pen, audience: Audience, lines: Sequence[Said]) -> Html:
    """What has been sent, and under it what is being typed on other devices."""
    client = audience.session.client
    marked = ((said, underlined(said.text, marking_of(said, client.story))) for said in lines)
    sent = join(_line(pen, client, "tale.says", said.seat, text) for said, text in marked)
    if not set(client.writers) - set(client.seats):
        return sent
    return join((sent, pen.region("typing", partial(_being_typed, pen, audience), "typing")))


def _being_typed(pen: Pen, audience: Audience) -> Html:
    client = audience.session.client
    return join(
        _line(pen, client, "tale.writes", seat, audience.stories.get(seat, ""))
        for seat in reversed(client.writers)
        if seat not in client.seats
    )


def _line(pen: Pen, client: Client, key: str, seat: Seat, text: str) -> Html:
    person = client.people.get(seat)
    return html(
        '<div class="tale-line" style="--hue:{hue}"><b>{who}</b> {text}</div>',
        hue=hue(person.avatar if person else 0),
        who=pen.say(key, name=name_of(client, seat)),
        text=text if isinstance(text, Html) else isolated(text) if text else NOTHING,
    )
