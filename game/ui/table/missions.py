"""The Overlord picks the mission from all that the deck has. A table's own come first."""

from functools import partial

from game.model.cards import Mission
from game.model.moves import ChangeMission
from game.rules.referee import legal_moves
from game.session.messages import PickMission
from game.ui.core.frame import Sheet
from game.ui.core.markup import box, isolated
from game.ui.core.pen import Pen
from game.ui.table.controller import TableController


def missions_sheet(controller: TableController, pen: Pen) -> Sheet | None:
    deck, table = controller.session.deck, controller.table
    moves = legal_moves(controller.client.view(table.overlord)) if controller.has_overlord else ()
    if deck is None or ChangeMission(draw=True) not in moves:
        return None

    def pick(mission: Mission) -> None:
        controller.shell.close()
        if mission != controller.table.mission:
            controller.send(PickMission(controller.client.latest.prompt, mission))

    buttons = (
        pen.button(
            f"pick-{mission.id}",
            isolated(pen.language.of(mission.text)),
            partial(pick, mission),
            "deck-mission",
            pressed=mission == table.mission,
        )
        for mission in deck.missions
    )
    return Sheet(pen.say("mission.pick.title"), box("deck-missions", *buttons))
