"""Telling the page round the frame what everybody at the table can see."""

from game.model.events import Ended, Event, Undone, Withered
from game.model.phases import Verdict
from game.ui.table.controller import TableController


class EmbedEvents:
    def __init__(self, controller: TableController) -> None:
        self._controller = controller
        self._playing = False

    def post_for(self, events: list[Event]) -> None:
        controller, table = self._controller, self._controller.table
        post, name = controller.shell.device.embedding.post, controller.name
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
