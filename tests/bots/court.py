"""Whole games among bots, asked as a real table asks them. Seat 0 is the first Overlord."""

from itertools import cycle

from game.bots.names import bot_name
from game.bots.occasions import Recited, Spoken, Typed
from game.bots.overlord import judge
from game.bots.turns import act, plead
from game.decks.boxes import Box
from game.model.bots import Personality
from game.model.events import Quipped, Said
from game.model.moves import Tell
from game.model.phases import Plea, Verdict
from game.model.players import Player
from game.rules import referee
from game.rules.floor import awaited, may_cut_in
from tests.rules.random_play import BOXES

PERSON = 1
MAX_MOVES = 20_000


class Court:
    """With `person`, seat 1 is no bot: it plays like one, but types `person(card)`, or speaks."""

    def __init__(self, rules, players=5, seed=0, deck=BOXES[Box.BOTH], person=None):
        company = []
        personalities = cycle([*Personality][seed % 5 :] + [*Personality][: seed % 5])
        for seat, personality in zip(range(players), personalities, strict=False):
            name = bot_name(personality, (player.name for player in company))
            company.append(
                Player(seat, name, bot=None if person and seat == PERSON else personality)
            )
        setup = referee.Setup(rules, tuple(company), overlord=0)
        self.state, events = referee.start(deck, setup, str(seed))
        self.log, self.acts, self.person = list(events), [], person

    @property
    def table(self):
        return self.state.table

    @property
    def lines(self):
        return [event for event in self.log if isinstance(event, Quipped)]

    def senses(self, seat):
        return self.state.view(seat), self.log, f"{self.state.seed}/{len(self.log)}/{seat}"

    def play(self):
        for _ in range(MAX_MOVES):
            if isinstance(self.table.phase, Verdict):
                return self
            self.step()
        raise AssertionError("the game did not end")

    def step(self):
        if isinstance(self.table.phase, Plea):
            self.log.append(plead(*self.senses(self.table.phase.pleading[0])))
        seat = awaited(self.table)[0]
        if isinstance(self._take_turn(seat), Tell):
            any(self._take_turn(other) for other in may_cut_in(self.table))

    def _take_turn(self, seat):
        deed = act(*self.senses(seat))
        if deed is None:
            return None
        self._perform(seat, deed)
        if card := getattr(deed.move, "excuse", None):
            view, log, dice = self.senses(self.table.overlord)
            self._perform(view.seat, judge(view, log, self._occasion(seat, card), dice))
        return deed.move

    def _occasion(self, seat, card):
        if self.table.player(seat).bot:
            return Recited(seat)
        if text := self.person(card):
            self.log.append(Said(seat, text))
            return Typed(seat, text)
        return Spoken(seat)

    def _perform(self, seat, deed):
        self.acts.append(deed)
        if deed.line and self.table.player(seat).bot:
            self.log.append(deed.line)
        if deed.move:
            self.state, events = referee.apply(self.state, seat, deed.move)
            self.log += events
