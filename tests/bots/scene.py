"""Olga is a bot Overlord, and Ana a person who has just laid the accordion."""

from dataclasses import replace

from game.bots.marks import mark_story
from game.bots.occasions import Typed
from game.bots.overlord import judge
from game.bots.turns import act
from game.decks.boxes import Box
from game.model.bots import Personality
from game.model.events import Questioned, Said, Told
from tests.rules.random_play import BOXES
from tests.rules.tables import classic_table

OLGA, ANA, BEN = 0, 1, 2
DECK = BOXES[Box.BOTH]
CARDS = {card.id: card for card in DECK.excuses}
ACCORDION = CARDS["an-accordion"]
GOOD = "The accordion wheezed just as we crept past the guards"
ROLLS = [str(number) for number in range(60)]


class Scene:
    def __init__(self, table=None, earlier=(), card=ACCORDION):
        if table is None:
            table = classic_table()
            table.olga.questions("Ana")
        self.state = table.state.with_player(
            replace(table.public.player(OLGA), bot=Personality.CLERK)
        )
        self.change(mission=next(m for m in DECK.missions if m.id == "mission-milk"))
        self.log = [*earlier, Questioned(ANA), *([Told(ANA, card)] if card else [])]

    def change(self, **fields):
        self.state = self.state.at(replace(self.state.table, **fields))
        return self

    def then(self, *events):
        self.log += events
        return self

    def marking(self, text, seat=ANA):
        return mark_story(self.state.table, self.log, Said(seat, text))

    def marks(self, text, seat=ANA):
        return self.marking(text, seat).marks

    def under(self, overlord):
        self.state = self.state.with_player(replace(self.state.table.player(OLGA), name=overlord))
        return self

    def typed(self, text, seat=ANA):
        return self.then(Said(seat, text)).judged(Typed(seat, text))

    def judged(self, occasion):
        """What Olga does, for many different dice."""
        return [judge(self.state.view(OLGA), self.log, occasion, dice) for dice in ROLLS]

    def acts(self):
        return [act(self.state.view(OLGA), self.log, dice) for dice in ROLLS]


def moves(acts):
    return {deed.move for deed in acts}


def pools(acts):
    return {deed.line.patterns[0].split("#")[0].removeprefix("overlord.") for deed in acts}
