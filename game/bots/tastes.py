"""The five Overlords, known by name. Any other bot on the throne has the first one's taste."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.model.marks import Mark

# What each mark is worth to any of them.
WORTH = {
    Mark.INSULT: -6,
    Mark.DEFIANT: -6,
    Mark.BOSS: -2,
    Mark.REPEATED: -5,
    Mark.GIBBERISH: -4,
    Mark.COPIED: -4,
    Mark.SHORT: -3,
    Mark.SYRUP: -3,
    Mark.SHOUTING: -2,
    Mark.CHATTER: -1,
    Mark.CARD: 3,
    Mark.BEGGING: 2,
    Mark.TWIST: 2,
    Mark.MISSION: 1,
    Mark.MANNERS: 1,
}


@dataclass(frozen=True)
class Taste:
    name: str
    loves: Mark
    worths: Mapping[Mark, int] = field(default_factory=dict)  # where it differs from the others

    def worth(self, mark: Mark) -> int:
        return self.worths.get(mark, WORTH.get(mark, 0))


TASTES = (
    Taste("Malgrim", Mark.MISSION, {Mark.MISSION: 2}),
    Taste("Vanitas", Mark.FLATTERY, {Mark.FLATTERY: 3, Mark.SYRUP: 0, Mark.BOSS: -5}),
    Taste("Brevik", Mark.BRIEF, {Mark.BRIEF: 3, Mark.LONG: -2, Mark.MANNERS: 0}),
    Taste("Numerax", Mark.NUMBERS, {Mark.NUMBERS: 3}),
    Taste("Zizania", Mark.GOSSIP, {Mark.GOSSIP: 3}),
)


def taste_of(name: str) -> Taste:
    return next((taste for taste in TASTES if taste.name == name), TASTES[0])
