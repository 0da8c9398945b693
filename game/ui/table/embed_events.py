"""Telling the page round the frame what everybody at the table can see."""

from game.model.events import Ended, Event, Undone, Withered
from game.model.phases import Verdict
from game.ui.table.controller import Control


class Herald:
    def __init__(self, control: Control) -> None:
        self._control = control
        self._playing = False

    def proclaim(self, events: list[Event]) -> None:
        control, table = self._control, self._control.table
        post, name = control.shell.device.embedding.post, control.name
        was_playing, self._playing = self._playing, not isinstance(table.phase, Verdict)
        if self._playing and not was_playing and not any(isinstance(e, Undone) for e in events):
            players = [player.name for player in table.players]
            post("started", {"rules": table.rules, "players": players})
        for event in events:
            if isinstance(event, Withered):
                post("look", {"player": name(event.seat), "looks": event.looks})
            elif isinstance(event, Ended):
                culprits, winners = map(name, event.culprits), map(name, event.winners)
                post("verdict", {"culprits": list(culprits), "winners": list(winners)})
