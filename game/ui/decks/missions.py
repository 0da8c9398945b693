"""A deck's own missions."""

from dataclasses import replace
from functools import partial

from game.decks.checking import new_mission
from game.decks.custom import CustomDeck
from game.decks.limits import MAX_MISSION, MAX_MISSIONS
from game.model.cards import Mission
from game.ui.core.frame import Sheet
from game.ui.core.icons import Icon
from game.ui.core.markup import NOTHING, Html, box, isolated
from game.ui.core.pen import Pen, TextField, field_error
from game.ui.core.shell import Shell
from game.ui.decks.deck_store import change
from game.ui.decks.drafting import length_fault, reworded, with_item
from game.ui.widgets.confirm import confirm
from game.ui.widgets.layout import aside, group


def missions_section(pen: Pen, shell: Shell, deck_id: str, deck: CustomDeck) -> Html:
    def write(mission: Mission | None) -> None:
        shell.open(_MissionForm(shell, deck_id, mission).sheet, focus="mission-text")

    lines = (
        pen.button(
            f"mission-{n}", isolated(pen.language.of(one.text)), partial(write, one), "deck-mission"
        )
        for n, one in enumerate(deck.missions)
    )
    add = pen.button(
        "add-mission", pen.say("decks.mission.add"), partial(write, None), picture=Icon.STORY
    )
    full = aside(pen.say("decks.missions.full", count=MAX_MISSIONS))
    return group(
        pen.say("decks.missions"),
        box("deck-missions", *lines) or aside(pen.say("decks.missions.none")),
        add if len(deck.missions) < MAX_MISSIONS else full,
    )


class _MissionForm:
    def __init__(self, shell: Shell, deck_id: str, mission: Mission | None) -> None:
        self._shell, self._deck_id, self._mission = shell, deck_id, mission
        which = f"{mission.id}:{shell.language.code}" if mission else ""
        start = shell.language.of(mission.text) if mission else ""
        self._draft = shell.drafts.open(f"mission:{deck_id}:{which}", start)

    def sheet(self, pen: Pen) -> Sheet:
        fault = length_fault(pen, self._draft.value, MAX_MISSION)
        field = TextField(self._draft.set, self._save, live=True)
        done = self._save if self._draft.value.strip() and not fault else None
        ask = partial(confirm, self._shell, "decks.mission.delete", self._remove)
        remove = pen.button("mission-remove", pen.say("decks.remove"), ask, picture=Icon.DELETE)
        return Sheet(
            pen.say("decks.mission"),
            pen.area("mission-text", self._draft.value, pen.text("decks.mission.hint"), field),
            field_error("mission-text", fault),
            box(
                "row",
                remove if self._mission else NOTHING,
                pen.button("mission-save", pen.say("decks.save"), done, "button gold"),
            ),
        )

    def _save(self) -> None:
        self._shell.close()
        change(self._shell, self._deck_id, self._with_mission)
        self._draft.discard()

    def _with_mission(self, deck: CustomDeck) -> CustomDeck:
        mission, language = new_mission(self._draft.value, deck.missions), self._shell.language
        if old := self._mission:
            mission = replace(
                old, text=reworded(old.text, language.code, language.of(mission.text))
            )
        return replace(deck, missions=with_item(deck.missions, mission))

    def _remove(self) -> None:
        def without(deck: CustomDeck) -> CustomDeck:
            return replace(deck, missions=tuple(m for m in deck.missions if m != self._mission))

        change(self._shell, self._deck_id, without)
        self._draft.discard()
