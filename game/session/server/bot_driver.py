"""What the bots do next. It follows the log, and asks each bot with that bot's own view."""

from collections.abc import Mapping

from game.bots import occasions, turns
from game.bots.acts import Act
from game.bots.dice import LoadedDice
from game.bots.overlord import judge
from game.model import events
from game.model.moves import Move, Pass
from game.model.phases import Plea
from game.model.players import FATAL_LOOKS, Seat
from game.model.view import View
from game.rules.chance import roll
from game.rules.floor import awaited, may_cut_in, speaker
from game.session.game import Game
from game.session.storytelling import Poll, has_no_choice

# What is to be added to the log, and then the move that is to be made, if any.
BotAction = tuple[list[events.Event], dict[Seat, Move]]


class BotDriver:
    def __init__(self, game: Game, heard: Mapping[str, int]) -> None:
        self._game, self._heard = game, heard
        self.provoked: list[events.Said | events.Withered] = []  # by a person on the throne
        self.occasion: occasions.Occasion | None = None  # what the Overlord has yet to judge
        self._may_cut_in = False  # bots get one chance for each Excuse laid

    def hear(self, event: events.Event) -> None:
        table = self._game.state.table
        match event:
            case events.Said(seat, text) if seat != table.overlord:
                self.occasion = occasions.Typed(seat, text)
            case events.Spoke(seat, vote=False):
                self.occasion = occasions.Spoken(seat)
            case events.Told(seat) | events.Interrupted(seat) | events.Contradicted(seat):
                recited = seat in table.bots and event.excuse is not None
                self.occasion = occasions.Recited(seat) if recited else None
                self._may_cut_in = isinstance(event, events.Told)
            case events.Blamed() | events.Withered() | events.Undone():
                self.occasion, self._may_cut_in = None, False
        if isinstance(event, events.Undone):
            self.provoked = []
        elif (
            isinstance(event, events.Said | events.Withered)
            and self._who_answers(event) is not None
        ):
            self.provoked = [event]
        if table.overlord not in table.bots or isinstance(table.phase, Plea):
            self.occasion = None

    def close(self, poll: Poll) -> BotAction:
        self.occasion = occasions.Voted(poll.seat, poll.ayes, poll.noes)
        return [events.Tallied(poll.seat, poll.ayes, poll.noes)], {}

    def hurry(self, seat: Seat, times: int) -> BotAction:
        return self._judge(occasions.Stalling(seat, times))

    def has_more(self) -> bool:
        table = self._game.state.table
        seats = (*awaited(table), *self._interrupters(), *self._pleaders())
        pending = self.occasion or self.provoked or self._idle_people()
        return bool(pending) or any(seat in table.bots for seat in seats)

    def next_action(self) -> BotAction | None:
        if occasion := self.occasion:
            self.occasion = None
            return self._judge(occasion)
        while self.provoked:
            if (seat := self._who_answers(event := self.provoked.pop())) is not None:
                view, log, dice = self._inputs_for(seat)
                if isinstance(event, events.Said):
                    return _action(seat, Act(line=turns.answer(view, log, event.text, dice)))
                return _action(seat, Act(line=turns.cringe(view, log, dice)))
        for seat in self._pleaders():
            return _action(seat, Act(line=turns.plead(*self._inputs_for(seat))))
        table = self._game.state.table
        seats, self._may_cut_in = (*self._interrupters(), *awaited(table)), False
        acts = ((seat, turns.act(*self._inputs_for(seat))) for seat in seats if seat in table.bots)
        action = next((_action(seat, act) for seat, act in acts if act), None)
        passes = (_action(seat, Act(Pass())) for seat in self._idle_people())
        return action or next(passes, None)

    def _idle_people(self) -> list[Seat]:
        state = self._game.state
        people = (seat for seat in awaited(state.table) if seat not in state.table.bots)
        return [seat for seat in people if has_no_choice(state.view(seat))]

    def _who_answers(self, event: events.Said | events.Withered) -> Seat | None:
        """The bot that got the Look, or that a heckle names, or else the one that is speaking."""
        table = self._game.state.table
        reigning = table.reigns[-2:-1] if isinstance(event, events.Withered) else ()
        overlord = next(iter(reigning), table.overlord)  # a scored Look passes the throne on
        if overlord in table.bots:
            return None
        if isinstance(event, events.Withered):
            return event.seat if event.seat in table.bots and event.looks < FATAL_LOOKS else None
        if (
            event.seat != overlord
            or not table.moves
            or event.text == events.typed_mission(self._game.story)
        ):
            return None
        bots = [seat for seat in table.minions if seat in table.bots]
        named = (
            seat for seat in bots if table.player(seat).name.casefold() in event.text.casefold()
        )
        return next((seat for seat in (*named, speaker(table), *bots) if seat in bots), None)

    def _judge(self, occasion: occasions.Occasion) -> BotAction:
        overlord = self._game.state.table.overlord
        view, log, dice = self._inputs_for(overlord)
        return _action(overlord, judge(view, log, occasion, dice))

    def _interrupters(self) -> tuple[Seat, ...]:
        return may_cut_in(self._game.state.table) if self._may_cut_in else ()

    def _pleaders(self) -> tuple[Seat, ...]:
        """A bot that is on trial and has not begged yet."""
        table = self._game.state.table
        if not isinstance(table.phase, Plea) or table.phase.pleading[0] not in table.bots:
            return ()
        seat = table.phase.pleading[0]
        latest = (
            e for e in reversed(self._game.log) if isinstance(e, events.Quipped | events.Withered)
        )
        own = (event for event in latest if event.seat == seat)
        return () if isinstance(next(own, None), events.Quipped) else (seat,)

    def _inputs_for(self, seat: Seat) -> tuple[View, list[events.Event], str]:
        """The dice are a hash of the seed, so they tell a bot nothing about the piles."""
        state, log = self._game.state, self._game.log
        dice = roll(state.seed, f"bot/{len(log)}/{state.table.moves}/{seat}", 2**64)
        return state.view(seat), self._game.story, LoadedDice(str(dice), self._heard)


def _action(seat: Seat, act: Act) -> BotAction:
    return [act.line] if act.line else [], {seat: act.move} if act.move else {}
