"""How the rule sets differ, for all that is not their own rules. Ask `table.rules.traits`."""

from dataclasses import dataclass

from game.model.phases import Answering, Begging, Blaming, Discarding, Plea, Reacting, Ruling, Turn


@dataclass(frozen=True)
class Traits:
    phases: tuple[type, ...]  # besides Questioning and Verdict
    hand_excuses: int
    both_boxes_from: int  # from this many players one box runs thin
    plan_size: int = 0  # Excuses turned up in place of a mission
    has_points: bool = False
    has_types: bool = False
    has_rounds: bool = False  # without them, hands are refilled and latecomers join at a Look
    has_fuse: bool = False  # and a Look that the Overlord may give at any time
    overlord_plays: bool = False  # holds cards and takes Looks, since the throne goes round
    reshuffles_excuses: bool = False


TRAITS = {
    "classic": Traits(
        (Turn, Plea),
        hand_excuses=3,
        both_boxes_from=11,
        has_fuse=True,
        reshuffles_excuses=True,
    ),
    "scored": Traits(
        (Discarding, Answering, Reacting, Ruling, Blaming, Begging),
        hand_excuses=5,
        both_boxes_from=8,
        plan_size=3,
        has_points=True,
        has_types=True,
        has_rounds=True,
        overlord_plays=True,
    ),
}
