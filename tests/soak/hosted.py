"""A table of bots and of people who play at random, on a real server."""

from dataclasses import replace

from game.model.bots import Personality
from game.rules import floor
from game.session.messages import (
    AddBot,
    Adjourn,
    Play,
    RemovePlayer,
    Say,
    SayAloud,
    StandIn,
    TakeBack,
    Undo,
)
from game.session.storytelling import story_owed
from tests.rules.random_play import random_move
from tests.session.games import game_at
from tests.session.wiring import server_of

_HERE = "here"


class HostedTable:
    """`watch(before, after, events)` sees every step. `bots` is each seat's chance to be one."""

    def __init__(self, state, watch, chance, bots):
        for player in state.table.players:
            if chance.random() < bots:
                state = state.with_player(replace(player, bot=chance.choice(list(Personality))))
        self.game = game = game_at(state)
        advance = game.advance

        def watched(outcome, **options):
            watch(game.state, *outcome)
            advance(outcome, **options)

        game.advance = watched
        self._chance, self._now = chance, 0.0
        self._server = server_of(game, _HERE, fast=True)
        self._server.tick(self._now)

    def step(self, churn=0):
        """People act only when no bot is about to, so a bot that never does is a stall."""
        due = self._server.due
        if self.game.state.table.short_handed:
            self._send(Adjourn() if self.game.state.table.latecomers else AddBot())
        elif self._chance.random() < churn:
            self._meddle()
        elif due is not None and due < self._now + 1:
            self._now = max(due, self._now)
        else:
            self._send(self._request_of_a_person())
        self._server.tick(self._now)

    def _send(self, request):
        refusals = self._server.request(_HERE, request, self._now)
        assert not refusals, refusals

    def _meddle(self):
        seat = self._chance.choice(self.game.state.table.everyone).seat
        ways = (
            AddBot(),
            RemovePlayer(seat),
            StandIn(seat),
            TakeBack(seat),
            Undo(self._server.prompt),
        )
        self._server.request(_HERE, self._chance.choice(ways), self._now)  # it may be refused

    def _request_of_a_person(self):
        state, table = self.game.state, self.game.state.table
        if (seat := story_owed(table, self.game.log)) is not None:
            return self._chance.choice((SayAloud(seat), Say(seat, "It was the goose, Darkness.")))
        people = [seat for seat in floor.awaited(table) if seat not in table.bots]
        assert people, "the bots have stalled"
        seat, move = random_move(map(state.view, people), self._chance)
        return Play(self._server.prompt, {seat: move})
